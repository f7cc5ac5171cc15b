"""Works out the smallest edits of a side file's text that make a set of changes."""

import re
from collections.abc import Iterable, Iterator
from dataclasses import dataclass

from skillsmith.parsing.yaml import emit
from skillsmith.parsing.yaml.nodes import Mapping, Node, Scalar
from skillsmith.source.edits import Edit, column, end_of, insert, line_start, replace_value
from skillsmith.source.model import FORMAT

_HEADER = ("format", "lang")
_INDENT = 2


@dataclass(frozen=True)
class Change:
    """What an entry should say. None leaves a field as it is."""

    key: str
    source: str | None = None
    text: str | None = None
    comments: tuple[str, ...] = ()
    """Lines to add above the entry."""
    after: tuple[str, ...] = ()
    """A new entry follows the last of these keys that the file has."""

    @property
    def fields(self) -> dict[str, str]:
        given = {"from": self.source, "text": self.text}
        return {name: trimmed(value) for name, value in given.items() if value is not None}


def trimmed(text: str) -> str:
    """The text as it would be read back from a side file."""
    return text.rstrip().lstrip("\n")


class Layout:
    """A side file's text, which ends in a line break, and the positions of its entries."""

    def __init__(self, text: str, root: Node | None, *, blocks: bool = True) -> None:
        """With `blocks`, text of several lines is written as a literal block."""
        self.text = text
        self.root = root if isinstance(root, Mapping) else Mapping((), len(text), len(text))
        self.pairs = {key.text: (key, value) for key, value in self.root.pairs}
        self.blocks = blocks and not self.root.flow
        self.margin = column(self.text, self.root.pairs[0][0].start) if self.pairs else 0
        entries = [pair for name, pair in self.pairs.items() if name not in _HEADER]
        nested = (v for _, v in entries if isinstance(v, Mapping) and v.pairs and not v.flow)
        columns = (column(self.text, entry.pairs[0][0].start) for entry in nested)
        self.field_margin = next(columns, self.margin + _INDENT)
        between = text[entries[0][0].start : entries[-1][0].start] if entries else ""
        self.gap = "" if between and "\n\n" not in between else "\n"

    def comments(self, key: str) -> list[str]:
        """The comment lines directly above an entry."""
        if key not in self.pairs:
            return []
        lines: list[str] = []
        start = line_start(self.text, offset := self.pairs[key][0].start)
        if self.text[start:offset].strip():
            return []
        while start > 0:
            end, start = start - 1, line_start(self.text, start - 1)
            line = self.text[start:end]
            # A line indented further belongs to the previous entry: it may be a Markdown heading.
            if not line[: column(self.text, offset) + 1].lstrip(" ").startswith("#"):
                break
            lines.insert(0, line.strip()[1:].removeprefix(" "))
        return lines

    def edits(self, changes: Iterable[Change]) -> list[Edit]:
        changed: list[Edit] = []
        added: list[Edit] = []
        noted: list[Edit] = []
        if not self.pairs:
            header = f"format: {FORMAT}" + ("" if self.root.flow else "\n")
            added.append(insert(self._end_of_root(), header))
        for change in changes:
            if change.key not in self.pairs:
                added.append(self._new_entry(change))
                continue
            key, entry = self.pairs[change.key]
            changed += self._set_fields(key, entry, change.fields)
            if change.comments:
                noted.append(self._new_comments(key, change.comments))
        # Edits at the same offset must apply in this order: fields, new entries, comments.
        return [*changed, *added, *noted]

    def _new_entry(self, change: Change) -> Edit:
        name = emit.key(change.key)
        if self.root.flow:
            notes = _comment_lines(change.comments, _INDENT)
            entry = f",\n{notes}{' ' * _INDENT}{name}: {_flow(change.fields)}"
            return insert(self._end_of_root(), entry)
        head = f"{_comment_lines(change.comments, self.margin)}{' ' * self.margin}{name}:\n"
        earlier = (key for key in reversed((*_HEADER, *change.after)) if key in self.pairs)
        previous = next(earlier, None)
        place = self._below(self.pairs[previous][1]) if previous else self._end_of_root()
        return insert(place, self.gap + head + self._field_lines(change.fields, self.field_margin))

    def _new_comments(self, key: Scalar, comments: Iterable[str]) -> Edit:
        start = line_start(self.text, key.start)
        if self.text[start : key.start].strip():
            return insert(key.start, f"\n{_comment_lines(comments, _INDENT)}{' ' * _INDENT}")
        return insert(start, _comment_lines(comments, key.start - start))

    def _set_fields(self, key: Scalar, entry: Node, fields: dict[str, str]) -> Iterator[Edit]:
        if not fields:
            return
        if not isinstance(entry, Mapping) or not entry.pairs:
            if entry.start == entry.end and not self.root.flow:
                lines = self._field_lines(fields, self.field_margin)
                yield insert(self._next_line(key.end), lines)
            else:
                yield replace_value(self.text, entry, _flow(fields))
            return
        first, last = entry.pairs[0][0], entry.pairs[-1][1]
        margin = column(self.text, first.start)
        for name, value in fields.items():
            if (node := entry.get(name)) is not None:
                yield self._set_value(node, value, margin, entry.flow)
            elif entry.flow:
                yield insert(first.start, f"{name}: {emit.quote(value)}, ")
            elif name == "from":
                lines = self._field_lines({name: value}, margin)
                yield insert(line_start(self.text, first.start), lines)
            else:
                yield insert(self._below(last), self._field_lines({name: value}, margin))

    def _set_value(self, node: Node, value: str, margin: int, flow: bool) -> Edit:
        end = end_of(self.text, node)
        if flow or self.text[end : self._next_line(end)].strip():
            return replace_value(self.text, node, emit.quote(value))
        head, newline, body = self._scalar(value, margin).partition("\n")
        if isinstance(node, Scalar) and node.style in ("|", ">"):
            remark = re.search(r"[ \t]+#.*", self.text[node.start : self._next_line(node.start)])
            head += remark[0] if remark else ""
        return replace_value(self.text, node, head + newline + body)

    def _field_lines(self, fields: dict[str, str], margin: int) -> str:
        lines = (f"{name}: {self._scalar(value, margin)}\n" for name, value in fields.items())
        return "".join(" " * margin + line for line in lines)

    def _scalar(self, value: str, margin: int) -> str:
        if not self.blocks or "\n" not in value or value[0].isspace():
            return emit.quote(value)
        pad = " " * (margin + _INDENT)
        return "|-" + "".join(f"\n{pad}{line}" if line else "\n" for line in value.split("\n"))

    def _below(self, node: Node) -> int:
        """The start of the line after a value, and after the comments indented under it."""
        offset = self._next_line(end_of(self.text, node))
        remarks = re.compile(rf"(?: {{{self.margin + 1},}}#.*\n)*").match(self.text, offset)
        return remarks.end() if remarks else offset

    def _end_of_root(self) -> int:
        if not self.pairs:
            return self.root.end - self.root.flow
        last = self.root.pairs[-1][1]
        return end_of(self.text, last) if self.root.flow else self._below(last)

    def _next_line(self, offset: int) -> int:
        return self.text.find("\n", offset) + 1 or len(self.text)


def _flow(fields: dict[str, str]) -> str:
    return "{" + ", ".join(f"{name}: {emit.quote(value)}" for name, value in fields.items()) + "}"


def _comment_lines(comments: Iterable[str], margin: int) -> str:
    return "".join(f"{' ' * margin}# {comment}".rstrip() + "\n" for comment in comments)
