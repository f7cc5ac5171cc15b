"""A top-level key belongs to one host, and is not in the specification.

The other hosts ignore it, but the reference validator and uploads to claude.ai refuse the skill.

Failing:
    --- SKILL.md (frontmatter)
    version: 1.0.0

Passing:
    --- SKILL.md (frontmatter)
    metadata:
      version: 1.0.0
"""

from skillsmith.core.finding import Hit, Hits
from skillsmith.hosts.keys import KEYS_BY_HOST
from skillsmith.subjects.skill import Skill

SEVERITY = "info"
HOSTS = ("skills-ref",)

_OWNERS = {key: host for host, keys in KEYS_BY_HOST.items() for key in keys}


def check(skill: Skill) -> Hits:
    root = skill.frontmatter.root if skill.frontmatter else None
    for key in dict.fromkeys(name.text for name, _ in root.pairs) if root else ():
        if key in _OWNERS:
            advice = f"move it under metadata, unless {_OWNERS[key]} has to read it"
            yield Hit(skill.at_key(key), f"the reference validator refuses the key {key}; {advice}")
