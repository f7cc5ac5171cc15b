"""Paths that documents name outside links: in code spans, commands and plain prose."""

import posixpath
from collections.abc import Iterator
from typing import NamedTuple

from skillsmith.analysis.links import local_links
from skillsmith.analysis.paths import Target, by_file_name, resolve, split_prefix
from skillsmith.location import Location
from skillsmith.markdown.document import Document
from skillsmith.markdown.model import Block
from skillsmith.patterns import pattern
from skillsmith.skill.disk import nfc
from skillsmith.skill.folder import Skill, once_per_folder

CONVENTIONAL = frozenset({"scripts", "references", "reference", "assets", "templates"})

_ENDING = pattern(
    r"/[\w.@+-]{0,120}?\w\.[A-Za-z][A-Za-z0-9]{0,11}(?:\.[A-Za-z0-9]{1,11})*(?![A-Za-z0-9_/(*<{-]|\.[\w{<*])"
)
# Matched against the reversed text before the last slash. CJK characters end a path.
_BEGINNING = pattern(
    r"(?:[A-Za-z0-9_./~@+$%:\u00c0-\u024f*-]|\}\}[^{}\n]*\{\{"
    r"|\}[^{}\n]*\{|>[^<>\n/]*<|\][\w -]*\[(?!\S))*"
)
_CONTINUES = pattern(r"[A-Za-z0-9_/\\-]")


class Mention(NamedTuple):
    document: Document
    start: int
    """An offset in the document's whole text."""
    written: str
    target: Target

    @property
    def location(self) -> Location:
        return self.document.at(self.start, len(self.written))

    @property
    def block(self) -> Block | None:
        return self.document.block_at(self.location.line)

    @property
    def line_before(self) -> str:
        """The text that leads up to it on its line."""
        return self.document.text[max(self.start - 400, 0) : self.start].rpartition("\n")[2]


@once_per_folder
def mentions(skill: Skill) -> list[Mention]:
    """Only those that could mean a file of the skill, or one next to it."""
    folders = CONVENTIONAL | {name.partition("/")[0].lower() for name in skill.files if "/" in name}
    linked: dict[tuple[str, int], list[tuple[int, int]]] = {}
    for local in local_links(skill):
        end = local.location
        opening = local.document.locate(local.link.block, local.link.start)
        first = opening.column if opening.line == end.line else 1
        linked.setdefault((end.path, end.line), []).append((first, end.column + end.length))
    found = []
    for document in skill.documents:
        candidates = dict(_bare_names(skill, document)) | dict(
            _with_folders(skill, document, folders)
        )
        targets = {
            written: resolve(skill, document, written) for written in set(candidates.values())
        }
        for start, written in sorted(candidates.items()):
            place = document.at(start)
            spans = linked.get((place.path, place.line), ())
            if not any(first <= place.column < last for first, last in spans):
                found.append(Mention(document, start, written, targets[written]))
    return found


def _with_folders(
    skill: Skill, document: Document, folders: frozenset[str]
) -> Iterator[tuple[int, str]]:
    text = document.text
    for ending in _ENDING.finditer(text, document.body_start):
        before = text[max(ending.start() - 200, 0) : ending.start()]
        beginning = _BEGINNING.match(before[::-1])
        head = beginning[0][::-1] if beginning else ""
        if "://" in head:
            continue
        if ":" in head and "{" not in head:
            head = head.rpartition(":")[2]
        written = head.lstrip("*@") + ending[0]
        path, prefix = split_prefix(skill, written)
        first = path.removeprefix("./").partition("/")[0]
        if prefix is not None or first == ".." or first.lower() in folders or "skills/" in written:
            yield ending.end() - len(written), written


def _bare_names(skill: Skill, document: Document) -> Iterator[tuple[int, str]]:
    """A file beside the document or the router, named in another letter case."""
    here = posixpath.dirname(skill.relative(document.path))
    lowered = ""
    for folded, names in by_file_name(skill).items():
        beside = [name for name in names if posixpath.dirname(name) in (here, "")]
        if (
            not beside
            or "." not in folded[1:]
            or folded in ("skill.md", "readme.md", "license.txt")
        ):
            continue
        lowered = lowered or document.text.lower()
        start = (
            lowered.find(folded, document.body_start) if len(lowered) == len(document.text) else -1
        )
        while start >= 0:
            end = start + len(folded)
            written = document.text[start:end]
            whole = not _CONTINUES.search(lowered[start - 1 : start] + lowered[end : end + 1])
            if (
                whole
                and lowered[start - 1] != "."
                and all(nfc(posixpath.basename(n)) != written for n in names)
            ):
                yield start, written
            start = lowered.find(folded, end)
