"""A file cannot be checked out on Windows or macOS.

Those disks take names that differ only in letter case for one file, and Windows refuses some
characters and device names.

Failing:
    --- SKILL.md
    Read the notes in `references/`.
    --- references/why?.md
    Because.

Passing:
    --- SKILL.md
    Read the notes in `references/`.
    --- references/why.md
    Because.
"""

import re

from skillsmith.core.finding import Hit, Hits
from skillsmith.core.patterns import pattern
from skillsmith.subjects.skill import Skill

SEVERITY = "warning"

_REFUSED = pattern(
    r"""[<>:"|?*\\\x00-\x1f]|[. ](?:/|$)|(?:^|/)(?:con|prn|aux|nul|com\d|lpt\d)(?:[./]|$)""", re.I
)


def check(skill: Skill) -> Hits:
    seen: dict[str, str] = {}
    for name in skill.own:
        if (other := seen.setdefault(name.casefold(), name)) != name:
            yield Hit(skill.at(name), f"{name} and {other} differ only in letter case; rename one")
        elif _REFUSED.search(name):
            yield Hit(skill.at(name), f"Windows cannot create a file named {name}; rename it")
