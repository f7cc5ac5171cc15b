"""Values in a folder's JSON files and frontmatter. Each knows its keys, and so its place."""

import json
import re
from collections.abc import Iterator
from typing import Any, NamedTuple

from skillsmith.core.finding import Fix, Hit, Level
from skillsmith.core.location import Location
from skillsmith.parsing.frontmatter import Frontmatter, read_frontmatter
from skillsmith.parsing.yaml.nodes import Mapping, Node, Sequence, to_data
from skillsmith.parsing.yaml.parse import YamlError, parse
from skillsmith.subjects.folder import Folder


class FileValue(NamedTuple):
    """An absent value has the data None."""

    folder: Folder
    file: str
    data: Any = None
    keys: tuple[str | int, ...] = ()

    def get(self, *keys: str) -> "FileValue":
        data = self.data
        for key in keys:
            data = data.get(key) if isinstance(data, dict) else None
        return FileValue(self.folder, self.file, data, (*self.keys, *keys))

    def has(self, key: str) -> bool:
        return isinstance(self.data, dict) and key in self.data

    def items(self) -> Iterator["FileValue"]:
        for index, data in enumerate(self.data if isinstance(self.data, list) else ()):
            yield FileValue(self.folder, self.file, data, (*self.keys, index))

    def members(self) -> Iterator[tuple[str, "FileValue"]]:
        yield from ((key, self.get(key)) for key in self.data) if self.is_object else ()

    def one_or_many(self) -> list["FileValue"]:
        return list(self.items()) if isinstance(self.data, list) else [self]

    @property
    def is_object(self) -> bool:
        return isinstance(self.data, dict)

    @property
    def text(self) -> str:
        """Empty for anything but a string."""
        return self.data if isinstance(self.data, str) else ""

    def place(self, of_key: bool = False) -> Location:
        """An absent value lies where its nearest owner does."""
        node = _nodes(self.folder, self.file) if self.keys else None
        name: Node | None = None
        for key in self.keys:
            if isinstance(node, Sequence) and isinstance(key, int):
                name, node = None, node.items[key]
            elif isinstance(node, Mapping):
                pairs = (pair for pair in reversed(node.pairs) if pair[0].text == key)
                name, node = next(pairs, (None, node))
        node = name if of_key and name else node
        return self.folder.at(self.file, node.start if node else 0)

    def hit(self, message: str, severity: Level | None = None, fix: Fix | None = None) -> Hit:
        return Hit(self.place(), message, severity, fix)

    def key_hit(self, message: str, severity: Level | None = None) -> Hit:
        return Hit(self.place(of_key=True), message, severity)

    def rewritten(self, text: str) -> Fix | None:
        """The repair that gives a JSON string another text."""
        old, new = (json.dumps(one, ensure_ascii=False) for one in (self.data, text))
        place = self.place()
        line = (self.folder.text(self.file) or "").split("\n")[place.line - 1]
        return Fix("replace", place, old, new) if line.startswith(old, place.column - 1) else None

    def __str__(self) -> str:
        steps = (f"[{key}]" if isinstance(key, int) else f".{key}" for key in self.keys)
        return "".join(steps).lstrip(".") or self.file.rpartition("/")[2]


def read_json(folder: Folder, name: str) -> FileValue | Hit:
    """The top-level object, or the fault that stands in its way."""
    return folder.remember((FileValue, name), lambda: _read_json(FileValue(folder, name)))


def json_value(folder: Folder, name: str) -> FileValue:
    """Absent if the file holds no object."""
    top = read_json(folder, name)
    return FileValue(folder, name) if isinstance(top, Hit) else top


def frontmatter_of(folder: Folder, name: str) -> Frontmatter:
    return folder.remember((Frontmatter, name), lambda: read_frontmatter(folder.text(name) or ""))


def frontmatter_value(folder: Folder, name: str) -> FileValue:
    root = frontmatter_of(folder, name).root
    return FileValue(folder, name, to_data(root) if root else None)


def _read_json(file: FileValue) -> FileValue | Hit:
    folder = file.folder
    decoded = folder.decoded(file.file)
    if decoded is None:
        return file.hit(f"{file} {folder.why_unreadable(file.file)}", "warning")
    if decoded.encoding:
        return file.hit(f"{file} is saved in {decoded.encoding}; save it as UTF-8", "warning")
    try:
        top = file._replace(data=json.loads(decoded.text, parse_int=float))
    except json.JSONDecodeError as error:
        return Hit(folder.at(file.file, error.pos), f"{file} is not JSON: {error.msg}")
    except RecursionError:
        return file.hit(f"{file} is nested too deeply to read", "warning")
    return top if top.is_object else file.hit(f"{file} must hold an object")


def _nodes(folder: Folder, name: str) -> Node | None:
    if not name.endswith(".json"):
        return frontmatter_of(folder, name).root
    return folder.remember((Mapping, name), lambda: _json_nodes(folder.text(name) or ""))


def _json_nodes(text: str) -> Node | None:
    """JSON is YAML, and only that parser keeps positions."""
    try:
        return parse(re.sub("[\t\x7f-\x9f\u2028\u2029]", " ", text)).root
    except YamlError:
        return None
