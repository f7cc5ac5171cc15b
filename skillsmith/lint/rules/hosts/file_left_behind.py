"""Hermes's GitHub installer would not fetch a file.

It fetches only what SKILL.md names by a plain path under references/, templates/, scripts/, assets/
or examples/. It misses `./scripts/run.py`, a path after a variable or straight after a Chinese
character, and files that only other files lead to.

Failing:
    --- SKILL.md
    Read [the guide](./references/guide.md) before you start.
    --- references/guide.md
    Go slowly.

Repaired:
    --- SKILL.md
    Read [the guide](references/guide.md) before you start.
"""

from skillsmith.core.finding import Hit, Hits
from skillsmith.hosts.fetching import FOLDERS, unfetched
from skillsmith.subjects.skill import Skill

SEVERITY = "info"
HOSTS = ("hermes",)

_MOST = 20


def check(skill: Skill) -> Hits:
    names = unfetched(skill)
    router = (skill.text(skill.entry) or "").lower() if names else ""
    for name in names[:_MOST]:
        # In any letter case, so that mending the case does not move this finding.
        offset = router.find(name.lower())
        if name.partition("/")[0] not in FOLDERS:
            advice = "move it under references/, templates/, scripts/, assets/ or examples/"
        elif offset < 0:
            advice = "name it in SKILL.md"
        else:
            advice = "give the plain path once, alone in backticks"
        where = skill.at(skill.entry, offset, len(name)) if offset >= 0 else skill.at(skill.entry)
        others = len(names) - _MOST if name == names[:_MOST][-1] else 0
        more = f" and {others:,} more" if others > 0 else ""
        yield Hit(where, f"Hermes's installer would not fetch {name}{more}; {advice}")
