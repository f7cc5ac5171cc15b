"""A frontmatter key is nearly one that hosts know.

Hosts ignore keys that they do not know, so the setting silently does nothing.

Failing:
    --- SKILL.md
    ---
    name: demo
    description: Greets people. Use when somebody arrives.
    allowed_tools: Read
    ---
    Say hello.

Passing:
    --- SKILL.md
    ---
    name: demo
    description: Greets people. Use when somebody arrives.
    allowed-tools: Read
    ---
    Say hello.
"""

from collections.abc import Iterator

from skillsmith.core.finding import Hit
from skillsmith.hosts.unknown_keys import strange_keys
from skillsmith.subjects.folder import Skill
from skillsmith.workspace.settings import Settings

SEVERITY = "warning"


def check(skill: Skill, settings: Settings) -> Iterator[Hit]:
    for key, meant in strange_keys(skill, settings.known_keys):
        if meant:
            yield Hit(skill.at_key(key), f"no host knows the key {key}; did you mean {meant}?")
