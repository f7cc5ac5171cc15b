"""What an expression can stand for while we trace a program.

Constants, tuples, lists and dicts stand for themselves. A list or dict that may hold more than we
saw has MORE as an item or key.
"""

from __future__ import annotations

import ast
from dataclasses import dataclass, field
from types import UnionType

from skillsmith.interfaces.model import Option, Position

UNKNOWN = object()
MORE = object()
CONSTANTS = (str, int, float, type(None))
MAX_ITEMS = 2000
PASSED_ON = "passes its parser to code that skillsmith cannot follow"
_FILLS = ("append", "extend", "insert", "add", "update", "setdefault")


@dataclass(frozen=True)
class External:
    """Something imported from code that we cannot read, or a builtin."""

    name: str


@dataclass(frozen=True)
class Argv:
    """`sys.argv[start:]`."""

    start: int


@dataclass(eq=False)
class Scope:
    module: Module
    parent: Scope | None = None
    names: dict[str, object] = field(default_factory=dict)
    outer: set[str] = field(default_factory=set)
    """Names declared `global` or `nonlocal`."""

    def find(self, name: str) -> object:
        scope: Scope | None = self
        while scope is not None:
            if name in scope.names:
                return scope.names[name]
            scope = scope.parent
        return External(name)


class Module:
    def __init__(self, path: str, text: str, tree: ast.Module | None) -> None:
        self.path = path
        self.text = text
        self.tree = tree
        self.scope = Scope(self)
        self._lines = None if text.isascii() else text.split("\n")

    def place(self, node: ast.expr | ast.stmt | ast.arg) -> Position:
        column = node.col_offset
        if self._lines and node.lineno <= len(self._lines):
            line = self._lines[node.lineno - 1].encode(errors="replace")
            column = len(line[:column].decode(errors="ignore"))
        return Position(self.path, node.lineno, column + 1)


@dataclass(eq=False)
class Function:
    node: ast.FunctionDef | ast.AsyncFunctionDef | ast.Lambda
    scope: Scope
    name: str
    """Empty when it is computed."""
    binding: str = "instance"
    """Or "staticmethod", "classmethod" or "property"."""
    parameters: list[Option] = field(default_factory=list)
    """What click's decorators have attached."""
    opaque: str = ""
    """Why it may have more parameters than we saw, as the reason of a `Gap`."""
    wrapped: Function | None = None

    @property
    def place(self) -> Position:
        original = self.wrapped or self
        return original.scope.module.place(original.node)


@dataclass(eq=False)
class Class:
    name: str
    bases: list[object]
    names: dict[str, object]

    def find(self, name: str) -> object:
        if name in self.names:
            return self.names[name]
        for base in self.bases:
            if isinstance(base, Class) and (found := base.find(name)) is not UNKNOWN:
                return found
        return UNKNOWN

    def foreign_bases(self) -> list[str]:
        found = []
        for base in self.bases:
            if isinstance(base, Class):
                found += base.foreign_bases()
            else:
                found.append(base.name if isinstance(base, External) else "?")
        return found

    def defined(self) -> set[str]:
        """The names that this class and its readable bases define."""
        return set(self.names).union(*(b.defined() for b in self.bases if isinstance(b, Class)))

    def members(self) -> list[Instance] | None:
        """The members, if this is an enumeration."""
        if not any(base.startswith("enum.") for base in self.foreign_bases()):
            return None
        return [value for value in self.names.values() if isinstance(value, Instance)]


@dataclass(eq=False)
class Instance:
    of: Class
    names: dict[str, object] = field(default_factory=dict)


@dataclass(frozen=True)
class Method:
    owner: object
    name: str
    function: Function | None = None


class Tracked:
    """An object whose state we follow only as long as no unread code has access to it."""

    def escape(self, reason: str) -> None:
        """Code that we cannot read may now change this object."""


def items(value: object) -> list[object] | None:
    """What iterating over `value` yields, if we know it all."""
    if isinstance(value, tuple):
        return list(value)
    if isinstance(value, list | dict):
        # An empty one is probably a registry that is filled in a way we did not follow.
        return None if not value or MORE in value else list(value)
    if isinstance(value, Class) and (members := value.members()):
        return list(members)
    return None


def strings(value: object) -> tuple[str, ...] | None:
    """The items of `value` as a user would type them, if all are known."""
    found = items(value)
    if found is None or not all(type(item) in (str, int) for item in found):
        return None
    return tuple(map(str, found))


def shown(value: object) -> str | None:
    """A default as a user would type it."""
    return str(value) if type(value) in (str, int, float) else None


def truth(value: object) -> bool | None:
    if isinstance(value, (*CONSTANTS, tuple)):
        return bool(value)
    if isinstance(value, Tracked | Function | Class):
        return True
    return True if isinstance(value, list | dict) and items(value) else None


def merge(first: object, second: object) -> object:
    """The value of something that is either `first` or `second`."""
    if first is second:
        return first
    if isinstance(first, (*CONSTANTS, External, Argv)) and first == second:
        return first
    for one, other in ((first, second), (second, first)):
        if isinstance(one, Argv) and other is None:
            return one
        # As in `parse_args(sys.argv[1:] or ["--help"])`.
        if (one is None or isinstance(one, Argv)) and strings(other) in (("-h",), ("--help",)):
            return one
    escape((first, second), "chooses its parser at run time")
    return UNKNOWN


def _reached_by(function: Function) -> list[object]:
    """The models that `function` would pass on if it were called, and the tables it would fill."""
    names: list[tuple[ast.expr, type | UnionType]] = []
    for node in ast.walk(function.node):
        if isinstance(node, ast.Call):
            given = (*node.args, *(keyword.value for keyword in node.keywords))
            names += [(one, Tracked) for one in given]
            if isinstance(node.func, ast.Attribute) and node.func.attr in _FILLS:
                names.append((node.func.value, list | dict))
        elif isinstance(node, ast.Subscript) and isinstance(node.ctx, ast.Store):
            names.append((node.value, list | dict))
    values = ((function.scope.find(getattr(node, "id", "")), kind) for node, kind in names)
    return [value for value, kind in values if isinstance(value, kind)]


def escape(value: object, reason: str = PASSED_ON) -> None:
    """Mark `value` and its contents as incomplete, since unread code may now change them."""
    pending, seen = [value], set()
    while pending:
        value = pending.pop()
        if value is UNKNOWN or isinstance(value, CONSTANTS) or id(value) in seen:
            continue
        seen.add(id(value))
        if isinstance(value, Tracked):
            value.escape(reason)
        elif isinstance(value, Function):
            pending.extend([] if value.opaque else _reached_by(value))
            value.opaque = value.opaque or reason
        elif isinstance(value, Method):
            pending.append(value.owner)
        elif isinstance(value, Instance):
            pending.extend(value.names.values())
        elif isinstance(value, tuple):
            pending.extend(value)
        elif isinstance(value, list) and MORE not in value:
            pending.extend(value)
            value.append(MORE)
        elif isinstance(value, dict) and MORE not in value:
            pending.extend(value.values())
            value[MORE] = UNKNOWN
