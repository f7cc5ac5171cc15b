"""A frontmatter field is a list or a mapping where text belongs, or the reverse.

In a plugin or a project, an optional field is a warning, and only advice where the skills beside it
write it in the same way.

Failing:
    --- SKILL.md (frontmatter)
    description: [greet, welcome]

Passing:
    --- SKILL.md (frontmatter)
    description: Greets people. Use when somebody arrives.
    allowed-tools: Bash(git log *) Read
"""

from skillsmith.core.finding import Hit, Hits, Severity
from skillsmith.parsing.yaml.nodes import Mapping, Sequence, describe, is_null
from skillsmith.subjects.skill import Skill

SEVERITY = "error"


def check(skill: Skill) -> Hits:
    head = skill.frontmatter
    if head is None:
        return
    for key in ("name", "description", "compatibility", "license", "allowed-tools"):
        node = head.get(key)
        if isinstance(node, Mapping) or (isinstance(node, Sequence) and key != "allowed-tools"):
            advice = "put it in quotes" if node.flow else "write it as one string"
            message = f"{key} must be a string, but YAML reads {describe(node)}; {advice}"
            yield Hit(skill.at_key(key), message, _severity(skill, key))
    metadata = head.get("metadata")
    broken = head.is_faulty("metadata")
    if metadata and not is_null(metadata) and not isinstance(metadata, Mapping) and not broken:
        message = f"metadata must be a mapping of keys to strings, not {describe(metadata)}"
        yield Hit(skill.at_key("metadata"), message)


def _severity(skill: Skill, key: str) -> Severity | None:
    if key in ("name", "description"):
        return None
    nodes = (head.get(key) for head in skill.frontmatter_beside.values())
    is_style = sum(isinstance(node, Mapping | Sequence) for node in nodes) >= 2
    if is_style and not skill.is_shipped_to("skills-ref"):
        return "info"
    return skill.severity_for("skills-ref", "warning") if key == "compatibility" else "warning"
