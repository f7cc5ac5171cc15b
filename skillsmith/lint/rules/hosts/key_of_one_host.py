"""A top-level key belongs to one host, and is not in the specification.

The other hosts ignore it, but the reference validator and uploads to claude.ai refuse the skill.

Failing:
    --- SKILL.md
    ---
    name: demo
    description: Waters plants. Use when the soil is dry.
    version: 1.0.0
    ---
    Water them.

Passing:
    --- SKILL.md
    ---
    name: demo
    description: Waters plants. Use when the soil is dry.
    metadata:
      version: 1.0.0
    ---
    Water them.
"""

from collections.abc import Iterator

from skillsmith.core.finding import Hit
from skillsmith.hosts.keys import KEYS_BY_HOST
from skillsmith.subjects.skill import Skill
from skillsmith.workspace.settings import Settings

SEVERITY = "info"
HOSTS = ("skills-ref",)

_OWNERS = {key: host for host, keys in KEYS_BY_HOST.items() for key in keys}


def check(skill: Skill, settings: Settings) -> Iterator[Hit]:
    root = skill.frontmatter.root if skill.frontmatter else None
    for key in dict.fromkeys(name.text for name, _ in root.pairs) if root else ():
        if key in _OWNERS:
            yield Hit(
                skill.at_key(key),
                f"the reference validator refuses the key {key}; "
                f"move it under metadata, unless {_OWNERS[key]} has to read it",
            )
