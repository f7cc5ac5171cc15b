"""A frontmatter key is in neither the specification nor any host's list.

Hosts ignore it, but the reference validator and uploads to Claude refuse it. The setting
`known-keys` names the keys that your own tools read.

Failing:
    --- SKILL.md (frontmatter)
    flavour: vanilla

Passing:
    --- SKILL.md (frontmatter)
    metadata:
      flavour: vanilla
"""

from skillsmith.core.finding import Hit, Hits
from skillsmith.hosts.unknown_keys import strange_keys
from skillsmith.subjects.skill import Skill

SEVERITY = "info"
HOSTS = ("skills-ref",)


def check(skill: Skill) -> Hits:
    for key, meant in strange_keys(skill, skill.settings.known_keys):
        if not meant:
            yield Hit(skill.at_key(key), f"no host knows the key {key}; move it under metadata")
