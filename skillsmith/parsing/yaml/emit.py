"""Writes block-style YAML with every string quoted, so that YAML 1.1 and 1.2 read the same."""

import json
from collections.abc import Mapping
from typing import Any

from skillsmith.core.patterns import pattern
from skillsmith.parsing.yaml import nodes

_BARE_KEY = pattern(r"[A-Za-z_][A-Za-z0-9_./-]*")
_UNPRINTABLE = pattern("[\x7f-\x9f\u2028\u2029\ufeff\ufffe\uffff]")


class Plain(str):
    """A scalar to write without quotes, exactly as its author spelt it."""


def quote(text: str) -> str:
    quoted = json.dumps(text, ensure_ascii=False)
    quoted = _UNPRINTABLE.sub(lambda found: f"\\u{ord(found[0]):04x}", quoted)
    # Some readers end the frontmatter at three hyphens, even inside quotes.
    return quoted.replace("---", "--\\x2d")


def as_written(node: nodes.Node, *, legacy: bool = False) -> Any:
    """Data for `dump` in which numbers keep their spelling, and with `legacy` dates and yes/no."""
    if isinstance(node, nodes.Mapping):
        pairs = ([as_written(part, legacy=legacy) for part in pair] for pair in node.pairs)
        return {name or "": value for name, value in pairs}
    if isinstance(node, nodes.Sequence):
        return [as_written(item, legacy=legacy) for item in node.items]
    typed = (node.legacy_type if legacy else node.type) != "string"
    return Plain(node.text) if typed else node.text


def dump(data: Mapping[str, Any]) -> str:
    return "".join(f"{line}\n" for line in _lines(data))


def key(name: str) -> str:
    """Bare only where YAML 1.1 reads it as text too; `no`, Norwegian's tag, is false there."""
    if isinstance(name, Plain):
        return name
    bare = _BARE_KEY.fullmatch(name) and nodes.Scalar(name, 0, 0).legacy_type == "string"
    return name if bare and "---" not in name else quote(name)


def _lines(data: Any) -> list[str]:
    if isinstance(data, Mapping):
        entries = [(f"{key(name)}:", value) for name, value in data.items()]
    else:
        entries = [("-", value) for value in data]
    lines = []
    for head, value in entries:
        if isinstance(value, Mapping | list | tuple) and value:
            lines += [head, *(f"  {line}" for line in _lines(value))]
        else:
            lines.append(f"{head} {_scalar(value)}".rstrip())
    return lines


def _scalar(value: Any) -> str:
    if isinstance(value, Plain):
        return value
    return quote(value) if isinstance(value, str) else json.dumps(value)
