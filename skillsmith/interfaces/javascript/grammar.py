"""Parse a file with the grammar that its name calls for."""

import re
from bisect import bisect_left
from collections.abc import Callable

from skillsmith.parsing.syntax_tree import Grammar, Node, parse

_MAX_UNCLOSED = 500


def grammar_for(path: str, text: str) -> Grammar:
    name = path.lower()
    if name.endswith(".tsx"):
        return "tsx"
    if name.endswith((".js", ".mjs", ".cjs", ".jsx")):
        return "javascript"
    is_typed = name.endswith((".ts", ".mts", ".cts")) or re.match(r"#!.*\b(?:deno|bun|ts)", text)
    return "typescript" if is_typed else "javascript"


def parse_script(path: str, text: str) -> Node | None:
    """The root node, or None for a text on which the parser would take quadratic time."""
    # From each `/*` or `/[` that is never closed, the parser scans to the end of the file or line.
    comments = text.count("/*", max(text.rfind("*/"), 0))
    stretches = (one for one in re.split(r"[\]\n]", text) if len(one) > _MAX_UNCLOSED)
    patterns = sum(min(one.count("/"), one.count("[")) > _MAX_UNCLOSED for one in stretches)
    if comments > _MAX_UNCLOSED or patterns:
        return None
    # A string may hold a NUL character, which the parser takes for the end of the file.
    return parse(text.replace("\0", " "), grammar_for(path, text))


def character_offsets(text: str) -> Callable[[int], int]:
    """A function that turns the byte offset of a node into an offset in the text."""
    encoded = b"" if text.isascii() else text.encode(errors="replace")
    continuation_bytes = [found.start() for found in re.finditer(rb"[\x80-\xbf]", encoded)]
    return lambda offset: offset - bisect_left(continuation_bytes, offset)
