"""Builtins, and the methods of strings, lists and dicts, that programs use to build parsers."""

from skillsmith.interfaces.python.operations import escape, items, strings
from skillsmith.interfaces.python.trace import Call
from skillsmith.interfaces.python.values import CONSTANTS, MAX_ITEMS, MORE, UNKNOWN, Argv

_TEXT_METHODS = {
    "lower", "upper", "strip", "lstrip", "rstrip", "replace", "split", "removeprefix",
    "removesuffix", "startswith", "endswith", "title", "capitalize",
}  # fmt: skip
# These only read what they are given.
_HARMLESS = {
    "print", "isinstance", "repr", "type", "hasattr", "id", "bool", "any", "all", "min", "max",
    "sum", "callable", "int", "float", "len", "SystemExit", "sys.exit", "json.dumps",
    "argcomplete.autocomplete", "vars",
}  # fmt: skip
_ITERATES = {"list", "tuple", "set", "frozenset", "sorted", "reversed", "enumerate", "zip"}
_READERS = {"index", "count", "sort", "reverse"}
_MAX_TEXT = 1000


def builtin(name: str, call: Call) -> object:
    """The result of a builtin, or NotImplemented for one that we do not simulate."""
    first = call.args[0] if call.args else ()
    if name in _HARMLESS:
        call.trace.counts_argv |= name == "len" and isinstance(first, Argv)
        return UNKNOWN
    if call.vague_args or call.vague_keywords:
        return NotImplemented
    if name in ("list", "tuple") and isinstance(first, Argv):
        return first
    if name == "str":
        return str(first) if isinstance(first, CONSTANTS) else UNKNOWN
    if name == "dict" and isinstance(source := first if call.args else {}, dict):
        return source | call.keywords
    if name == "dict.fromkeys" and (keys := strings(first)) and list(keys) == items(first):
        return dict.fromkeys(keys, call.get("value", 1))
    if name == "range":
        return _range(call.args)
    return _sequence(name, call.args) if name in _ITERATES else NotImplemented


def _sequence(name: str, args: list[object]) -> object:
    lists = [parts for value in args if (parts := items(value)) is not None]
    if not lists or len(lists) < len(args):
        return NotImplemented
    if name == "sorted" and all(isinstance(item, str) for item in lists[0]):
        return sorted(map(str, lists[0]))
    if name == "reversed":
        return lists[0][::-1]
    if name == "enumerate":
        return [(UNKNOWN, item) for item in lists[0]]
    return list(zip(*lists, strict=False)) if name == "zip" else lists[0]


def _range(args: list[object]) -> object:
    match [0, *args] if len(args) == 1 else args:
        case [int(start), int(stop)] if stop - start <= 200:
            return tuple(range(start, stop))
    return UNKNOWN


def text_method(text: str, name: str, call: Call) -> object:
    if name == "format" and len(call.args) == 1 and text.count("{") == text.count("{}") == 1:
        return text.replace("{}", call.args[0]) if isinstance(call.args[0], str) else UNKNOWN
    if name not in _TEXT_METHODS or call.keywords or call.vague_args:
        return UNKNOWN
    if not all(isinstance(one, str) and len(one) < _MAX_TEXT for one in (text, *call.args)):
        return UNKNOWN
    try:
        return getattr(text, name)(*call.args)
    except (TypeError, ValueError):
        return UNKNOWN


def list_method(owner: list[object], name: str, call: Call) -> object:
    if name in _READERS:
        return UNKNOWN
    if name == "copy":
        return list(owner)
    call.trace.effects += 1
    if len(call.args) == 1 and not call.trace.doubt and len(owner) < MAX_ITEMS:
        added = call.args if name in ("append", "add") else items(call.args[0])
        if name in ("append", "add", "extend", "update") and added is not None:
            owner.extend(added)
            return None
    escape((owner, *call.args))
    return UNKNOWN


def dict_method(owner: dict[object, object], name: str, call: Call) -> object:
    if name == "copy":
        return dict(owner)
    if name in ("keys", "values", "items") and MORE not in owner:
        return list(getattr(owner, name)())
    if name == "get" and call.args:
        if isinstance(key := call.args[0], CONSTANTS) and MORE not in owner:
            return owner.get(key, call.get("default", 1))
        escape(tuple(owner.values()))
        return UNKNOWN
    call.trace.effects += 1
    escape((owner, *call.args, *call.keywords.values()))
    return UNKNOWN


def add(left: object, right: object) -> object:
    """`left + right`, or `left | right` for collections."""
    if isinstance(left, str) and isinstance(right, str):
        return left + right if len(left) + len(right) < _MAX_TEXT else UNKNOWN
    if isinstance(left, list | tuple) and isinstance(right, list | tuple):
        joined = [*left, *right]
        if len(joined) < MAX_ITEMS and left != [] and right != []:
            return joined
    if isinstance(left, dict) and isinstance(right, dict) and left and right:
        return left | right
    escape((left, right))
    return UNKNOWN
