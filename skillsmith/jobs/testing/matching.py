"""Compares output with what an example expects, where `...` is a wildcard."""

from collections.abc import Callable
from difflib import SequenceMatcher
from itertools import groupby

WILDCARD = "..."
# Beyond this many pairs of lines, lining the two texts up would take seconds.
_MOST_PAIRS = 250_000


def matches(expected: list[str], actual: list[str]) -> bool:
    """A wildcard alone on its line stands for any number of lines."""
    if not any(map(_is_gap, expected)):
        return len(expected) == len(actual) and _fits(expected, actual, 0)
    first, *middle, last = _runs(expected)
    at, end = len(first), len(actual) - len(last)
    if at > end or not (_fits(first, actual, 0) and _fits(last, actual, end)):
        return False
    for run in middle:
        starts = (n for n in range(at, end - len(run) + 1) if _fits(run, actual, n))
        if (start := next(starts, None)) is None:
            return False
        at = start + len(run)
    return True


def _runs(expected: list[str]) -> list[list[str]]:
    """The lines between the gaps. The first and the last run may be empty."""
    runs: list[list[str]] = [[]]
    for is_gap, lines in groupby(expected, _is_gap):
        if is_gap:
            runs.append([])
        else:
            runs[-1] += lines
    return runs


def _is_gap(line: str) -> bool:
    return line.strip() == WILDCARD


def _fits(run: list[str], actual: list[str], start: int) -> bool:
    return all(_line_matches(line, actual[at]) for at, line in enumerate(run, start))


def _line_matches(expected: str, actual: str) -> bool:
    if WILDCARD not in expected:
        return expected == actual
    first, *middle, last = expected.split(WILDCARD)
    # The line has lost the space at its end, so `Hello, ...` must match `Hello,` too.
    actual += " " * (not last)
    at, end = len(first), len(actual) - len(last)
    if at > end or not (actual.startswith(first) and actual.endswith(last)):
        return False
    for part in middle:
        if (start := actual.find(part, at, end)) < 0:
            return False
        at = start + len(part)
    return True


def renewed(expected: list[str], actual: list[str], spell: Callable[[str], str]) -> list[str]:
    """What to expect from now on. It keeps the lines and wildcards that still fit.

    `spell` gives the form in which a new line is written.
    """
    if matches(expected, actual):
        return expected
    plain = list(map(spell, actual))
    if len(expected) * len(actual) > _MOST_PAIRS:
        return plain
    patterns = [line for line in expected if not _is_gap(line)]
    keys = [
        line if line in patterns else next((p for p in patterns if _line_matches(p, line)), None)
        for line in actual
    ]
    lines: list[str] = []
    for kind, start, end, new_start, new_end in SequenceMatcher(
        None, expected, keys, autojunk=False
    ).get_opcodes():
        old, new = expected[start:end], plain[new_start:new_end]
        lines += old if kind == "equal" else _around_gap(old, new)
    return lines if matches(lines, actual) else plain


def _around_gap(old: list[str], new: list[str]) -> list[str]:
    """A changed line beside a gap is replaced, and does not vanish into the gap."""
    gaps = [at for at, line in enumerate(old) if _is_gap(line)]
    if not gaps:
        return new
    before, after = gaps[0], len(old) - gaps[-1] - 1
    if len(gaps) > 1 or before + after > len(new):
        return new
    return [*new[:before], old[before], *new[len(new) - after :]]
