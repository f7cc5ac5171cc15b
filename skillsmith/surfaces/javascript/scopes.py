"""Which declaration a name refers to, and which function a token is in."""

from __future__ import annotations

from skillsmith.surfaces.javascript.tokens import Source, Span

_DECLARES = ("const", "let", "var")
_NOT_FUNCTIONS = ("if", "for", "while", "switch", "catch")
_MAX_DECLARATIONS = 200


def function_body(source: Source, opener: int) -> Span | None:
    """The body of the function whose parameters start at `opener`, if they do."""
    if source.at(opener) != "(" or source.at(opener - 1) in _NOT_FUNCTIONS:
        return None
    index = source.after(opener)
    if source.at(index) == ":" and source.at(opener - 2) != "?":
        # A return type, which may itself start with a brace.
        index = source.after(index + 1)
        for _ in range(20):
            if source.at(index) in ("{", "=>", ";", ",", ")", "}", ""):
                break
            index = source.after(index)
    if source.at(index) == "=>":
        return index, _expression_end(source, index + 1)
    return (index, source.after(index)) if source.at(index) == "{" else None


def _expression_end(source: Source, index: int) -> int:
    if source.at(index) == "{":
        return source.after(index)
    for _ in range(200):
        if source.at(index) in (";", ",", ")", "]", "}", "", "function", *_DECLARES):
            break
        index = source.after(index)
    return index


def parameters_of(source: Source, name: str) -> int | None:
    """The `(` of the function called `name`, if this file defines it."""
    for use in source.uses(name):
        opener = use + 1
        if source.at(opener) == "=":
            opener += 1
            while source.at(opener) in ("async", "function"):
                opener += 1
        if source.at(use - 1) != "." and function_body(source, opener):
            return opener
    return None


def enclosing_function(source: Source, index: int) -> tuple[str, Span] | None:
    """The name and the extent of the named function around a token."""
    for name, start, end in reversed(source_functions(source)):
        if start <= index < end:
            return name, (start, end)
    return None


def source_functions(source: Source) -> list[tuple[str, int, int]]:
    if source.functions is None:
        source.functions = []
        for opener in sorted(source.partners):
            body = function_body(source, opener)
            name = opener - 1
            while source.at(name) in ("async", "function", "="):
                name -= 1
            if body and source.is_word(name):
                source.functions.append((source.texts[name], opener, body[1]))
    return source.functions


def _declared_scope(source: Source, use: int) -> Span | None:
    """Where the name at `use` is visible, if this is its declaration."""
    if source.at(use + 1) == "=>":
        return use, _expression_end(source, use + 2)
    head, parent = use, source.parents[use]
    if source.at(use - 1) in ("(", ",", "...", "[", "{"):
        if source.at(parent) in ("[", "{"):
            head, parent = parent, source.parents[parent]
        if source.at(head - 1) in ("(", ",", "...") and (body := function_body(source, parent)):
            return parent, body[1]
    if source.at(head - 1) not in _DECLARES:
        return None
    if parent < 0:
        return 0, len(source.texts)
    end = source.after(parent)
    return parent, _expression_end(source, end) if source.at(parent) == "(" else end


def same_variable(source: Source, index: int) -> list[int]:
    """Every token that names the same variable as the one at `index`."""
    uses = [use for use in source.uses(source.at(index)) if source.at(use - 1) != "."]
    scopes = sorted(scope for use in uses if (scope := _declared_scope(source, use)))
    if len(scopes) > _MAX_DECLARATIONS:
        return uses

    def innermost(use: int) -> Span | None:
        return next((scope for scope in reversed(scopes) if scope[0] <= use < scope[1]), None)

    wanted = innermost(index)
    return [use for use in uses if innermost(use) == wanted]
