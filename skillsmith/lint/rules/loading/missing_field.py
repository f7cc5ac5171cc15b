"""The frontmatter lacks a name or a description, or a field is empty.

The specification requires both, and an agent chooses a skill by nothing else.

Failing:
    --- SKILL.md
    ---
    name: demo
    ---
    Say hello.

Passing:
    --- SKILL.md (frontmatter)
    description: Greets people. Use when somebody arrives.
"""

from skillsmith.core.finding import Hit, Hits, Severity
from skillsmith.core.suggest import nearest
from skillsmith.parsing.yaml.nodes import Scalar
from skillsmith.subjects.skill import Skill

SEVERITY = "error"


def check(skill: Skill) -> Hits:
    head = skill.frontmatter
    if head is None or head.root is None:
        return
    for key in ("name", "description", "compatibility"):
        node = head.get(key)
        if node is None and key != "compatibility" and not head.faults:
            written = [name.text for name, _ in head.root.pairs]
            close = nearest(key, written, cutoff=0.75)
            advice = f"is {close} a misspelling?" if close else "add it"
            message = f"the frontmatter has no {key}; {advice}"
            yield Hit(skill.at_key(close or key), message, _severity_if_absent(skill, key))
        elif isinstance(node, Scalar) and not head.text(key).strip():
            severity: Severity | None = "warning" if key == "compatibility" else None
            yield Hit(skill.at_key(key), f"{key} is empty; write it out", severity)


def _severity_if_absent(skill: Skill, key: str) -> Severity | None:
    """Claude Code falls back on the folder's name, and on the first paragraph."""
    if not skill.is_shipped_only_to("claude"):
        return None
    is_meant = skill.has_house_style(lambda head: head.get(key) is None)
    return "info" if key == "name" or is_meant else "warning"
