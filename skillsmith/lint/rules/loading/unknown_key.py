"""A frontmatter key is in neither the specification nor any host's list.

Hosts ignore it, but the reference validator and uploads to Claude refuse it. The setting
`known-keys` names the keys that your own tools read.

Failing:
    --- SKILL.md
    ---
    name: demo
    description: Greets people. Use when somebody arrives.
    flavour: vanilla
    ---
    Say hello.

Passing:
    --- SKILL.md
    ---
    name: demo
    description: Greets people. Use when somebody arrives.
    metadata:
      flavour: vanilla
    ---
    Say hello.
"""

from collections.abc import Iterator

from skillsmith.core.finding import Hit
from skillsmith.hosts.unknown_keys import strange_keys
from skillsmith.subjects.skill import Skill
from skillsmith.workspace.settings import Settings

SEVERITY = "info"
HOSTS = ("skills-ref",)


def check(skill: Skill, settings: Settings) -> Iterator[Hit]:
    for key, meant in strange_keys(skill, settings.known_keys):
        if not meant:
            yield Hit(skill.at_key(key), f"no host knows the key {key}; move it under metadata")
