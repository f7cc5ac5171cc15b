"""A frontmatter field is a list or a mapping where text belongs, or the reverse.

Failing:
    --- SKILL.md (frontmatter)
    description: [greet, welcome]

Passing:
    --- SKILL.md (frontmatter)
    description: Greets people. Use when somebody arrives.
    allowed-tools: Bash(git log *) Read
"""

from skillsmith.core.finding import Hit, Hits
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
            is_minor = key in ("license", "allowed-tools")
            yield Hit(skill.at_key(key), message, "warning" if is_minor else None)
    metadata = head.get("metadata")
    broken = head.is_faulty("metadata")
    if metadata and not is_null(metadata) and not isinstance(metadata, Mapping) and not broken:
        message = f"metadata must be a mapping of keys to strings, not {describe(metadata)}"
        yield Hit(skill.at_key("metadata"), message)
