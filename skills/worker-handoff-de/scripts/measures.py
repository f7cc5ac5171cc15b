"""Reads measurement lines, and evaluates those that compare two numbers."""

from __future__ import annotations

import re
from dataclasses import dataclass
from fractions import Fraction
from functools import cache

import phrases
from console import settings, word

QUANTITY = re.compile(r"[~≈$€£¥]?\s*([-+]?\.?\d(?:[\d.,_]*\d)?(?:e[-+]?\d{1,2})?)\s*(\D*)")
TRAILING_VALUE = re.compile(rf"(?<![{phrases.LETTER}.,])[-+~≈$€£¥]?\d[\d.,]*\D*$|(?<=\s)\S+$")
SCALES: tuple[dict[str, int], ...] = (
    {"ns": 1, "us": 10**3, "μs": 10**3, "ms": 10**6, "毫秒": 10**6}
    | dict.fromkeys(("s", "sec", "seconds", "秒"), 10**9)
    | {"min": 60 * 10**9, "分钟": 60 * 10**9, "h": 3600 * 10**9},
    {"b": 1, "bytes": 1, "kb": 10**3, "mb": 10**6, "gb": 10**9, "tb": 10**12}
    | {"kib": 2**10, "mib": 2**20, "gib": 2**30},
    {"": 1, "k": 10**3, "万": 10**4},
)


@dataclass(frozen=True)
class Measurement:
    values: list[str]
    operators: list[str]


@cache
def _operators() -> dict[str, str]:
    return {
        spelling: operator
        for operator, row in settings().tables["operator"].items()
        for spelling in (operator, *row.get("spellings", "").split())
    }


def _pieces(text: str) -> list[str]:
    """Values and operators in turn."""
    options = "|".join(map(re.escape, sorted(_operators(), key=len, reverse=True)))
    return [piece.strip() for piece in re.split(f"(?<![<>!=])({options})(?![<>=])", text)]


def parse(line: str) -> Measurement | None:
    text = phrases.plain(line).replace("&lt;", "<").replace("&gt;", ">")
    row = phrases.cells(text)
    if row:
        values = " ".join(row[1:4] if "".join(row[2:3]) in _operators() else row[1:2])
        if len(_pieces(values)) == 1:
            values = " → ".join(row[1:3])
        text = f"{row[0]}: {values}"
    without_remarks = re.sub(r"\([^()]*\)", "", text)
    return _measurement(without_remarks) or _measurement(text)


def _measurement(text: str) -> Measurement | None:
    name, *labelled = re.split(r"(?<!\d):|:(?!\d)", text, maxsplit=1)
    if labelled and len(_pieces(labelled[0])) > 1:
        pieces = _pieces(labelled[0])
    else:
        pieces = _pieces(text)
        before = TRAILING_VALUE.search(pieces[0])
        if before is None:
            return None
        name, pieces[0] = pieces[0][: before.start()], before[0]
    if len(pieces) < 3 or not all(pieces) or not name.strip(" :"):
        return None
    return Measurement(pieces[::2], [_operators()[spelling] for spelling in pieces[1::2]])


def has_foreign_operator(line: str) -> bool:
    return re.search(r"\d\S*\s+[!=~≠≈<>]+\s+\d", phrases.plain(line)) is not None


def holds(measurement: Measurement) -> bool | None:
    """Whether every comparison is true. None where one cannot be evaluated."""
    results = []
    for left, operator, right in zip(
        measurement.values, measurement.operators, measurement.values[1:]
    ):
        wanted = settings().tables["operator"][operator].get("holds")
        if wanted:
            order = _order(left, right)
            results.append(None if order is None else order in wanted.split())
    if False in results:
        return False
    return None if None in results else True


def _order(left: str, right: str) -> str | None:
    first = QUANTITY.fullmatch(left)
    second = QUANTITY.fullmatch(re.split(r"[,;]\s|\s[-–—]\s", right)[0])
    if first is None or second is None:
        return None
    factors = _factors(_unit(first[2]), _unit(second[2]))
    if factors is None:
        return None
    orders = {}
    for mark in ".,":
        ours, theirs = _number(first[1], mark), _number(second[1], mark)
        if ours is not None and theirs is not None:
            gap = ours * factors[0] - theirs * factors[1]
            orders[mark] = "equal" if gap == 0 else "less" if gap < 0 else "greater"
    if len(set(orders.values())) == 1:
        return orders.popitem()[1]
    # Where the decimal mark is a comma, tools still print points, so 1.200 stays in doubt.
    return orders.get(".") if word("decimal_mark") == "." else None


def _unit(tail: str) -> str:
    found = re.match(r"[\w%/]*", tail.casefold())
    return found[0] if found else ""


def _factors(first: str, second: str) -> tuple[int, int] | None:
    for scale in SCALES:
        if first in scale and second in scale:
            return scale[first], scale[second]
    return (1, 1) if first == second or not first or not second else None


def _number(text: str, mark: str) -> Fraction | None:
    group = "," if mark == "." else "."
    whole = rf"\d*|[1-9]\d{{0,2}}(?:[{group}_]\d{{3}})+"
    if not re.fullmatch(rf"[-+]?(?:{whole})(?:[{mark}]\d+)?(?:e[-+]?\d+)?", text):
        return None
    return Fraction(re.sub(f"[{group}_]", "", text).replace(mark, "."))
