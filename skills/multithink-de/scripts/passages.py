"""Cuts the reviews into passages, and finds those that no record covers."""

from __future__ import annotations

import re
from collections.abc import Sequence
from dataclasses import dataclass

import documents
from console import settings, word
from documents import flatten
from packing import Segment
from records import Finding, Origin

FENCE = re.compile(r"\s*(`{3,}|~{3,})")
HEADING = re.compile(r"(#{1,6})\s+(.*)|\*\*([^*]+)\*\*")
# "### 2. Leak in close()" and "## Finding 2" head one finding, whatever stands below them.
NUMBERED = re.compile(r"\W*(?:[^\W\d]+\W?){0,2}\d+(?:[.:：、)\]]|\s[-–—]|$)")
ITEM = re.compile(r" ?(?:[-*+•]\s|\d+[.)]\s|\d+、|\|)")
TABLE_RULE = re.compile(r"\|?[\s:|-]*--[\s:|-]*\|[\s:|-]*")
SENTENCES = re.compile(r"[^\n]*[.!?。！？]\s*\n\S[^\n]*[.!?。！？]\s*")
EXCERPT_LENGTH = 80


@dataclass(frozen=True)
class Passage:
    label: str
    line: int
    text: str

    def __str__(self) -> str:
        short = self.text[:EXCERPT_LENGTH] + ("…" if self.text[EXCERPT_LENGTH:] else "")
        return word("passage", label=self.label, line=self.line, text=short)


@dataclass(frozen=True)
class Coverage:
    """`traced` says that the records point to passages at all."""

    traced: bool
    uncovered: list[Passage]
    # Each record's id, with those of its origins that identify no passage.
    lost: list[tuple[str, Origin]]


def split(label: str, text: str) -> list[Passage]:
    """Paragraphs, top-level list items, table rows, and sections under a numbered heading."""
    lines = text.split("\n")
    starts: list[int] = []
    fence, section_depth, after_gap, introduced = "", 0, True, False
    for number, line in enumerate(lines):
        marker = FENCE.match(line)
        if fence or marker:
            closes = fence and marker and marker[1].startswith(fence)
            fence = "" if closes else fence or (marker[1] if marker else "")
            starts, after_gap, introduced = starts or [number], True, False
            continue
        if not re.search(r"\w", line):
            # The row above a table's rule is its header.
            introduced |= TABLE_RULE.fullmatch(line) is not None
            after_gap = True
            continue
        heading = HEADING.fullmatch(line.rstrip())
        depth = len(heading[1] or "#" * 7) if heading else 0
        if section_depth and not 0 < depth <= section_depth:
            continue
        opens = heading or ITEM.match(line) or (after_gap and not line[0].isspace())
        # Plain text may have one finding on each line.
        listed = starts[-1:] == [number - 1] and SENTENCES.fullmatch(f"{lines[number - 1]}\n{line}")
        if not starts or listed or (opens and not introduced):
            starts.append(number)
        section_depth = depth if heading and NUMBERED.match(heading[2] or heading[3]) else 0
        # A heading, or a line that ends in a colon, belongs to what follows it.
        introduces = heading or line.rstrip(" *").endswith((":", "："))
        after_gap, introduced = False, bool(introduces) and not section_depth
    spans = zip(starts, [*starts[1:], len(lines)])
    return [Passage(label, start + 1, flatten("\n".join(lines[start:end]))) for start, end in spans]


def coverage(
    report: bytes, segments: Sequence[Segment], findings: Sequence[Finding], aside: Sequence[Origin]
) -> Coverage:
    pointers = [(finding.id, origin) for finding in findings for origin in finding.origin]
    pointers += [("set_aside", origin) for origin in aside]
    held = {label for finding in findings for label in finding.held_by}
    uncovered, placed = [], set()
    for segment in segments:
        own = [origin for _, origin in pointers if origin.review == segment.label]
        review = documents.parse(report[segment.offset : segment.offset + segment.length])
        text = max(review.readings, key=lambda text: sum(o.quote in text for o in own))
        found = split(segment.label, text)
        matches = {origin: _matches(origin, found) for origin in own}
        placed |= {origin for origin in own if matches[origin]}
        covered = {passage for passages in matches.values() for passage in passages}
        # `held_by` is pointer enough for a review that has only one passage.
        if len(found) > 1 or (pointers and segment.label not in held):
            uncovered += [passage for passage in found if passage not in covered]
    lost = [(name, origin) for name, origin in pointers if origin not in placed]
    return Coverage(bool(pointers), uncovered, lost)


def _matches(origin: Origin, found: Sequence[Passage]) -> list[Passage]:
    """The one passage that holds the quotation, and its exact repeats."""
    quote = flatten(origin.quote)
    if whole := [passage for passage in found if passage.text == quote]:
        return whole
    holding = [passage for passage in found if quote in passage.text]
    long_enough = documents.length(quote) >= settings().params["min_quote_length"]
    return holding if long_enough and len({passage.text for passage in holding}) == 1 else []
