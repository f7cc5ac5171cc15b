"""Hermes's GitHub installer takes a path literally, and gives up when it is no file.

Whatever starts with references/, templates/, scripts/, assets/ or examples/ in SKILL.md must be a
regular file of the skill. A pattern, a placeholder, a folder, a path in the user's project or one
with `。` stuck to its end stops the whole install.

Failing:
    --- SKILL.md
    Read `references/*.md` before you start.
    --- references/guide.md
    Go slowly.

Repaired:
    --- SKILL.md
    Read `references/guide.md` before you start.
"""

from itertools import islice

from skillsmith.core.finding import Hit, Hits
from skillsmith.hosts.fetching import unfetchable
from skillsmith.subjects.skill import Skill

SEVERITY = "info"
HOSTS = ("hermes",)

_MOST = 20


def check(skill: Skill) -> Hits:
    for mention, fault in islice(unfetchable(skill), _MOST):
        where = skill.at(skill.entry, mention.offset, mention.length)
        found = f"Hermes's installer gives up on {mention.path[:200]}, which {fault}"
        yield Hit(where, f"{found}; name a real file, or start the path with ./")
