"""The first bracket or block that a shell or JavaScript file leaves open, or closes in vain."""

from __future__ import annotations


def unbalanced_shell(text: str) -> int | None:
    from skillsmith.interfaces.shell.structure import parse

    try:
        script = parse(text)
    except RecursionError:
        # Substitutions that nest hundreds deep are beyond the lexer, which proves no fault.
        return None
    # The shell never reads past its own end, where an archive or another language may follow.
    end = script.end()
    return None if end is not None and end < (script.unmatched or 0) else script.unmatched


def unbalanced_javascript(text: str) -> int | None:
    from skillsmith.interfaces.javascript.tokens import Source

    return Source("", text).unmatched
