"""A document gives another default for a flag than its script has.

Failing:
    --- SKILL.md
    `scripts/head.py` reads as many rows as `--limit` says (default: 100).
    --- scripts/head.py
    import argparse
    parser = argparse.ArgumentParser()
    parser.add_argument("--limit", type=int, default=250)
    args = parser.parse_args()

Passing:
    --- SKILL.md
    `scripts/head.py` reads as many rows as `--limit` says (default: 250).
    --- scripts/head.py
    import argparse
    parser = argparse.ArgumentParser()
    parser.add_argument("--limit", type=int, default=250)
    args = parser.parse_args()
"""

import posixpath
import re
from collections.abc import Iterator

from skillsmith.core.finding import Hit
from skillsmith.drift.defaults import Stated, stated_default
from skillsmith.drift.flag_owner import NOBODY
from skillsmith.drift.prose_flags import ProseFlag, other_programs_flags, owner_of, prose_flags
from skillsmith.drift.usage import display_name, options_named
from skillsmith.subjects.folder import Folder
from skillsmith.workspace.settings import Settings

SEVERITY = "warning"
SCOPE = "documents"

_UNIT_FACTORS = (24, 60, 100, 1000, 1024, 3600, 60_000, 86_400, 10**6, 2**20, 10**9, 2**30)


def check(folder: Folder, settings: Settings) -> Iterator[Hit]:
    for flag in prose_flags(folder):
        stated = stated_default(flag)
        script = _script_of(folder, flag) if stated else None
        options = options_named(folder, script, flag.name) if script else []
        if (
            stated
            and script
            and options
            and all(
                o.default and o.max_values == 1 and _differs(stated, o.default, o.choices)
                for o in options
            )
        ):
            place, subject = options[0].place, display_name(folder, script)
            found = (
                f"the default of {flag.name} in {subject} is "
                f"{options[0].default}, not {stated.value}"
            )
            yield Hit(stated.location, f"{found}; correct one of them ({place.file}:{place.line})")


def _script_of(folder: Folder, flag: ProseFlag) -> str | None:
    """Where the text leaves it open, the flag belongs to the one script that has it."""
    if (owner := owner_of(flag)) != NOBODY:
        return owner
    having = [
        script
        for script in set(flag.speakers.callers.values())
        if options_named(folder, script, flag.name)
    ]
    return having[0] if len(having) == 1 and flag.name not in other_programs_flags(folder) else None


def _differs(stated: Stated, actual: str, choices: tuple[str, ...] | None) -> bool:
    """Only a number, a choice or a whole literal is compared; other words describe the default."""
    # The value may go on past a comma, or be the last part of a path.
    if (stated.value + stated.rest).startswith(f"{actual}`") or actual.endswith(f"/{stated.value}"):
        return False
    said, real = _number(stated.value), _number(actual)
    if said is not None and real is not None:
        has_unit = _number(stated.value, whole=True) is None or re.match(r" ?[%\w]", stated.rest)
        converted = any(
            abs(a * factor - b) < 1e-9
            for factor in _UNIT_FACTORS
            for a, b in ((said, real), (real, said))
        )
        is_sentinel = real <= 0 < said and not stated.quoted
        return said != real and not (has_unit and converted) and not is_sentinel
    plain = [posixpath.normpath(text.lower()) for text in (stated.value, actual)]
    whole_literal = stated.quoted and stated.rest[:1] in "`\"'" and said is real is None
    return plain[0] != plain[1] and (
        stated.value in (choices or ()) or (whole_literal and plain[1] not in (".", "-", "auto"))
    )


def _number(text: str, *, whole: bool = False) -> float | None:
    found = re.fullmatch(
        r"(-?\d[\d,_]*(?:\.\d+)?(?:e-?\d+)?)" + ("" if whole else "[A-Za-z]{0,3}"), text
    )
    return float(re.sub("[,_]", "", found[1])) if found else None
