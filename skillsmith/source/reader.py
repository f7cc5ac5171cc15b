"""Reads one YAML file of a source, collecting mistakes instead of stopping at the first."""

import os
import re
from bisect import bisect_right
from collections.abc import Collection
from itertools import accumulate
from pathlib import Path

from skillsmith.core.errors import Problem, SourceError
from skillsmith.core.location import Location
from skillsmith.core.suggest import hint
from skillsmith.core.tokens import is_cjk
from skillsmith.parsing.yaml.nodes import (
    Mapping,
    Node,
    Scalar,
    Sequence,
    describe,
    find,
    is_null,
    to_data,
)
from skillsmith.parsing.yaml.parse import YamlError, parse
from skillsmith.source import keys
from skillsmith.source.model import FORMAT
from skillsmith.workspace.textfile import read_text

Fields = dict[str, Node]

_COMMENT = re.compile(r"([ \t]+)#(.*)")
_NEXT_LINE_COMMENT = re.compile(r"[ \t]*\n( +)#[^\s#]")
_LINE_BREAK = re.compile(r"([^\x00-\x7f])[ \t]*\n[ \t]*(?=(\S))")
_ODD_SPACE = re.compile(r"^ *(?:[\w./-]+:)?[\u00a0\u3000]", re.M)
_MOST_SPACES_TRIED = 5
_CONTROL = re.compile("[\x00-\x08\x0b-\x1f\x7f]")


class Reader:
    def __init__(self, path: Path, problems: list[Problem], text: str | None = None) -> None:
        self.path = path
        self.problems = problems
        self.text = ""
        self.root: Node | None = None
        self.broken = True
        self._line_starts = [0]
        self._keys: dict[int, Scalar] = {}
        try:
            self.text = read_text(path) if text is None else text
            self._line_starts += accumulate(len(line) + 1 for line in self.text.split("\n")[:-1])
            self.root = parse(self.text).root
            self.broken = False
        except SourceError as error:
            problems += error.problems
        except YamlError as error:
            if space := _space_to_blame(self.text, error):
                message = "not valid YAML: this is a no-break space; type a plain one"
                self.report(space.end() - 1, message)
            else:
                self.report(error.offset, f"not valid YAML: {_explain(str(error))}")

    def at(self, place: Node | int | None) -> Location:
        offset = place if isinstance(place, int) else place.start if place else 0
        line = bisect_right(self._line_starts, offset)
        return Location(str(self.path), line, offset - self._line_starts[line - 1] + 1)

    def key_of(self, value: Node | None) -> Node | None:
        """The key under which a value was read: a better place for most messages."""
        return self._keys.get(id(value), value)

    def report(self, place: Node | int | None, message: str) -> None:
        self.problems.append(Problem(self.at(place), message))

    def report_at(self, place: Location, message: str) -> None:
        self.problems.append(Problem(place, message))

    def report_key(self, value: Node | None, message: str) -> None:
        self.report(self.key_of(value), message)

    def fields(
        self, node: Node | None, what: str, allowed: Collection[str] | None = None
    ) -> Fields:
        """A mapping's values by key. Unknown and duplicate keys are reported and left out."""
        if node is None or is_null(node):
            return {}
        if not isinstance(node, Mapping):
            message = f"{what} must be a mapping of keys to values, not {describe(node)}"
            if _ODD_SPACE.match(self.text[node.start : node.end]):
                message += "; a no-break space follows the colon, so type a plain one"
            self.report(node, message)
            return {}
        found: Fields = {}
        for index, (key, value) in enumerate(node.pairs):
            if key.text in found:
                first = self.at(self.key_of(found[key.text])).line
                message = f"duplicate key {key.text} in {what}; the first is on line {first}"
                self.report(key, message)
            elif node.flow and index and _is_cut_by_comma(node.pairs[index - 1][1], key, value):
                self.report(key, f"the comma cuts the text before '{key.text}'; put it in quotes")
            elif allowed is not None and key.text not in allowed:
                self.report(key, f"unknown key {key.text} in {what}{hint(key.text, allowed)}")
            else:
                found[key.text] = value
                self._keys[id(value)] = key
        return found

    def named(self, node: Node | None, what: str, pattern: str = keys.ID) -> Fields:
        """Like `fields`, where the author chooses the keys."""
        found = self.fields(node, what)
        for name in [name for name in found if not re.fullmatch(pattern, name)]:
            signs = "- and _" if pattern == keys.ID else "_"
            message = f"'{name}' cannot be an id in {what}; use ASCII letters, digits, {signs}"
            self.report_key(found.pop(name), message)
        return found

    def require(self, found: Fields, owner: Node | None, what: str, *names: str) -> None:
        if not isinstance(owner, Mapping) and not is_null(owner):
            return
        written = [key.text for key, _ in owner.pairs] if isinstance(owner, Mapping) else []
        for name in names:
            misspelt = any(hint(key, [name]).endswith("?") for key in written if key not in found)
            if name not in found and not misspelt:
                self.report_key(owner, f"{what} needs the key {name}")

    def prose(self, node: Node, what: str, *, may_be_empty: bool = False) -> str:
        """Text as its author meant it, whatever type YAML would give it."""
        if not isinstance(node, Scalar):
            advice = "put it in quotes" if node.flow else "a colon inside text needs quotes"
            self.report(node, f"{what} must be text, but YAML reads {describe(node)}; {advice}")
            return ""
        text = node.text if node.style == "|" else self._unfolded(node)
        if node.style and text.isprintable() and text.strip():  # most text, and never faulty
            return text.rstrip()
        if self._is_cut_by_comment(node):
            self.report(node.end + 1, f"YAML drops {what} from ' #' onward; put the text in quotes")
        elif not node.style and self.text[node.start : node.start + 1] in ("!", "&"):
            self.report(node, f"YAML drops the first word of {what}; put the text in quotes")
        elif not text.strip() and not may_be_empty:
            self.report_key(node, f"{what} is empty; text that starts with # needs quotes")
        elif is_null(node) and not may_be_empty:
            self.report(node, f"YAML reads {what} as empty; delete its key, or quote the text")
        elif control := _CONTROL.search(text):
            advice = "a backslash in double quotes starts an escape, so use single quotes"
            code = f"U+{ord(control[0]):04X}"
            self.report(node, f"{what} holds the control character {code}; {advice}")
        return text.rstrip().lstrip("\n")

    def _is_cut_by_comment(self, node: Scalar) -> bool:
        if node.style:
            return False
        if below := _NEXT_LINE_COMMENT.match(self.text, node.end):
            # Indented past its key, a line such as `#4 first.` was meant to continue the text.
            return " " in node.text and len(below[1]) >= self.at(self.key_of(node)).column
        comment = _COMMENT.match(self.text, node.end)
        if comment is None:
            return False
        return comment[2][:1].strip() != "" or (len(comment[1]) < 2 and " " in node.text)

    def _unfolded(self, node: Scalar) -> str:
        """Remove the spaces that YAML inserts at line breaks in Chinese or Japanese text."""
        text = node.text
        if text.isascii() or self.text.find("\n", node.start, node.end) < 0:
            return text
        for found in _LINE_BREAK.finditer(self.text, node.start, node.end):
            if is_cjk(found[1]) and is_cjk(found[2]):
                text = text.replace(f"{found[1]} {found[2]}", found[1] + found[2], 1)
        return text

    def flag(self, found: Fields, key: str, default: bool = False) -> bool:
        node = found.get(key)
        if node is None:
            return default
        if isinstance(node, Scalar) and node.legacy_type == "boolean":
            return node.text.lower() in ("true", "yes", "on")
        self.report(node, f"{key} must be true or false")
        return default

    def whole_number(self, node: Node, what: str, least: int, most: int) -> int | None:
        is_number = isinstance(node, Scalar) and node.type == "integer"
        if is_number and least <= (number := int(to_data(node))) <= most:
            return number
        self.report(node, f"{what} must be a whole number from {least} to {most}")
        return None

    def items(self, node: Node | None) -> tuple[Node, ...]:
        """A list's items; a single value counts as a list of one."""
        if node is None or is_null(node):
            return ()
        return node.items if isinstance(node, Sequence) else (node,)

    def check_format(self) -> bool:
        node = find(self.root, "format")
        if node is None or (isinstance(node, Scalar) and node.text == str(FORMAT)):
            return True
        if isinstance(node, Scalar) and re.fullmatch("[1-9][0-9]*", node.text):
            fault = f"this file has format {node.text}, and this skillsmith reads format {FORMAT}"
            self.report(node, f"{fault}; upgrade skillsmith")
        else:
            self.report(node, f"format must be {FORMAT}")
        return False

    def language(self, node: Node | None, default: str) -> str:
        tag = self.prose(node, "lang") if node else default
        if node and tag and not re.fullmatch(keys.LANGUAGE, tag):
            self.report(node, f"'{tag}' is no language tag; write one such as en, zh or pt-BR")
            return default
        return tag or default

    def inside(self, node: Node | None, name: str, folder: Path) -> Path | None:
        """The path, if it exists and stays inside `folder` after resolving `..` and symlinks."""
        path = folder / name
        if "\\" in name or "\0" in name:
            self.report(node, f"{name} has a backslash; write paths with /")
        elif _leaves(folder, name):
            self.report(node, f"{name} leaves the source folder; keep the file inside it")
        elif os.path.islink(path) and not os.path.exists(path):
            self.report(node, f"{name} is a dangling symlink")
        elif not os.path.exists(path):
            others = (other.relative_to(folder).as_posix() for other in folder.rglob("*"))
            self.report(node, f"{name} does not exist in {folder.name}/{hint(name, others)}")
        else:
            return path
        return None


