"""Pairs the blocks of a text with those of its translation, where the evidence leaves no doubt."""

import re
from collections import Counter
from collections.abc import Hashable, Iterator, Sequence
from itertools import pairwise
from typing import NamedTuple

from skillsmith.i18n.parts import parts
from skillsmith.source import pieces, prose

Pairs = dict[int, int]
"""Indexes in the translation, by index in the source."""


class _Item(NamedTuple):
    """What a translation leaves as it is, in a block or in a heading with the blocks below it."""

    place: int
    shape: str
    names: frozenset[str]
    """Its code and link targets."""
    numbers: frozenset[str]
    inner: tuple["_Item", ...] = ()

    @property
    def outline(self) -> tuple[str, ...]:
        return (self.shape, *(item.shape for item in self.inner))


def align(source: Sequence[str], translation: Sequence[str]) -> Pairs:
    """Both are blocks as they are written, headings included. Headings are paired first."""
    ours, theirs = _by_heading(source), _by_heading(translation)
    pairs: Pairs = {}
    for one, other in [(ours[0], theirs[0]), *_paired(ours[1:], theirs[1:])]:
        pairs |= {one.place: other.place} if one.shape else {}
        pairs |= {a.place: b.place for a, b in _paired(one.inner, other.inner)}
    return pairs


def _by_heading(blocks: Sequence[str]) -> list[_Item]:
    """The first item stands for what comes before any heading."""
    groups = [[_Item(-1, "", frozenset(), frozenset())]]
    for item in (_item(index, written) for index, written in enumerate(blocks)):
        if item.shape.startswith("#"):
            groups.append([])
        groups[-1].append(item)
    return [
        head._replace(names=head.names.union(*(item.names for item in rest)), inner=tuple(rest))
        for head, *rest in groups
    ]


def _item(index: int, written: str) -> _Item:
    marker, text = pieces.marker_of(written), pieces.bare(written)
    shape = re.sub(r"\d+[.)]", "1", re.sub("[*+]", "-", "".join(marker.split())))
    shape = " " * marker[:1].isspace() + shape
    if text.startswith(("```", "~~~")):
        return _Item(index, "code", frozenset({prose.squeeze(text)}), frozenset())
    found = parts(text) if re.search(r"`|\]\(|://", text) else None
    names = found.code | found.links if found else frozenset()
    numbers = frozenset(re.findall("[0-9]+", text))
    return _Item(index, shape + "|" * text.startswith("|"), names, numbers)


def _paired(ours: Sequence[_Item], theirs: Sequence[_Item]) -> Iterator[tuple[_Item, _Item]]:
    """First by code and links that only one item on each side has, then by place between those."""
    left, right = _unique(ours), _unique(theirs)
    anchors = [(place, right[names]) for names, place in left.items() if names in right]
    yield from ((ours[a], theirs[b]) for a, b in anchors)
    used, used_there = {a for a, _ in anchors}, {b for _, b in anchors}
    unmoved = (p for p in anchors if all((p[0] < a) == (p[1] < b) for a, b in anchors))
    for (a, b), (next_a, next_b) in pairwise([(-1, -1), *unmoved, (len(ours), len(theirs))]):
        some = [ours[place] for place in range(a + 1, next_a) if place not in used]
        others = [theirs[place] for place in range(b + 1, next_b) if place not in used_there]
        if [item.shape for item in some] == [item.shape for item in others]:
            found = _unshifted(list(zip(some, others, strict=True)))
        elif len(some) < len(others):
            found = _embedded(some, others)
        else:
            found = [(one, other) for other, one in _embedded(others, some)]
        yield from (pair for pair in found if not _names_other_things(*pair))


def _unique(items: Sequence[_Item]) -> dict[Hashable, int]:
    keys = [(item.shape, item.names) for item in items]
    counts = Counter(keys)
    return {key: place for place, key in enumerate(keys) if key[1] and counts[key] == 1}


def _unshifted(pairs: list[tuple[_Item, _Item]]) -> list[tuple[_Item, _Item]]:
    """Without the stretch in which an item's numbers or outline turn up at another place."""
    doubtful = []
    for sign in ("numbers", "outline"):
        signs = [(getattr(one, sign), getattr(other, sign)) for one, other in pairs]
        differing = {place: pair for place, pair in enumerate(signs) if pair[0] != pair[1]}
        moved = {ours for ours, _ in differing.values() if ours}
        moved &= {theirs for _, theirs in differing.values()}
        doubtful += [place for place, pair in differing.items() if moved.intersection(pair)]
    return pairs[: min(doubtful)] + pairs[max(doubtful) + 1 :] if doubtful else pairs


def _embedded(few: list[_Item], many: list[_Item]) -> list[tuple[_Item, _Item]]:
    """If `few` is `many` with items left out, those of them that can stand in only one place."""

    def earliest(few: list[_Item], many: list[_Item]) -> list[_Item | None]:
        rest = iter(many)
        return [next((other for other in rest if other.outline == i.outline), None) for i in few]

    first, last = earliest(few, many), earliest(few[::-1], many[::-1])[::-1]
    if None in first:
        return []
    return [(item, a) for item, a, b in zip(few, first, last, strict=True) if a and a is b]


def _names_other_things(one: _Item, other: _Item) -> bool:
    """Code blocks and placeholders may be translated, so those prove nothing."""
    if one.shape == "code" or one.inner or not (one.names and other.names):
        return False
    return one.names.isdisjoint(other.names) and all(map(str.isascii, one.names | other.names))
