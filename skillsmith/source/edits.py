"""Small edits of an author's file, which leave every other byte as it is."""

import codecs
import os
import re
from bisect import bisect_left
from collections.abc import Iterable
from pathlib import Path
from typing import NamedTuple

from skillsmith.parsing.yaml.nodes import Mapping, Node
from skillsmith.workspace.textfile import read_bytes, read_text


class Edit(NamedTuple):
    start: int
    end: int
    new: str


class Saved:
    """A file's text, with the BOM and line endings to keep when it is edited."""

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
        """Offsets are those of `text`. Edits at one offset apply in the order given."""
        pairs = enumerate(re.finditer("\r\n", self._raw))
        doubled = [found.start() - count for count, found in pairs]
        pieces, done = [], 0
        for edit in sorted(edits, key=lambda edit: edit.start):
            start, end = (offset + bisect_left(doubled, offset) for offset in edit[:2])
            pieces += [self._raw[done:start], edit.new.replace("\n", self._newline)]
            done = end
        return self._mark + "".join([*pieces, self._raw[done:]]).encode()


def insert(offset: int, new: str) -> Edit:
    return Edit(offset, offset, new)


def replace_value(text: str, node: Node, new: str) -> Edit:
    space = " " if text[node.start - 1] == ":" else ""
    return Edit(node.start, end_of(text, node), space + new)


def end_of(text: str, node: Node) -> int:
    """Where the node's text ends. The parser's own end includes the whitespace after a block."""
    if isinstance(node, Mapping) and not node.flow:
        return end_of(text, node.pairs[-1][1])
    return node.start + len(text[node.start : node.end].rstrip())


def line_start(text: str, offset: int) -> int:
    return text.rfind("\n", 0, offset) + 1


def column(text: str, offset: int) -> int:
    """Counted from 0."""
    return offset - line_start(text, offset)
