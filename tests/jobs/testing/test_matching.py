"""Wildcards, against a regular expression that says the same slowly."""

import random
import re

from skillsmith.jobs.testing.matching import matches, renewed


def as_pattern(expected):
    rows = (
        r"(?:.*\n)*" if line == "..." else ".*".join(map(re.escape, line.split("..."))) + "\n"
        for line in expected
    )
    return "".join(rows)


def test_matching_and_renewal_on_random_texts():
    pick = random.Random(1)
    verdicts = set()
    for _ in range(3000):
        forms = ["a", "b", "ab", "...", "a...", "...b", "a...a", "...b...", ""]
        expected = pick.choices(forms, k=pick.randrange(5))
        actual = pick.choices(["a", "b", "ab", "aa", "aba", ""], k=pick.randrange(5))
        verdict = bool(re.fullmatch(as_pattern(expected), "".join(f"{x}\n" for x in actual)))
        assert matches(expected, actual) == verdict, (expected, actual)
        new = renewed(expected, actual, str)
        assert matches(new, actual)
        assert (new == expected) == verdict
        verdicts.add(verdict)
    assert verdicts == {True, False}


def test_many_wildcards_do_not_backtrack():
    assert not matches(["a", "..."] * 50 + ["b", "..."], ["a"] * 5000)
    assert not matches(["a..." * 50 + "b..."], ["a" * 100_000])
