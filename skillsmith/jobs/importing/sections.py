"""Writes a Markdown body as the sections and blocks of a structured source."""

import json
import re
from collections.abc import Iterator
from dataclasses import dataclass, field

from skillsmith.core.errors import Refusal
from skillsmith.parsing.yaml.emit import key, quote
from skillsmith.source import pieces, prose
from skillsmith.source.pieces import Piece

# Any other spelling of a heading stays a block, since a build would respell it.
_HEADING = re.compile(r"#{1,6} (?!\s|(?:.*\s)?#+$)(.+)")
_CONTROL = re.compile("[\x00-\x08\x0b-\x1f\x7f]")
_NEEDS_ESCAPE = re.compile("[\x7f-\x9f\u2028\u2029\ufeff\ufffe\uffff]")
_TOP_LEVEL = 2


@dataclass
class _Section:
    heading: Piece | None
    blocks: list[Piece] = field(default_factory=list)
    inner: list["_Section"] = field(default_factory=list)


def sections_yaml(body: str) -> str:
    """The keys `newline`, `end` and `sections`, as far as they are needed."""
    endings = set(re.findall(r"\r\n|\r|\n", body))
    if len(endings) > 1 or "\r" in endings:
        raise Refusal("its body mixes line endings; save it with LF or with CRLF")
    body = body.replace("\r\n", "\n")
    if control := _CONTROL.search(body):
        line, code = body.count("\n", 0, control.start()) + 1, f"U+{ord(control[0]):04X}"
        raise Refusal(f"line {line} of its body holds the control character {code}; remove it")
    found, end = pieces.cut(body)
    lines = ["newline: crlf"] if "\r\n" in endings else []
    lines += [f"end: {json.dumps(end)}"] if end != "\n" else []
    lines += _sections(_tree(found), _TOP_LEVEL, (set(), set()))
    return "".join(f"{line}\n" for line in lines)


def _tree(found: list[Piece]) -> list[_Section]:
    """A first-level heading holds only its own text, so that the usual page has no extra depth."""
    top: list[_Section] = []
    opened: list[tuple[int, _Section]] = []
    for piece in found:
        if piece.kind == "heading" and _HEADING.fullmatch(piece.written):
            level = max(piece.level, _TOP_LEVEL)
            opened = [pair for pair in opened if _TOP_LEVEL <= pair[0] < level]
            (opened[-1][1].inner if opened else top).append(section := _Section(piece))
            opened.append((piece.level, section))
            continue
        if not opened:
            top.append(_Section(None))
            opened.append((0, top[0]))
        opened[-1][1].blocks.append(piece)
    return top


def _sections(
    sections: list[_Section], level: int, taken: tuple[set[str], set[str]]
) -> Iterator[str]:
    """`taken` are the ids of sections, and those of blocks."""
    yield from ["sections:"] if sections else []
    for section in sections:
        heading, lines = section.heading, []
        title = heading.written.partition(" ")[2] if heading else ""
        yield f"  {key(pieces.new_id(title, 'section' if heading else 'start', taken[0]))}:"
        if heading:
            lines += _text("title", title)
            lines += [f"level: {heading.level}"] if heading.level != level else []
            lines += [_gap(heading.gap)] if heading.gap != "\n\n" else []
        lines += _blocks(section.blocks, taken[1])
        lines += _sections(section.inner, heading.level + 1 if heading else level, taken)
        yield from _indented(lines, 4)


def _blocks(blocks: list[Piece], taken: set[str]) -> Iterator[str]:
    yield from ["blocks:"] if blocks else []
    before = ""
    for piece in blocks:
        kind = "line" if piece.kind == "other" else piece.kind
        name = key(pieces.new_id(pieces.bare(piece.written), kind, taken))
        lines = _text(name, piece.written)
        if piece.gap != pieces.usual_gap(before, piece.written):
            lines = [f"{name}:", *_indented([_gap(piece.gap), *_text("text", piece.written)], 2)]
        yield from _indented(lines, 2)
        before = piece.written


def _gap(gap: str) -> str:
    return f"gap: {json.dumps(gap) if gap.strip(chr(10)) else len(gap) - 1}"


def _text(name: str, written: str) -> list[str]:
    """Without escapes wherever possible, so that a search finds the text as it is built."""
    text = prose.escaped(written)
    if _NEEDS_ESCAPE.search(text):
        return [f"{name}: {quote(text)}"]
    if not re.search(r'["\\\n]', text):
        return [f'{name}: "{text}"']
    return [f"{name}: {'|2-' if text[0].isspace() else '|-'}", *_indented(text.split("\n"), 2)]


def _indented(lines: list[str], width: int) -> list[str]:
    return [" " * width + line if line else "" for line in lines]
