"""Parse a file with the grammar that its name calls for."""

import re
from functools import lru_cache

from skillsmith.parsing.syntax_tree import Grammar, Node, masked, parse

_MAX_UNCLOSED = 500
_MAX_SHARED_CHARACTERS = 200_000
# A string may hold a NUL character, which the parser takes for the end of the file.
_READ_AS_SPACE = r"[\0\xa0\u1680\u2000-\u200b\u2028\u2029\u202f\u205f\u2060\u3000\ufeff]"


def parse_script(path: str, text: str) -> Node | None:
    """The root node, or None for a text on which the parser would take quadratic time."""
    # The syntax check, the imports and the reader share a tree, unless it is too large to keep.
    is_small = len(text) <= _MAX_SHARED_CHARACTERS
    return (_parse if is_small else _parse.__wrapped__)(text, _grammar(path.lower(), text))


def _grammar(name: str, text: str) -> Grammar:
    if name.endswith((".js", ".mjs", ".cjs", ".jsx", ".tsx")):
        return "tsx" if name.endswith(".tsx") else "javascript"
    is_typed = name.endswith((".ts", ".mts", ".cts")) or re.match(r"#!.*\b(?:deno|bun|ts)", text)
    return "typescript" if is_typed else "javascript"


@lru_cache(maxsize=64)
def _parse(text: str, grammar: Grammar) -> Node | None:
    # From each `/*` or `/[` that is never closed, the parser scans to the end of the file or line.
    comments = text.count("/*", max(text.rfind("*/"), 0))
    stretches = (one for one in text.replace("]", "\n").split("\n") if len(one) > _MAX_UNCLOSED)
    patterns = (min(one.count("/"), one.count("[")) for one in stretches)
    is_slow = max((comments, *patterns)) > _MAX_UNCLOSED
    return None if is_slow else parse(masked(text, _READ_AS_SPACE, " "), grammar)
