"""Cuts Markdown into headings, paragraphs, list items, table rows and code blocks."""

import os
import re
import unicodedata
from collections.abc import Iterator
from itertools import count
from typing import NamedTuple

from skillsmith.core.patterns import pattern

_MARKER = pattern(r"(?:[ \t]*(?:>|(?:[-*+]|\d{1,9}[.)])(?=[ \t])))*[ \t]*(?:#{1,6}[ \t]+)?")
_MARGIN = pattern(r"[ \t>]*")
_ITEM = pattern(r"[ \t]*(?:[-*+]|\d{1,9}[.)])[ \t]")
_ID_WORDS = 4
_ID_LENGTH = 32


class Piece(NamedTuple):
    line: int
    gap: str
    """The whitespace before it. The text is taken to start with a line break."""
    written: str
    kind: str
    """A Markdown block's kind, or `other` for a line such as `---`."""
    level: int = 0
    """A heading's level, or how many lists and quotes hold anything else."""


def cut(text: str) -> tuple[list[Piece], str]:
    """The pieces of a text with LF line endings, and the whitespace after the last."""
    lines = text.split("\n")
    spans = {span[0]: span[1:] for span in _spans(text, lines)}
    pieces, gap, number = [], "", 1
    while number <= len(lines):
        last, kind, level = spans.get(number, (number, "other", 0))
        last = next((n - 1 for n in range(number + 1, last + 1) if n in spans), last)
        whole = "\n".join(lines[number - 1 : last])
        gap += "\n"
        if lines[number - 1].strip():
            pieces.append(Piece(number, gap, whole.rstrip(), kind, level))
            gap, number = whole[len(whole.rstrip()) :], last + 1
        else:
            gap, number = gap + lines[number - 1], number + 1
    return pieces, gap


def _spans(text: str, lines: list[str]) -> Iterator[tuple[int, int, str, int]]:
    """Each block's first and last line, with its fences or underline, and its kind and level."""
    from skillsmith.parsing.markdown.document import Document

    document = Document("", text, body_start=0)
    for block in document.blocks:
        first, last = block.line, document.last_line(block)
        if block.kind == "code" and block.info != "indented":
            first, last = first - 1, first - 1 + block.text.count("\n")
            last += any(fence in "".join(lines[last : last + 1]) for fence in ("```", "~~~"))
        elif block.kind == "heading" and "#" not in marker_of(lines[first - 1] + " "):
            last += 1
        level = block.level if block.kind == "heading" else block.depth
        yield first, min(max(first, last), len(lines)), block.kind, level


def marker_of(written: str) -> str:
    """The indentation and the list, quote or heading signs that a block starts with."""
    found = _MARKER.match(written)
    return found[0] if found else ""


def _margin(written: str) -> str:
    """What the lines after the first start with."""
    marker = marker_of(written)
    if not (later := [line for line in written.split("\n")[1:] if line]):
        return re.sub(r"[^>\t]", " ", marker)
    found = _MARGIN.match(os.path.commonprefix(later))  # noqa: RUF071 (these are no paths)
    return found[0][: len(marker)] if found else ""


def bare(written: str) -> str:
    """A block's text, without its marker and indentation."""
    first, *later = written.split("\n")
    margin = _margin(written)
    lines = [first[len(marker_of(first)) :], *(line.removeprefix(margin) for line in later)]
    return "\n".join(lines).rstrip().lstrip("\n")


def marked_like(written: str, text: str) -> str:
    """Other text, with the marker and indentation of the block `written`."""
    first, *later = text.split("\n")
    margin = _margin(written)
    indented = (margin + line if line else margin.rstrip() for line in later)
    return "\n".join([marker_of(written) + first, *indented])


def has_words(text: str) -> bool:
    """False for a thematic break or a table's delimiter row, which need no translation."""
    return any(map(str.isalnum, text))


def usual_gap(before: str, written: str) -> str:
    """One blank line, but none inside a list, a table or a quote."""
    starts = {before.lstrip()[:1], written.lstrip()[:1]}
    together = starts in ({"|"}, {">"}) or (_ITEM.match(before) and _ITEM.match(written))
    return "\n" if together else "\n\n"


def new_id(text: str, kind: str, taken: set[str]) -> str:
    """An id from the text's first words, or else from its kind. It is added to `taken`."""
    letters = unicodedata.normalize("NFKD", text[:200].casefold())
    plain = "".join(c for c in letters if not unicodedata.combining(c) and c not in "'\u2019")
    words = re.findall("[a-z][a-z0-9]*", plain)[:_ID_WORDS]
    stem = f"{'-'.join(words)}-"[: _ID_LENGTH + 1].rpartition("-")[0] or kind
    names = (f"{stem}-{number}" if number > 1 else stem for number in count(1))
    name = next(name for name in names if name not in taken)
    taken.add(name)
    return name
