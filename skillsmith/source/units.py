"""Collects a source's translatable units while its parts are read."""

from collections.abc import Collection
from pathlib import Path

from skillsmith.core.errors import SourceError
from skillsmith.core.location import Location
from skillsmith.parsing.yaml.nodes import Node, Scalar
from skillsmith.source import prose
from skillsmith.source.model import Export, Unit
from skillsmith.source.reader import Fields, Reader
from skillsmith.workspace.textfile import read_text


class Units:
    def __init__(self, reader: Reader, lang: str, names: Collection[str] | None) -> None:
        """`names` are the params and words that prose may use; None in a verbatim source."""
        self.reader = reader
        self.lang = lang
        self.names = names
        self.by_id: dict[str, Unit] = {}

    def text(self, unit_id: str, node: Node, *, may_be_empty: bool = False) -> Unit:
        text = self.reader.prose(node, unit_id, may_be_empty=may_be_empty)
        if self.names is None and isinstance(node, Scalar) and node.style:
            text = node.text
        if self.names is not None and "{" in text:
            for piece, message in prose.mistakes(text, self.names):
                offset = self.reader.text.find(piece, node.start, node.end)
                self.reader.report(offset if offset >= 0 else node, message)
        where = self.reader.at(node)
        return self.add(Unit(unit_id, text, self.lang, where, self.names is not None), node)

    def optional(self, unit_id: str, found: Fields, key: str) -> Unit | None:
        return self.text(unit_id, found[key]) if key in found else None

    def export(self, unit_id: str, found: Fields, *, may_be_empty: bool = False) -> Export:
        node = found.get("export")
        if isinstance(node, Scalar) and node.legacy_type == "boolean":
            return None if self.reader.flag(found, "export") else False
        return self.text(unit_id, node, may_be_empty=may_be_empty) if node else None

    def file(self, unit_id: str, node: Node, path: Path | None) -> Unit:
        text = ""
        try:
            text = read_text(path) if path else ""
        except SourceError as error:
            self.reader.problems += error.problems
        where = Location(str(path)) if path else self.reader.at(node)
        return self.add(Unit(unit_id, text, self.lang, where, templated=False, file=path), node)

    def named_file(self, unit_id: str, node: Node) -> Unit:
        name = self.reader.prose(node, unit_id)
        path = self.reader.inside(node, name, self.reader.path.parent) if name else None
        return self.file(unit_id, node, path)

    def add(self, unit: Unit, node: Node) -> Unit:
        if (other := self.by_id.get(unit.id)) is not None:
            message = f"duplicate id {unit.id}; the first is at {other.location}"
            self.reader.report_key(node, message)
        elif unit.text.strip():
            self.by_id[unit.id] = unit
        return unit