def _space_to_blame(text: str, error: YamlError) -> re.Match[str] | None:
    """The no-break space, after a key or in an indent, without which the error would be gone."""
    line_end = text.find("\n", error.offset) + 1 or len(text)
    for space in reversed(list(_ODD_SPACE.finditer(text, 0, line_end))[-_MOST_SPACES_TRIED:]):
        rest = text[space.end() :]
        mended = text[: space.end() - 1] + " " + rest.lstrip("\u00a0\u3000").rjust(len(rest))
        try:
            parse(mended)
        except YamlError as later:
            if later.offset < line_end:
                continue
        return space
    return None


def _leaves(folder: Path, name: str) -> bool:
    home = os.path.join(os.path.realpath(folder), "")
    return not os.path.realpath(os.path.join(folder, name)).startswith(home)


def _is_cut_by_comma(previous: Node, key: Scalar, value: Node) -> bool:
    no_value = isinstance(value, Scalar) and not value.text and not value.style
    after_text = isinstance(previous, Scalar) and not previous.style and previous.text != ""
    return no_value and after_text and not key.style


def _explain(reason: str) -> str:
    if "mapping values are not allowed" in reason:
        return "text with a colon and a space needs quotes, or the indentation is off"
    if "'\\t'" in reason:
        return "indent with spaces, not tabs"
    if "'`'" in reason:
        return "text that starts with ` needs quotes, and a code fence must go"
    if "cannot start any token" in reason or "expected <block end>, but found '<scalar>'" in reason:
        return f"{reason}; put the whole text in quotes"
    return reason
