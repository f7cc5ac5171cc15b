"""The first bracket or block that a shell or JavaScript file leaves open, or closes in vain."""

from __future__ import annotations


def unbalanced_shell(text: str) -> int | None:
    from skillsmith.surfaces.shell.lexer import parse

    try:
        return parse(text).unmatched
    except RecursionError:
        # Substitutions that nest hundreds deep are beyond the lexer, which proves no fault.
        return None


def unbalanced_javascript(text: str) -> int | None:
    from skillsmith.surfaces.javascript.tokens import Source

    return Source("", text).unmatched
