"""A frontmatter key is nearly one that hosts know.

Hosts ignore keys that they do not know, so the setting silently does nothing. Where its value
is the default anyway, it is info.

Failing:
    --- SKILL.md (frontmatter)
    allowed_tools: Read

Passing:
    --- SKILL.md (frontmatter)
    allowed-tools: Read
"""

from skillsmith.core.finding import Hit, Hits
from skillsmith.hosts.keys import KEYS_BY_HOST
from skillsmith.hosts.unknown_keys import strange_keys
from skillsmith.subjects.skill import Skill

SEVERITY = "warning"

_DEFAULTS = {"user-invocable": "true", "disable-model-invocation": "false"}


def check(skill: Skill) -> Hits:
    for key, meant in strange_keys(skill, skill.settings.known_keys):
        if meant:
            host = next((host for host, keys in KEYS_BY_HOST.items() if meant in keys), None)
            message = f"no host knows the key {key}; did you mean {meant}?"
            is_default = skill.frontmatter and skill.frontmatter.text(key) == _DEFAULTS.get(meant)
            severity = skill.severity_for(host) if host else None
            yield Hit(skill.at_key(key), message, "info" if is_default else severity)
