"""Compares the numbers of two texts, however their languages write them."""

import re
from collections import Counter
from collections.abc import Iterator
from decimal import Decimal
from typing import NamedTuple

from skillsmith.core.patterns import pattern
from skillsmith.i18n.numerals import spells
from skillsmith.i18n.parts import parts

_GROUPING = "[ \u00a0\u202f\u2009'’，]"
_NUMBER = pattern(rf"\d{{1,40}}(?:[.,．]\d{{1,40}}|{_GROUPING}\d{{3}}(?!\d)){{0,12}}")
_GROUPED = pattern(r"(\d{1,3})((\D)\d{3}(?:\3\d{3})*)(?:(?!\3)[.,](\d+))?")
_SCALES = (
    (10**9, r"(?:billion|bn|Mrd|Milliarden?|milliards?|bilhões|bilhão)(?![a-z])"),
    (10**8, "亿|億|억"),
    (10**7, "千万|천만"),
    (10**6, r"(?:M|Mio|[Mm]illion(?:s|en)?|millón|millones|milhão|milhões)(?![A-Za-z])|百万|백만"),
    (10**4, "万|萬|만"),
    (10**3, r"(?:[kK]|thousand|Tsd|[Tt]ausend|mille|mil)(?![A-Za-z])|千|천"),
)
_SCALE = pattern(r"\s?(?:" + "|".join(f"({words})" for _, words in _SCALES) + ")")
_AFTERNOON = pattern(r"(?::\d\d)?\s?p\.?m\b", re.I)
_MONTH_OR_RADIX = pattern(r"\s?[月월進进진]")
_NONE_OR_ONE = ("0", "1")
_IN_NAME = pattern(r"[A-UW-Za-uw-z]|[A-Za-z][vV]")


class Number(NamedTuple):
    written: str
    readings: list[tuple[Decimal, ...]]
    """`1.000,5` has one reading; `1 100` may be one number or two."""
    required: bool
    """False if the translation may not need the digits, as for a month or the 18 in i18n."""

    @property
    def values(self) -> list[Decimal]:
        return [value for reading in self.readings for value in reading]


class Surplus(NamedTuple):
    """A number that one text gives more often in digits than the other."""

    written: str
    spelt: bool
    """The other text has a word for it."""
    repeated: bool
    """The other text has it too, only less often."""


def differences(source: str, source_lang: str, text: str, lang: str) -> tuple[list[str], list[str]]:
    """The numbers that only the source has, and those that only the translation has."""
    lost, gained = _surplus(source, text, lang), _surplus(text, source, source_lang)
    # A translation may drop a repetition, and has countless ways to say none or one. Such a
    # difference counts only where another number seems to have taken its place.
    replaced = bool(lost and gained)

    def to_report(side: list[Surplus]) -> list[str]:
        digits = (number for number in side if not number.spelt)
        found = (n for n in digits if replaced or not (n.repeated or n.written in _NONE_OR_ONE))
        return list(dict.fromkeys(number.written for number in found))

    return to_report(lost), to_report(gained)


def _surplus(text: str, other: str, other_lang: str) -> list[Surplus]:
    if not _NUMBER.search(text):
        return []
    prose = parts(other).prose
    pool = Counter(value for number in _numbers(prose) for value in number.values)
    # The other text may have put a number in a code span.
    in_code = _numbers("\n".join(parts(other).code - parts(text).code))
    pool.update(value for number in in_code for value in number.values)
    present = set(pool)
    surplus = []
    for number in (number for number in _numbers(parts(text).prose) if number.required):
        if reading := next((r for r in number.readings if all(pool[v] > 0 for v in r)), None):
            pool.subtract(reading)
            continue
        whole = [int(value) for value, *rest in number.readings if not rest and value == int(value)]
        spelt = any(spells(prose, other_lang, value) for value in whole)
        repeated = any(present.issuperset(reading) for reading in number.readings)
        surplus.append(Surplus(number.written, spelt, repeated))
    return surplus


def _numbers(text: str) -> Iterator[Number]:
    for found in _NUMBER.finditer(text):
        digits = "".join(str(int(c)) if c.isdecimal() else c for c in found[0]).replace("．", ".")
        readings = _readings(digits)
        single = [reading[0] for reading in readings if len(reading) == 1]
        if scale := _SCALE.match(text, found.end()):
            factor = _SCALES[(scale.lastindex or 1) - 1][0]
            readings += [(value * factor,) for value in single]
        if _AFTERNOON.match(text, found.end()):
            readings += [(value + 12,) for value in single]
        before = text[max(found.start() - 2, 0) : found.start()]
        in_name = _IN_NAME.fullmatch(before) or _IN_NAME.fullmatch(before[-1:])
        no_minutes = before.endswith(":") and digits == "00"
        required = not (in_name or no_minutes or _MONTH_OR_RADIX.match(text, found.end()))
        yield Number(digits, readings, required)


def _readings(digits: str) -> list[tuple[Decimal, ...]]:
    pieces = re.split(r"\D", digits)
    readings: list[tuple[Decimal, ...]] = []
    if (grouped := _GROUPED.fullmatch(digits)) and digits[0] != "0":
        whole = grouped[1] + grouped[2].replace(grouped[3], "")
        readings.append((Decimal(f"{whole}.{grouped[4] or 0}"),))
        if grouped[3] in ".,":
            return readings
    elif re.fullmatch(r"\d+[.,]\d+", digits):
        return [(Decimal(".".join(pieces)),)]
    if len(apart := re.split(_GROUPING, digits)) > 1:
        return [*readings, tuple(value for piece in apart for value in _readings(piece)[0])]
    return [tuple(map(Decimal, pieces))]  # one whole number, or a date, a version or a list
