"""What we can tell about a traced value, and what we forget when unread code gets hold of it."""

import ast
from types import UnionType

from skillsmith.interfaces.python.definitions import Class, Function, Instance, Method
from skillsmith.interfaces.python.values import CONSTANTS, MORE, UNKNOWN, Argv, External

PASSED_ON = "passes its parser to code that skillsmith cannot follow"
_FILLS = ("append", "extend", "insert", "add", "update", "setdefault")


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
