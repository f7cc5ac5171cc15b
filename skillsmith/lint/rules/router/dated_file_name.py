"""A reference has a date in its name.

Notes by date pile up and contradict each other. Keep one file for each topic, and keep it current.

Failing:
    --- SKILL.md
    Read `references/deploy-2025-03-14.md` before a deploy.
    --- references/deploy-2025-03-14.md
    Drain the queue first.

Passing:
    --- SKILL.md
    Read `references/deploy.md` before a deploy.
    --- references/deploy.md
    Drain the queue first.
"""

import posixpath

from skillsmith.core.finding import Hit, Hits
from skillsmith.core.patterns import pattern
from skillsmith.structure.references import references
from skillsmith.subjects.skill import Skill

SEVERITY = "info"

_DATE = pattern(
    r"(?<!\d)20\d\d(?:[-_.年](?:0[1-9]|1[0-2])(?:[-_.月][0-3]\d)?|(?:0[1-9]|1[0-2])[0-3]\d)(?!\d)"
)


def check(skill: Skill) -> Hits:
    for name in references(skill):
        if date := _DATE.search(posixpath.basename(name)):
            message = f"{name} has a date ({date[0]}) in its name; name it for its topic"
            yield Hit(skill.at(name), message)
