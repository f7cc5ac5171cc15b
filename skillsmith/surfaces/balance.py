"""The first bracket or block that a shell or JavaScript file leaves open, or closes in vain."""

from __future__ import annotations


def unbalanced_shell(text: str) -> int | None:
    from skillsmith.surfaces.shell.lexer import parse

    return parse(text).unmatched


def unbalanced_javascript(text: str) -> int | None:
    from skillsmith.surfaces.javascript.tokens import Source

    return Source("", text).unmatched
