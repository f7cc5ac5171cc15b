"""Paths that documents name outside links: in code spans, commands and plain prose."""

import posixpath
import re
from collections.abc import Iterator
from typing import NamedTuple

from skillsmith.core.location import Location
from skillsmith.core.patterns import pattern
from skillsmith.drift.links import LocalLink, local_links
from skillsmith.drift.passage import Passage, passage_at
from skillsmith.parsing.markdown.document import Document
from skillsmith.parsing.markdown.model import Block
from skillsmith.structure.instructions import instructions
from skillsmith.structure.paths import ANYBODYS_NAMES, Target, resolve, split_prefix
from skillsmith.subjects.folder import Folder, once_per_folder
from skillsmith.workspace.files import nfc

CONVENTIONAL = frozenset({"scripts", "references", "reference", "assets", "templates"})

_ENDING = pattern(
    r"/[\w.@+-]{0,120}?\w\.[A-Za-z][A-Za-z0-9]{0,11}(?:\.[A-Za-z0-9]{1,11})*(?![A-Za-z0-9_/(<{-]|\.[\w{<*])"
)
# Matched against the reversed text before the last slash. CJK characters end a path.
_BEGINNING = pattern(
    r"(?:[A-Za-z0-9_./~@+$%:\u00c0-\u024f*-]|\}\}[^{}\n]*\{\{"
    r"|\}[^{}\n]*\{|>[^<>\n/]*<|\][\w -]*\[(?!\S))*"
)
_SUFFIX = pattern(r"\.[a-z][a-z0-9]*")
_LONGEST_LABEL = 300
_MANY = 30
_NEARBY_LINES = 8
_CONTINUES = pattern(r"[A-Za-z0-9_/\\-]")


class Mention(NamedTuple):
    document: Document
    start: int
    """An offset in the document's whole text."""
    written: str
    target: Target
    location: Location

    @property
    def block(self) -> Block | None:
        return self.document.block_at(self.location.line)

    def passage(self) -> Passage | None:
        return passage_at(self.document, self.location)

    @property
    def line_before(self) -> str:
        """The text that leads up to it on its line."""
        return self.document.text[max(self.start - 400, 0) : self.start].rpartition("\n")[2]


@once_per_folder
def mentions(skill: Folder) -> list[Mention]:
    """Only those that could mean a file of the skill, or one next to it."""
    if not skill.entry:
        return []
    folders = CONVENTIONAL | {name.lower() for name in skill.top_folders}
    in_link = {document.path: bytearray(len(document.text)) for document in skill.documents}
    for local in local_links(skill):
        start, end = _span_of(local)
        in_link[local.document.path][start:end] = b"\1" * (end - start)
    found = []
    for document in instructions(skill):
        candidates = dict([*_bare_names(skill, document), *_with_folders(skill, document, folders)])
        for start, written in sorted(candidates.items()):
            if not in_link[document.path][start]:
                target, at = resolve(skill, document, written), document.at(start, len(written))
                found.append(Mention(document, start, written, target, at))
    return found


def is_among_real_ones(skill: Folder, mention: Mention) -> bool:
    """Whether the lines around it name files that the skill has."""
    path, line, *_ = mention.location
    steps = range(-_NEARBY_LINES, _NEARBY_LINES + 1)
    return any((path, line + step) in _lines_with_real_ones(skill) for step in steps)


@once_per_folder
def _lines_with_real_ones(skill: Folder) -> set[tuple[str, int]]:
    places = (mention.location for mention in mentions(skill) if mention.target.state == "found")
    return {(place.path, place.line) for place in places}


def _span_of(local: LocalLink) -> tuple[int, int]:
    """A link's label often repeats its target, so both are left to the link."""
    document = local.document
    opening, target = document.locate(local.link.block, local.link.start), local.location
    first, last = document.offset_of(opening), document.offset_of(target)
    return max(first, last - _LONGEST_LABEL), last + target.length


def _with_folders(
    skill: Folder, document: Document, folders: frozenset[str]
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


def _bare_names(skill: Folder, document: Document) -> Iterator[tuple[int, str]]:
    """A file beside the document or the router, named in another letter case."""
    here = posixpath.dirname(skill.relative(document.path))
    names = [_names_in(skill).get(folder, {}) for folder in dict.fromkeys((here, ""))]
    lowered = document.text.lower() if any(names) else ""
    if len(lowered) != len(document.text):
        return
    if sum(map(len, names)) <= _MANY:
        suffixes = set(_SUFFIX.findall(lowered))
        wanted = {
            name
            for inner in names
            for name in inner
            if not (own := _SUFFIX.search(name)) or own[0] in suffixes
        }
    else:
        words = {word.rstrip(".") for word in re.findall(r"[a-z0-9_.-]+", lowered)}
        wanted = {word for word in words if any(word in inner for inner in names)}
    for folded in wanted:
        start = lowered.find(folded, document.body_start)
        while start >= 0:
            end = start + len(folded)
            before, written = lowered[start - 1 : start], document.text[start:end]
            is_whole = before != "." and not _CONTINUES.search(before + lowered[end : end + 1])
            starts_a_sentence = written == folded.capitalize() and before != "`"
            is_spelt_right = any(written in inner.get(folded, ()) for inner in names)
            if is_whole and not starts_a_sentence and not is_spelt_right:
                yield start, written
            start = lowered.find(folded, end)


@once_per_folder
def _names_in(skill: Folder) -> dict[str, dict[str, list[str]]]:
    """By folder and name in lower case, the spellings."""
    index: dict[str, dict[str, list[str]]] = {}
    for folder, name in (posixpath.split(nfc(path)) for path in skill.files):
        if "." in name[1:] and name.lower() not in ANYBODYS_NAMES:
            index.setdefault(folder, {}).setdefault(name.lower(), []).append(name)
    return index
