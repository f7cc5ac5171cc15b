"""Finds the sections that a translation lacks, by lining its sections up with its source's."""

from itertools import pairwise
from typing import NamedTuple

from skillsmith.core.patterns import pattern
from skillsmith.parsing.markdown.outline import Outline, OutlineHeading

_KEPT_AS_IT_IS = pattern(r"`[^`\n]+`|\d+")
_MOST_CELLS = 20_000
_ALIKE = 0.7


class Lost(NamedTuple):
    headings: list[OutlineHeading]
    """Those of the source's sections that have no counterpart."""
    line: int
    """Where the first belongs in the translation."""
    is_faithful: bool
    """Whether the other sections look like their counterparts, and text is really gone."""


class _Section(NamedTuple):
    heading: OutlineHeading
    parts: tuple[int, ...]
    length: int
    marks: frozenset[str]


def lost_sections(source: Outline, translation: Outline) -> Lost | None:
    """None unless the translation has fewer sections."""
    count = len(translation.headings)
    spare = len(source.headings) - count
    if spare <= 0:
        return None
    if spare * count > _MOST_CELLS:
        return Lost(source.headings[count:], 1, False)
    whole, part = _sections(source), _sections(translation)
    # best[k]: the score and places of the sections so far, if k of the source's were passed over.
    best: list[tuple[float, tuple[int, ...]]] = [(0, ())] * (spare + 1)
    for place, section in enumerate(part):
        for k, (score, places) in enumerate(best):
            taken = (score + _likeness(whole[place + k], section), (*places, place + k))
            best[k] = taken if k == 0 or taken[0] > best[k - 1][0] else best[k - 1]
    places = best[-1][1]
    lost = sorted(set(range(len(whole))) - set(places))
    if lost == [0] and whole[0].heading.level == 1:
        return None  # only the title
    alike = sum(_likeness(whole[at], one) >= _ALIKE for at, one in zip(places, part, strict=True))
    line = part[min(lost[0], count - 1)].heading.line if part else 1
    is_shorter = translation.paragraphs + len(translation.code) < source.paragraphs + len(
        source.code
    )
    return Lost(
        [whole[at].heading for at in lost], line, is_shorter and alike >= _ALIKE * count > 0
    )


def _sections(whole: Outline) -> list[_Section]:
    lines, headings, sections = whole.prose.split("\n"), whole.headings, []
    bounds = pairwise([*(heading.line for heading in headings), len(lines)])
    for heading, (start, end) in zip(headings, bounds, strict=False):
        code = tuple(block for block in whole.code if start < block.line <= end)
        own = Outline(code, "\n".join(["", *lines[start:end], ""]))
        length = own.length + sum(len(block.text) for block in code)
        marks = frozenset(_KEPT_AS_IT_IS.findall(own.prose))
        sections.append(_Section(heading, (heading.level, *own.parts.values()), length, marks))
    return sections


def _likeness(one: _Section, other: _Section) -> float:
    """From 0 to 1, by what translating leaves as it is."""
    length = min(one.length, other.length) / max(one.length, other.length)
    marks = one.marks | other.marks
    shared = len(one.marks & other.marks) / len(marks) if marks else length
    return ((one.parts == other.parts) + (one.parts[0] == other.parts[0]) + length + shared) / 4
