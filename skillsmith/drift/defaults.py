"""The default values that prose and option tables give for flags."""

import re
from typing import NamedTuple

from skillsmith.core.location import Location
from skillsmith.core.patterns import pattern
from skillsmith.drift.prose_flags import FLAG, ProseFlag

_WORDS = (
    r"defaults?(?: value)?|standard(?:wert|mäßig)?|vorgabe|默认值?|缺省值?"
    r"|デフォルト値?|既定値?|기본값|par défaut|por defecto|padrão|по умолчанию"
)
_VALUE = r"""(?P<quote>[`"']*)(?P<value>-?\w(?:[\w./+-]|,(?=\d{3}\b))*)(?P<rest>[^\n]{0,24})"""
_JOINT = r"\s*[:：=]|\s+(?:is|to|of(?= [`*]*-?\d)|ist)\b|[为是は]|,(?= \d)"
_PHRASE = pattern(rf"(?:{_WORDS})\**(?:{_JOINT})?[\s*]*{_VALUE}", re.I)
_CELL = pattern(rf"[\s*]*{_VALUE}")
_HEADER = pattern(rf"\W*(?:{_WORDS})\W*", re.I)


_FIRST_CELL = 80


class Stated(NamedTuple):
    location: Location
    value: str
    quoted: bool
    rest: str
    """What follows it, such as a unit."""


def stated_default(flag: ProseFlag) -> Stated | None:
    text = flag.block.text
    found = _in_table(flag) if flag.block.kind == "row" and flag.start < _FIRST_CELL else None
    if found is None:
        following = FLAG.search(text, flag.start + len(flag.name), flag.start + 400)
        end = min(following.start() if following else len(text), flag.start + 400)
        if flag.block.kind == "code":
            end = min(end, flag.start + len(text[flag.start : end].partition("\n")[0]))
        found = _PHRASE.search(text, flag.start + len(flag.name), end)
        between = text[flag.start : found.start()] if found else ""
        # A later sentence may be about something else, unless it starts with the default.
        if re.search(
            r"[.。]\s+(?!The $)\S|[,;] (?:and|but|while|und) \w+ \w", between
        ) or FLAG.search(flag.around(40)[0].rpartition("\n")[2]):
            return None
    if found is None:
        return None
    value = re.sub(r"(?<=\d)[^\x00-\x7f].*", "", found["value"]).rstrip(".")
    rest = text[found.start("value") + len(value) : found.end()]
    where = flag.document.locate(flag.block, found.start("value"), len(value))
    return Stated(where, value, bool(found["quote"]), rest)


def _in_table(flag: ProseFlag) -> re.Match[str] | None:
    document, row = flag.document, flag.block
    header = document.blocks[document.index_at(row.line) - row.level]
    titles, cells = _cells(header.text), _cells(row.text)
    for title, cell in zip(titles, cells, strict=False):
        if row.level and _HEADER.fullmatch(title[0]) and flag.start < cells[0].end():
            return _CELL.match(row.text, *cell.span())
    return None


def _cells(row: str) -> list[re.Match[str]]:
    return list(re.finditer(r"(?:\\\||[^|])+", row.rstrip()))
