"""Syntax trees of JavaScript, TypeScript and bash. This module is the only user of tree-sitter."""

import re
from collections.abc import Callable, Iterator, Sequence
from functools import cache
from operator import attrgetter
from typing import Literal, TypeVar

from tree_sitter import Language, Node, Parser

__all__ = ["Grammar", "Node", "masked", "parse", "text_of", "walk"]

Grammar = Literal["javascript", "typescript", "tsx", "bash"]
_T = TypeVar("_T")


def parse(text: str, grammar: Grammar) -> Node:
    """The root node. Its offsets count characters."""
    # In ASCII, a byte is a character. High code points would also crash the scanner for bash.
    plain = text if text.isascii() else masked(text, r"[^\0-\x7f]+", "_")
    return _parser(grammar).parse(plain.encode()).root_node


def masked(text: str, regex: str, filler: str) -> str:
    """Write over each match without moving anything. A group at the start of a match is kept."""
    compiled = re.compile(regex, re.ASCII)
    return compiled.sub(lambda found: "".join(found.groups("")).ljust(len(found[0]), filler), text)


def text_of(node: Node, text: str) -> str:
    """The node's part of the original text. The tree itself holds only a masked copy."""
    return text[node.start_byte : node.end_byte]


def walk(
    roots: Sequence[_T], below: Callable[[_T], Sequence[_T]] = attrgetter("children")
) -> Iterator[_T]:
    """The roots and all that is below them, in source order and without recursion."""
    pending = [*reversed(roots)]
    while pending:
        yield (current := pending.pop())
        pending += reversed(below(current))


@cache
def _parser(grammar: Grammar) -> Parser:
    if grammar == "bash":
        from tree_sitter_bash import language
    elif grammar == "javascript":
        from tree_sitter_javascript import language
    elif grammar == "tsx":
        from tree_sitter_typescript import language_tsx as language
    else:
        from tree_sitter_typescript import language_typescript as language
    return Parser(Language(language()))
