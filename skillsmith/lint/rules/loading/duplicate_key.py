"""A frontmatter key stands twice.

The installer, Codex and the reference validator refuse the skill, and opencode drops it silently.

Failing:
    --- SKILL.md (frontmatter)
    description: Greets people.
    description: Use when somebody arrives.

Passing:
    --- SKILL.md (frontmatter)
    description: Greets people. Use when somebody arrives.
"""

from skillsmith.core.finding import Hit, Hits
from skillsmith.parsing.yaml.nodes import Mapping, Scalar, descend
from skillsmith.subjects.skill import Skill

SEVERITY = "error"


def check(skill: Skill) -> Hits:
    root = skill.frontmatter.root if skill.frontmatter else None
    for _, node in descend(root) if root else ():
        first: dict[str, Scalar] = {}
        for key, _value in node.pairs if isinstance(node, Mapping) else ():
            if first.setdefault(key.text, key) is not key:
                line = skill.at(skill.entry, first[key.text].start).line
                where = skill.at(skill.entry, key.start, len(key.text))
                yield Hit(where, f"duplicate key {key.text}; the first is on line {line}")
