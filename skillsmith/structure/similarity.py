"""Finds near-identical texts without comparing all pairs."""

import string
from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import chain, pairwise

from skillsmith.core.patterns import pattern

_PUNCTUATION = str.maketrans(dict.fromkeys(string.punctuation, " "))
_THRESHOLD = 0.75
_FEWEST_SHINGLES = 4
_MOST_CANDIDATES = 8
# A character of a script without spaces counts as a word.
_WORD = pattern(r"[^\W\u0e00-\u0eff\u3040-\u9fff]+|\w")


def near_repeats(texts: Sequence[str]) -> Iterator[tuple[int, int]]:
    """The index of each text that nearly repeats an earlier one, and that one's.

    Two sets that overlap this much must share one of their rarest members, so only those are
    indexed. Each key holds a bounded number of texts, which keeps the work linear.
    """
    sets = [_shingles(text) for text in texts] if len(texts) > 1 else []
    frequency = Counter(chain.from_iterable(sets))
    repeated = {shingle for shingle, count in frequency.items() if count > 1}
    index: dict[tuple[str, str], list[int]] = {}
    for number, shingles in enumerate(sets):
        shared = shingles & repeated
        spare = int(len(shingles) * (1 - _THRESHOLD)) + 1 - (len(shingles) - len(shared))
        if len(shingles) < _FEWEST_SHINGLES or spare <= 0:
            continue
        rarest = sorted(shared, key=lambda shingle: (frequency[shingle], shingle))[:spare]
        candidates = sorted({other for shingle in rarest for other in index.get(shingle, ())})
        twins = (other for other in candidates if _overlap(shingles, sets[other]) >= _THRESHOLD)
        if (twin := next(twins, None)) is not None:
            yield number, twin
            continue
        for shingle in rarest:
            if len(bucket := index.setdefault(shingle, [])) < _MOST_CANDIDATES:
                bucket.append(number)


def _shingles(text: str) -> set[tuple[str, str]]:
    lowered = text[:2000].lower()
    words = lowered.translate(_PUNCTUATION).split() if lowered.isascii() else _WORD.findall(lowered)
    return set(pairwise(words))


def _overlap(one: set[tuple[str, str]], other: set[tuple[str, str]]) -> float:
    common = len(one & other)
    return common / (len(one) + len(other) - common)
