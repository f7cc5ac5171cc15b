"""Syntax trees of JavaScript, TypeScript and bash. This module is the only user of tree-sitter."""

from collections.abc import Iterator
from functools import cache
from typing import Literal

from tree_sitter import Language, Node, Parser

__all__ = ["Grammar", "Node", "parse", "text_of", "walk"]

Grammar = Literal["javascript", "typescript", "tsx", "bash"]


def parse(text: str, grammar: Grammar) -> Node:
    """The root node. Its offsets count bytes of the text in UTF-8."""
    return _parser(grammar).parse(text.encode(errors="replace")).root_node


def text_of(node: Node) -> str:
    return (node.text or b"").decode(errors="replace")


def walk(node: Node) -> Iterator[Node]:
    """A node and the named nodes below it, in source order and without recursion."""
    pending = [node]
    while pending:
        yield (current := pending.pop())
        pending += reversed(current.named_children)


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
