"""Keeps a skill's links and anchors working when sections of SKILL.md move to references/."""

import posixpath
import re
from collections.abc import Collection, Mapping, Sequence
from typing import NamedTuple

from skillsmith.jobs.importing.original import LINE_END
from skillsmith.parsing.markdown.anchors import loosely, slugs
from skillsmith.parsing.markdown.document import Document
from skillsmith.parsing.markdown.model import Link
from skillsmith.workspace.discovery import ENTRY

REFERENCES = "references"

_LABEL = re.compile(r"\[((?:[^\[\]\\]|\\.){1,999})\]")
_DEFINITION = re.compile(r" {0,3}\[((?:[^\[\]\\]|\\.){1,999})\]:")


class Move(NamedTuple):
    """Lines count from 1, and ends are one past the last line."""

    title: str
    line: int
    heading_end: int
    """The heading stays in the router too, above the cue."""
    end: int
    path: str = ""


class Relinker:
    def __init__(self, router: Document, moves: Sequence[Move], files: Collection[str]) -> None:
        self._router = router
        self._moves = moves
        self._tops = {"..", ".", ENTRY, *(path.partition("/")[0] for path in files)}
        self._anchors = self._find_anchors()

    def home(self, line: int) -> str:
        """The file that a line of the router ends up in."""
        return next((move.path for move in self._moves if move.line <= line < move.end), ENTRY)

    def _find_anchors(self) -> dict[str, dict[str, str]]:
        """For each old anchor, its new name by file. The file with the section's text is last."""
        headings = self._router.headings
        old = dict(zip(headings, slugs(heading.title for heading in headings), strict=True))
        stubs = {move.line for move in self._moves}
        found: dict[str, dict[str, str]] = {}
        for file in (ENTRY, *(move.path for move in self._moves)):
            also = stubs if file == ENTRY else ()
            own = [h for h in headings if self.home(h.line) == file or h.line in also]
            for heading, anchor in zip(own, slugs(h.title for h in own), strict=True):
                found.setdefault(old[heading], {})[file] = anchor
        for anchor in self._router.anchors[len(headings) :]:
            declared = re.search(rf"""[="'#]{re.escape(anchor)}["'\s}}>]""", self._router.text)
            line = self._router.at(declared.start()).line if declared else 1
            found.setdefault(anchor, {self.home(line): anchor})
        return found

    def relinked(self, text: str, document: Document, path: str, to: str = "") -> list[str]:
        """The lines of `path`, with links rewritten for the file each moves to, or for `to`."""
        lines = LINE_END.split(text)
        links = sorted(document.links, key=lambda link: (link.block.line, link.target_start))
        for link in reversed(links):
            _, line, column, _ = document.locate(link.block, link.target_start)
            written = link.block.text[link.target_start : link.target_end]
            now = to or (self.home(line) if path == ENTRY else path)
            # Blanks that the parser trims from a line's end shift the column to the right.
            start = lines[line - 1].rfind(written, 0, column - 1 + len(written))
            if start >= 0:
                before, after = lines[line - 1][:start], lines[line - 1][start + len(written) :]
                lines[line - 1] = before + self._target(link, written, path, now) + after
        return lines

    def _target(self, link: Link, written: str, was: str, now: str) -> str:
        address, mark, fragment = written.partition("#")
        target = posixpath.normpath(posixpath.join(posixpath.dirname(was), link.target))
        if link.fragment and (target if link.target else was) == ENTRY:
            old = self._anchor(link.fragment)
            places = self._anchors.get(old, {ENTRY: old})
            reached_stub = now == ENTRY or was != ENTRY
            file = ENTRY if reached_stub and ENTRY in places else [*places][-1]
            fragment = fragment if places[file] == old else places[file]
            if file != ENTRY or was != now:
                folder = posixpath.dirname(now) or "."
                address = "" if file == now else posixpath.relpath(file, folder)
        elif was != now and link.target and target.partition("/")[0] in self._tops:
            address = _from_references(address)
        return address + mark + fragment

    def _anchor(self, fragment: str) -> str:
        alike = (anchor for anchor in self._anchors if loosely(anchor) == loosely(fragment))
        return fragment if fragment in self._anchors else next(alike, fragment)

    def definitions(self, text: str, file: str) -> list[str]:
        """The link and footnote definitions that `file` uses, but that ended up elsewhere."""
        used = {_label(found[1]) for found in _LABEL.finditer(text)}
        spans = _definitions(self._router)
        wanted = [s for label, s in spans.items() if label in used and self.home(s.start) != file]
        lines = self.relinked(self._router.text, self._router, ENTRY, file) if wanted else []
        return ["".join(lines[span.start - 1 : span.stop - 1]).rstrip("\n") for span in wanted]


def _from_references(address: str) -> str:
    address = address.removeprefix("./")
    inside = address.removeprefix(f"{REFERENCES}/")
    return inside if inside not in (address, "") and ":" not in inside else f"../{address}"


def _label(text: str) -> str:
    return " ".join(text.split()).casefold()


def _definitions(document: Document) -> Mapping[str, range]:
    """The lines of each label's first definition. To the parser, a footnote is a paragraph."""
    found: dict[str, range] = {}
    for block in document.blocks:
        rows = block.text.strip("\n").split("\n")
        heads = [(n, head[1]) for n, row in enumerate(rows) if (head := _DEFINITION.match(row))]
        ends = [*(n for n, _ in heads[1:]), len(rows)]
        for (row, label), end in zip(heads, ends, strict=False):
            if block.kind == "definition" or (block.kind == "paragraph" and label[0] == "^"):
                found.setdefault(_label(label), range(block.line + row, block.line + end))
    return found
