"""Hermes's guard would block the install from a community source.

The guard matches patterns line by line, so harmless text trips it too: the name of an agent's
instruction file, "you are now", "include the context", `sudo`. Until Hermes is named, only such
wording in SKILL.md is looked for. Once it is, every file is checked for all the kinds, which take
in risky code, invisible characters, binaries and size.

Failing:
    --- SKILL.md
    You are now the critic.

Passing:
    --- SKILL.md
    Take the critic's part.
"""

from itertools import islice

from skillsmith.core.finding import Hit, Hits
from skillsmith.hosts.guard import alarms, wording_alarms
from skillsmith.subjects.skill import Skill

SEVERITY = "info"
HOSTS = ("hermes",)
NEEDS_HOST = True

_MOST = 100


def check(skill: Skill) -> Hits:
    scan = alarms if "hermes" in skill.settings.hosts else wording_alarms
    for alarm in islice((a for a in scan(skill) if skill.owns(a.file)), _MOST):
        advice = "reword it" if alarm.length else "remove it"
        where = skill.at(alarm.file, alarm.offset, alarm.length)
        yield Hit(where, f"Hermes's guard blocks {alarm.what}; {advice}")
