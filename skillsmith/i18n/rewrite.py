"""Rewrites an author's files: all are checked before the first is replaced."""

import codecs
import os
import re
from bisect import bisect_left
from collections.abc import Iterable, Mapping, Sequence
from pathlib import Path

from skillsmith.atomic import write_file
from skillsmith.errors import Problem, SourceError
from skillsmith.i18n.splice import Change, Edit, Layout
from skillsmith.location import Location
from skillsmith.source.reader import Reader
from skillsmith.source.side_files import read_side_file
from skillsmith.suggest import listed
from skillsmith.textfile import MAX_BYTES, decode, read_bytes, read_text


class Saved:
    """A file's text, and the way in which its author saved it."""

    def __init__(self, path: Path) -> None:
        exists = os.path.lexists(path)
        self.text = read_text(path) if exists else ""
        data = read_bytes(path) if exists else b""
        self._mark = codecs.BOM_UTF8 if data.startswith(codecs.BOM_UTF8) else b""
        self._raw = data.removeprefix(self._mark).decode()
        breaks = re.findall(r"\r\n|\r|\n", self._raw)
        self._newline = max(("\n", "\r\n", "\r"), key=breaks.count)

    def end_with_newline(self) -> None:
        if self.text and not self.text.endswith("\n"):
            self.text += "\n"
            self._raw += self._newline

    def edited(self, edits: Iterable[Edit]) -> bytes:
        """Offsets are those of `text`. Every byte outside the edits stays."""
        pairs = enumerate(re.finditer("\r\n", self._raw))
        doubled = [found.start() - count for count, found in pairs]
        pieces, done = [], 0
        for edit in edits:
            start, end = (offset + bisect_left(doubled, offset) for offset in edit[:2])
            pieces += [self._raw[done:start], edit.new.replace("\n", self._newline)]
            done = end
        return self._mark + "".join([*pieces, self._raw[done:]]).encode()


def layout_of(path: Path) -> Layout:
    text = Saved(path).text
    return Layout(text, Reader(path, [], text).root)


def changed_side_file(path: Path, changes: Sequence[Change]) -> bytes:
    """The new content, once it has been read back and says exactly what it should."""
    saved = Saved(path)
    saved.end_with_newline()
    problems: list[Problem] = []
    reader = Reader(path, problems, saved.text)
    expected = _entries(reader)
    if problems:
        raise SourceError(problems)
    for change in changes:
        expected[change.key] = expected.get(change.key, {"from": "", "text": ""}) | change.fields
    # A literal block cannot hold every character, and may swallow a comment below it.
    for blocks in (True, False):
        data = saved.edited(Layout(saved.text, reader.root, blocks=blocks).edits(changes))
        faults: list[Problem] = []
        if _entries(Reader(path, faults, decode(data).text)) == expected and not faults:
            return data
    names = listed(change.key for change in changes)
    advice = "write out its aliases and tags, or make the change by hand"
    message = f"{names} cannot be changed without harm to the rest of this file; {advice}"
    raise SourceError([Problem(Location(str(path)), message)])


def _entries(reader: Reader) -> dict[str, dict[str, str]]:
    lang = reader.path.suffixes[-2][1:]
    entries = read_side_file(reader, lang).entries
    return {key: {"from": entry.source, "text": entry.text} for key, entry in entries.items()}


def changed_sibling(path: Path, text: str, original: str) -> bytes:
    """A translated file with new text, between the blank lines that it or its original has."""
    saved = Saved(path)
    model = saved.text if saved.text.strip() else original
    head = model[: len(model) - len(model.lstrip("\n"))]
    return saved.edited([Edit(0, len(saved.text), head + text + model[len(model.rstrip()) :])])


def save(
    changes: Mapping[Path, Sequence[Change]], siblings: Mapping[Path, bytes] | None = None
) -> None:
    # Siblings go first: a kill in between then leaves no digest for a text that never arrived.
    files = dict(siblings or {})
    files |= {path: changed_side_file(path, wanted) for path, wanted in changes.items()}
    for path, data in files.items():
        if len(data) > MAX_BYTES:
            message = f"{path.name} would grow past the limit of {MAX_BYTES // 2**20} MiB"
            raise SourceError([Problem(Location(str(path)), message)])
    for path, data in files.items():
        write_file(path, data)
