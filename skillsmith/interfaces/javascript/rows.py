"""The values that an expression takes as a loop goes through a table, or a helper is called."""

from __future__ import annotations

from skillsmith.interfaces.javascript import scopes
from skillsmith.interfaces.javascript.constants import UNKNOWN, constant, member
from skillsmith.interfaces.javascript.tokens import Source, Span

_MAX_CALLS = 500


def possible(source: Source, span: Span) -> list[object]:
    """Every value of the expression, with UNKNOWN among them if there may be others."""
    start, end = span
    value = constant(source, span)
    if value is not UNKNOWN or not source.is_word(start):
        return [value]
    if end == start + 3 and source.at(start + 1) == ".":
        owners = possible(source, (start, start + 1))
        return [member(owner, source.at(start + 2)) for owner in owners]
    uses = scopes.same_variable(source, start)
    if end != start + 1 or not uses or any(source.at(use + 1) in ("=", "+=") for use in uses):
        return [UNKNOWN]
    return _bound_to(source, uses[0]) or [UNKNOWN]


def _bound_to(source: Source, name: int) -> list[object]:
    pattern = source.parents[name]
    is_part = source.at(name - 1) in ("{", "[", ",") and source.at(name + 1) in ("}", "]", ",")
    if is_part and source.at(pattern) == "{":
        return [member(row, source.at(name)) for row in _given(source, pattern)]
    if is_part and source.at(pattern) == "[" and name == pattern + 1:
        rows = _given(source, pattern)
        return [row[0] if isinstance(row, list) and row else UNKNOWN for row in rows]
    return _given(source, name)


def _given(source: Source, head: int) -> list[object]:
    """What a loop variable or a parameter receives. `head` is its name, or starts its pattern."""
    after, parent = source.after(head), source.parents[head]
    if source.at(after) == "of":
        return _items(source, (after + 1, source.after(parent) - 1))
    opener = head if source.at(after) == "=>" else parent
    call = source.parents[opener] if opener >= 0 else -1
    if source.callee(call) in ("forEach", "map") and head <= opener + 1:
        return _items(source, (_receiver_start(source, call - 3), call - 2))
    return _arguments(source, head, opener)


def _receiver_start(source: Source, last: int) -> int:
    start = min(last, source.partners.get(last, last))
    start -= source.callee(start) is not None
    while start > 1 and source.at(start - 1) == ".":
        start -= 2
    return start


def _items(source: Source, span: Span) -> list[object]:
    table = constant(source, span)
    return table if isinstance(table, list) else [UNKNOWN]


def _arguments(source: Source, head: int, opener: int) -> list[object]:
    function = scopes.enclosing_function(source, head)
    if function is None or function[1][0] != opener:
        return [UNKNOWN]
    calls, uses = scopes.calls_of(source, function[0]), source.uses(function[0])
    is_exported = "export" in source.texts[max(opener - 5, 0) : opener]
    if is_exported or len(uses) != len(calls) + 1 or len(calls) > _MAX_CALLS:
        return [UNKNOWN]
    position = 0 if head == opener else source.position_in(opener, head)
    spans = [(source.parts(call)[position:] or [(0, 0)])[0] for call in calls]
    return [constant(source, span) for span in spans]
