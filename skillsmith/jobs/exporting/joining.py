"""Joins a skill's Markdown files into one page."""

import posixpath
import re
from collections.abc import Iterable, Iterator, Mapping, Sequence
from typing import NamedTuple

from skillsmith.parsing.markdown import anchors
from skillsmith.parsing.markdown.document import Document
from skillsmith.parsing.markdown.model import Block
from skillsmith.source.edits import Edit

_PATH = re.compile(r"(?<![\w./-])(?:\./)?([\w-][\w./-]*\.\w+)(?![\w/-])", re.A)
_DEEPEST = 6


class Chapter(NamedTuple):
    """A file that becomes a section of the page."""

    path: str
    title: str
    lead: str
    """What the router says about the file."""
    text: str


def split_title(text: str) -> tuple[str, str]:
    """The top-level heading that the text starts with, if any, and the rest."""
    document = _document(text)
    first = document.blocks[0] if document.blocks else None
    if first is None or (first.kind, first.level, first.depth) != ("heading", 1, 0):
        return "", text.strip("\n")
    rest = text[_heading_range(document, first)[1] :]
    return " ".join(first.text.split()), rest.strip("\n")


def fenced(text: str) -> str:
    fence = "`" * max([3, *(len(ticks) + 1 for ticks in re.findall("`+", text))])
    return "\n".join([f"{fence}markdown", text.strip("\n"), fence])


def has_headings(text: str) -> bool:
    return bool(_document(text).headings)


def files_named(text: str, origin: str, paths: Iterable[str]) -> list[str]:
    """Those of the skill's files that the text of its file `origin` names."""
    named = set(_PATH.findall(text)) | {link.target for link in _document(text).links}
    named |= {posixpath.normpath(posixpath.join(posixpath.dirname(origin), one)) for one in named}
    return [p for p in paths if p in named or re.search(rf"/{re.escape(p)}(?![\w/-])", text)]


def joined(router: str, chapters: Sequence[Chapter]) -> str:
    titles = {chapter.path: anchors.title_of(chapter.title) for chapter in chapters}
    blocks = [_repointed(router, "", titles)]
    for chapter in chapters:
        text = _repointed(_demoted(chapter.text), chapter.path, titles)
        blocks += [f"## {chapter.title}", _repointed(chapter.lead, "", titles), text]
    return "\n\n".join(block.strip("\n") for block in blocks if block.strip()) + "\n"


def _document(text: str) -> Document:
    return Document("", text, body_start=0)


def _heading_range(document: Document, block: Block) -> tuple[int, int]:
    """The offsets of a heading's lines, with the underline if it has one."""
    is_underlined = not document.lines[block.line - 1].lstrip().startswith("#")
    last = min(document.last_line(block) + is_underlined, len(document.lines))
    return document.line_starts[block.line - 1], document.line_starts[last] - 1


def _demoted(text: str) -> str:
    """The text with its headings below level 2."""
    document = _document(text)
    headings = [block for block in document.blocks if block.kind == "heading" and not block.depth]
    steps = max(3 - min((block.level for block in headings), default=3), 0)
    edits = []
    for block in headings:
        marks = "#" * min(block.level + steps, _DEEPEST)
        edits.append(Edit(*_heading_range(document, block), " ".join([marks, *block.text.split()])))
    return _edited(text, edits)


def _repointed(text: str, origin: str, titles: Mapping[str, str]) -> str:
    """The text with each mention of a joined file pointing at that file's section."""
    document, edits = _document(text), []
    for block in document.blocks if titles else ():
        if block.kind != "code":
            for start, end, new in _mentions(document, block, origin, titles):
                offset = document.offset_of(document.locate(block, start))
                edits.append(Edit(offset, offset + end - start, new))
    return _edited(text, edits)


def _mentions(
    document: Document, block: Block, origin: str, titles: Mapping[str, str]
) -> Iterator[Edit]:
    def title_for(written: str) -> str | None:
        beside = posixpath.normpath(posixpath.join(posixpath.dirname(origin), written))
        return titles.get(beside) or titles.get(posixpath.normpath(written))

    spans, links = document.inlines(block)
    taken = []
    for link in links:
        end = link.target_end
        end += len(link.fragment) + 1 if block.text.startswith(f"#{link.fragment}", end) else 0
        taken.append(range(link.target_start, end))
        if title := title_for(link.target):
            yield Edit(link.target_start, end, f"#{link.fragment or anchors.slug(title)}")
    for span in spans:
        start, end = span.start - 1, span.start + len(span.text) + 1
        taken.append(range(start, end))
        if (title := title_for(span.text)) and block.text[start:end] == f"`{span.text}`":
            yield Edit(start, end, f"*{title}*")
    for found in _PATH.finditer(block.text):
        if (title := title_for(found[1])) and not any(found.start() in one for one in taken):
            yield Edit(*found.span(), f"*{title}*")


def _edited(text: str, edits: Iterable[Edit]) -> str:
    for start, end, new in sorted(edits, reverse=True):
        text = text[:start] + new + text[end:]
    return text
