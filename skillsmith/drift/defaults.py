"""The verdict on each default value that prose or an option table gives for a flag."""

import posixpath
import re
from collections.abc import Iterator
from functools import cache
from typing import NamedTuple

from skillsmith.core.location import Location
from skillsmith.core.patterns import pattern
from skillsmith.drift import vocabulary
from skillsmith.drift.decision import Claim, Evidence, Verdict, decide
from skillsmith.drift.flag_evidence import passage_evidence
from skillsmith.drift.flag_owner import NOBODY
from skillsmith.drift.prose_flags import FLAG, ProseFlag, other_programs_flags, prose_flags
from skillsmith.drift.usage import options_named
from skillsmith.interfaces.model import Option
from skillsmith.subjects.folder import Folder

_THOUSANDS = r",(?=\d{3}\b)|(?<=\d) (?=000\b)"
_VALUE = rf"""(?P<quote>[`"']*)(?P<value>-?\w(?:[\w./+-]|{_THOUSANDS})*)(?P<rest>[^\n]{{0,24}})"""
_CELL = pattern(rf"[\s*]*{_VALUE}")
_WHOLE_CELL = pattern(r"(?:\\\||[^|])+")
_FIRST_CELL = 80
_UNIT_FACTORS = (24, 60, 100, 1000, 1024, 3600, 60_000, 86_400, 10**6, 2**20, 10**9, 2**30)


class _Stated(NamedTuple):
    location: Location
    value: str
    quoted: bool
    rest: str
    """What follows it, such as a unit."""


def default_verdicts(folder: Folder) -> Iterator[tuple[Verdict, str, Option]]:
    """Each with its script and its option."""
    for flag in prose_flags(folder):
        stated = _stated_default(flag)
        if not stated or not (script := _script_of(folder, flag)):
            continue
        options = options_named(folder, script, flag.name)
        if not options or not all(one.default and one.max_values == 1 for one in options):
            continue
        verdict = Verdict(claim := Claim("default", stated.location, stated.value))
        if all(_differs(stated, one.default or "", one.choices) for one in options):
            tie = Evidence("strong", f"it is given as the default of {flag.name} of {script}")
            verdict = decide(claim, "wrong-default", [*passage_evidence(flag), tie])
        yield verdict, script, options[0]


@cache
def _phrase() -> re.Pattern[str]:
    """A number may follow a comma or a short word, as in "a default of 5"."""
    joint = r"\s*[:：=]|(?:,|\s+[^\W\d]{2})(?= [`*]*-?\d)"
    words = vocabulary.expression("default")
    return re.compile(rf"(?:{words})\**(?:{joint})?[\s*]*{_VALUE}", re.I)


def _stated_default(flag: ProseFlag) -> _Stated | None:
    text = flag.block.text
    found = _in_table(flag) if flag.block.kind == "row" and flag.start < _FIRST_CELL else None
    if found is None:
        following = FLAG.search(text, flag.start + len(flag.name), flag.start + 400)
        end = min(following.start() if following else len(text), flag.start + 400)
        if flag.block.kind == "code":
            end = min(end, flag.start + len(text[flag.start : end].partition("\n")[0]))
        found = _phrase().search(text, flag.start + len(flag.name), end)
        between = text[flag.start : found.start()] if found else ""
        # A later sentence may be about something else, unless it starts with the default.
        joiner = vocabulary.expression("joiner")
        is_later = re.search(rf"[.。]\s+(?!\w+ $)\S|[,;] (?:{joiner}) \w+ \w", between)
        if is_later or FLAG.search(flag.around(40)[0].rpartition("\n")[2]):
            return None
    if found is None:
        return None
    value = re.sub(r"(?<=\d)[^\x00-\x7f].*", "", found["value"]).rstrip(".")
    rest = text[found.start("value") + len(value) : found.end()]
    where = flag.document.locate(flag.block, found.start("value"), len(value))
    return _Stated(where, value, bool(found["quote"]), rest)


def _in_table(flag: ProseFlag) -> re.Match[str] | None:
    document, row = flag.document, flag.block
    header = document.blocks[document.index_at(row.line) - row.level]
    titles, cells = (list(_WHOLE_CELL.finditer(one.text.rstrip())) for one in (header, row))
    for title, cell in zip(titles, cells, strict=False):
        is_defaults = vocabulary.find("default", "label", title[0].strip("*` ").lower())
        if row.level and is_defaults and flag.start < cells[0].end():
            return _CELL.match(row.text, *cell.span())
    return None


def _script_of(folder: Folder, flag: ProseFlag) -> str | None:
    """Where the text leaves it open, the flag belongs to the one script that has it."""
    if (owner := flag.owner()) != NOBODY:
        return owner
    scripts = set(flag.owners.callers.values())
    having = [script for script in scripts if options_named(folder, script, flag.name)]
    return having[0] if len(having) == 1 and flag.name not in other_programs_flags(folder) else None


def _differs(stated: _Stated, actual: str, choices: tuple[str, ...] | None) -> bool:
    """Only a number, a choice or a whole literal is compared; other words describe the default."""
    # The value may go on past a comma, or be the last part of a path.
    if (stated.value + stated.rest).startswith(f"{actual}`") or actual.endswith(f"/{stated.value}"):
        return False
    said, real = _number(stated.value), _number(actual)
    if said is not None and real is not None:
        has_unit = stated.value[-1].isalpha() or re.match(r" ?[%\w]", stated.rest)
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


def _number(text: str) -> float | None:
    """Without its unit, as in `30s`."""
    found = re.fullmatch(r"(-?\d[\d,_ ]*(?:\.\d+)?(?:e-?\d+)?)[A-Za-z]{0,3}", text)
    return float(re.sub("[,_ ]", "", found[1])) if found else None
