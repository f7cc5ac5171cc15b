"""A YAML document as written: every scalar keeps its text, and duplicate keys stay."""

from typing import Any, NamedTuple

from skillsmith.core.patterns import pattern

_CORE = pattern(
    r"(?P<null>|~|null|Null|NULL)"
    r"|(?P<boolean>true|True|TRUE|false|False|FALSE)"
    r"|(?P<integer>[-+]?[0-9]+|0o[0-7]+|0x[0-9a-fA-F]+)"
    r"|(?P<number>[-+]?(?:\.[0-9]+|[0-9]+(?:\.[0-9]*)?)(?:[eE][-+]?[0-9]+)?"
    r"|[-+]?\.(?:inf|Inf|INF)|\.(?:nan|NaN|NAN))"
)
_LEGACY = pattern(
    r"(?P<boolean>yes|Yes|YES|no|No|NO|on|On|ON|off|Off|OFF)"
    r"|(?P<date>[0-9]{4}-[0-9]{2}-[0-9]{2}"
    r"(?:(?:[Tt]|[ \t]+)[0-9]{1,2}:[0-9]{2}:[0-9]{2}[-+:.0-9Z \t]*)?)"
    r"|(?P<number>[-+]?(?:[1-9][0-9_]*(?::[0-5]?[0-9])+|[0-9][0-9_]*(?:\.[0-9_]*)?|0b[01_]+))"
)
_LONGEST_NUMBER = 400


class Scalar(NamedTuple):
    text: str
    start: int
    end: int
    style: str = ""
    """Empty when unquoted; otherwise a quote, `|` or `>`."""

    @property
    def _may_be_typed(self) -> bool:
        """A quick check: no word longer than `false` can be anything but a string."""
        is_prose = self.text[:1].isalpha() and len(self.text) > len("false")
        return not (self.style or is_prose or len(self.text) > _LONGEST_NUMBER)

    @property
    def type(self) -> str:
        """Its type in YAML 1.2: string, null, boolean, integer or number."""
        typed = self._may_be_typed and _CORE.fullmatch(self.text)
        return typed.lastgroup or "string" if typed else "string"

    @property
    def legacy_type(self) -> str:
        """Its type in YAML 1.1, which some hosts use. This may also be "date"."""
        if not self._may_be_typed or self.type != "string":
            return self.type
        typed = _LEGACY.fullmatch(self.text)
        return typed.lastgroup or "string" if typed else "string"


class Sequence(NamedTuple):
    items: tuple["Node", ...]
    start: int
    end: int
    flow: bool = False


class Mapping(NamedTuple):
    pairs: tuple[tuple[Scalar, "Node"], ...]
    start: int
    end: int
    flow: bool = False

    def get(self, key: str) -> "Node | None":
        """The key's last value, as lenient parsers take it."""
        return next((value for name, value in reversed(self.pairs) if name.text == key), None)


Node = Scalar | Sequence | Mapping


def find(node: Node | None, *keys: str) -> Node | None:
    """The value that the keys lead to, through nested mappings."""
    for key in keys:
        node = node.get(key) if isinstance(node, Mapping) else None
    return node


def is_null(node: Node | None) -> bool:
    return node is None or (isinstance(node, Scalar) and node.type == "null")


def describe(node: Node) -> str:
    """The node's type with its article, for messages."""
    if isinstance(node, Scalar):
        return {"null": "empty", "integer": "a number"}.get(node.type, f"a {node.type}")
    return "a list" if isinstance(node, Sequence) else "a mapping"


def descend(node: Node, path: tuple[str, ...] = ()) -> list[tuple[tuple[str, ...], Node]]:
    """The node and everything in it, each with the keys that lead there."""
    found = [(path, node)]
    if isinstance(node, Mapping):
        for key, value in node.pairs:
            found += descend(value, (*path, key.text))
    elif isinstance(node, Sequence):
        for item in node.items:
            found += descend(item, path)
    return found


def to_data(node: Node) -> Any:
    """Plain Python values, typed as YAML 1.2 does."""
    if isinstance(node, Mapping):
        return {key.text: to_data(value) for key, value in node.pairs}
    if isinstance(node, Sequence):
        return [to_data(item) for item in node.items]
    match node.type:
        case "null":
            return None
        case "boolean":
            return node.text.lower() == "true"
        case "integer":
            return int(node.text, 0 if node.text[:2] in ("0o", "0x") else 10)
        case "number":
            return float(node.text.lower().replace(".inf", "inf").replace(".nan", "nan"))
    return node.text
