"""Reads our own lists of words. Importing a YAML parser would take a tenth of a small lint run."""

from typing import Any

from skillsmith.core.patterns import pattern
from skillsmith.parsing.yaml.nodes import to_data
from skillsmith.parsing.yaml.parse import parse

_ENTRY = pattern(r"(  )?(\w+):(?: \[([^][]+)\]|((?:\n +- .*)+))?\n+|#.*\n+")
_ITEM = pattern(r'"([^"\\\n]*)"|([^\0-/:-@\[-`{-~][^,:#{}\n]*)')


def read_word_lists(text: str) -> Any:
    """Lists of strings under one or two keys. Only an unusual layout needs the parser."""
    if (simple := read_simple(text)) is not None:
        return simple
    return to_data(root) if (root := parse(text).root) else {}


def read_simple(text: str) -> dict[str, Any] | None:
    """None unless each list is `[a, "b"]` or has a `- a` on each line."""
    found: dict[str, Any] = {}
    inner: dict[str, list[str]] = {}
    at = 0
    while entry := _ENTRY.match(text, at):
        at, (indent, key, flow, block) = entry.end(), entry.groups()
        written = flow.split(",") if flow else [line.strip()[2:] for line in _lines(block)]
        items = [_ITEM.fullmatch(one.strip()) for one in written]
        words = [item[2] or item[1] for item in items if item]
        if len(words) < len(items) or (indent and not words):
            return None
        if words:
            (inner if indent else found)[key] = words
        elif key:
            found[key] = inner = {}
    return found if at == len(text) else None


def _lines(block: str | None) -> list[str]:
    return block.split("\n")[1:] if block else []
