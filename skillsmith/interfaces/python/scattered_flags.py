"""The flags that a module declares, whichever library and parser they are for."""

import ast
from collections.abc import Iterator

from skillsmith.core.patterns import pattern
from skillsmith.interfaces.model import Option, Position

_DECLARES = pattern(r"(?i)arg|opt|flag|switch")
_FLAG = pattern(r"--?[A-Za-z][\w-]*")
_ACTIONS_WITH_A_VALUE = ("store", "append", "extend")
_SIGNS_OF_A_VALUE = frozenset({"type", "metavar", "choices", "nargs"})


def scattered_flags(path: str, tree: ast.Module) -> Iterator[Option]:
    """One that is not `counted` may or may not take a value."""
    for call in ast.walk(tree):
        if not isinstance(call, ast.Call) or not (names := _names(call)):
            continue
        callee = ast.unparse(call.func).rpartition(".")[2]
        if not _DECLARES.search(callee):
            continue
        given = {keyword.arg: keyword.value for keyword in call.keywords}
        action = getattr(given.get("action"), "value", None)
        is_plain = callee in ("add_argument", "add_option") and not given.keys() & {"action", None}
        takes = (
            is_plain or action in _ACTIONS_WITH_A_VALUE or not _SIGNS_OF_A_VALUE.isdisjoint(given)
        )
        # A type may convert the value before it is compared.
        choices = _strings(given.get("choices")) if "type" not in given else ()
        place = Position(path, call.lineno, call.col_offset + 1)
        yield Option(names, place, 1, 1, takes, choices or None, ignore_case=True, separator=",")


def _names(call: ast.Call) -> tuple[str, ...]:
    words = (word for one in call.args for word in _strings(one) or _strings(ast.List([one])))
    return tuple(word for word in words if _FLAG.fullmatch(word))


def _strings(node: ast.expr | None) -> tuple[str, ...]:
    """Empty unless it is a list that holds nothing but constant strings."""
    items = node.elts if isinstance(node, ast.List | ast.Tuple | ast.Set) else []
    found = [one.value for one in items if isinstance(one, ast.Constant)]
    strings = tuple(value for value in found if isinstance(value, str))
    return strings if len(strings) == len(items) else ()
