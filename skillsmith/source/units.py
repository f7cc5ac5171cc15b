"""Collects a source's translatable units while its parts are read."""

from collections.abc import Collection
from pathlib import Path

from skillsmith.core.errors import SourceError
from skillsmith.core.location import Location, display_path
from skillsmith.parsing.yaml.nodes import Node, Scalar
from skillsmith.source import prose
from skillsmith.source.folders import source_names
from skillsmith.source.model import Export, Unit, Value
from skillsmith.source.reader import Fields, Reader
from skillsmith.workspace.textfile import read_text


class Units:
    def __init__(
        self, reader: Reader, sources: Path, lang: str, names: Collection[str] | None
    ) -> None:
        """`names` are the params and words that prose may use; None in a verbatim source."""
        self.reader = reader
        self.sources = sources
        self.lang = lang
        self.names = names
        self.by_id: dict[str, Unit] = {}
        self.declared: Collection[str] = ()
        """The names that a shared section's own defaults yield to."""
        self._users: tuple[str, ...] = ()
        self._owner = reader.path
        """The skill.yaml that is being read, even while `reader` is that of a shared file."""
        self._prefix = ""
        self._bound: tuple[tuple[str, Value], ...] = ()

    def shared(
        self, reader: Reader, lang: str, prefix: str, bound: dict[str, Value] | None = None
    ) -> "Units":
        """Collects a shared file's units along with these, under ids that start with `prefix`."""
        values = dict(self._bound) | (bound or {})
        inner = Units(reader, self.sources, lang, {*(self.names or ()), *values})
        inner.by_id, inner.declared = self.by_id, {*self.declared, *values}
        inner._users, inner._owner = (*self._users, reader.path.stem), self._owner
        inner._prefix, inner._bound = self._prefix + prefix, tuple(values.items())
        return inner

    @property
    def inside(self) -> tuple[str, ...]:
        """The shared files that are being read, the outermost first."""
        return self._users

    def unit(self, key: str, text: str, where: Location, file: Path | None = None) -> Unit:
        templated = self.names is not None and file is None
        if not self._users:
            return Unit(key, text, self.lang, where, templated, file)
        # A shared rule's keys are `rule` and `rule.why`, and its prefix ends in the rule's id.
        unit_id = self._prefix + (key if self._prefix.endswith(".") else key.removeprefix("rule"))
        shared = (self._users[-1], key)
        return Unit(unit_id, text, self.lang, where, templated, file, shared, self._bound)

    def checked(self, what: str, node: Node, *, may_be_empty: bool = False) -> str:
        """Prose whose params are known."""
        text = self.reader.prose(node, what, may_be_empty=may_be_empty)
        if self.names is not None and "{" in text:
            self.check_names(text, node, self.names)
        return text

    def check_names(self, text: str, node: Node, names: Collection[str]) -> None:
        if any(name.startswith(prose.SIBLING) for name in prose.names(text)):
            names = {*names, *(prose.SIBLING + name for name in source_names(self.sources))}
        for piece, message in prose.mistakes(text, names):
            if self._users and prose.names(piece):
                fault, semicolon, advice = message.partition(";")
                user = f"where {display_path(self._owner)} uses {self._users[0]}"
                message = f"{fault} {user}{semicolon}{advice}"
            offset = self.reader.text.find(piece, node.start, node.end)
            self.reader.report(offset if offset >= 0 else node, message)

    def text(self, key: str, node: Node, *, may_be_empty: bool = False) -> Unit:
        text = self.checked(key, node, may_be_empty=may_be_empty)
        is_imported = self.names is None or key == "description"
        if is_imported and isinstance(node, Scalar) and node.style:
            text = node.text
        return self.add(self.unit(key, text, self.reader.at(node)), node)

    def optional(self, unit_id: str, found: Fields, key: str) -> Unit | None:
        return self.text(unit_id, found[key]) if key in found else None

    def export(self, unit_id: str, found: Fields, *, may_be_empty: bool = False) -> Export:
        node = found.get("export")
        if isinstance(node, Scalar) and node.legacy_type == "boolean":
            return None if self.reader.flag(found, "export") else False
        return self.text(unit_id, node, may_be_empty=may_be_empty) if node else None

    def read(self, path: Path | None) -> str:
        try:
            return read_text(path) if path else ""
        except SourceError as error:
            self.reader.problems += error.problems
            return ""

    def file(self, unit_id: str, node: Node, path: Path | None) -> Unit:
        where = Location(str(path)) if path else self.reader.at(node)
        return self.add(self.unit(unit_id, self.read(path), where, path), node)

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
