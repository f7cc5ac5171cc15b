"""The value of a span of tokens, when it is a literal or a constant that names one."""

from __future__ import annotations

from dataclasses import dataclass, field

from skillsmith.interfaces.javascript import scopes
from skillsmith.interfaces.javascript.tokens import Source, Span

UNKNOWN = object()
_WORDS = {"true": True, "false": False, "null": None, "undefined": None}
_MUTATORS = {"push", "unshift", "splice", "add", "set"}
_DECLARES = ("const", "let", "var", "enum")
_MAX_DEPTH = 8


@dataclass
class Record:
    """An object literal."""

    values: dict[str, object] = field(default_factory=dict)
    tokens: dict[str, int] = field(default_factory=dict)
    """Where each key stands."""
    whole: bool = True

    def get(self, key: str) -> object:
        return self.values.get(key, None if self.whole else UNKNOWN)


def constant(source: Source, span: Span, depth: int = 0) -> object:
    start, end = span
    text, after = source.at(start), source.after(start)
    if start >= end or depth > _MAX_DEPTH:
        return UNKNOWN
    if text == "Object" and source.at(start + 3) == "(" and source.after(start + 3) == end:
        return _from_object(source.at(start + 2), constant(source, (start + 4, end - 1), depth + 1))
    if source.is_word(start) and source.at(start + 1) == "." and end == start + 3:
        return member(_named(source, start, depth), source.at(start + 2))
    if after < end and source.at(after) not in ("as", "satisfies"):
        return UNKNOWN
    if text == '"':
        return source.contents[start]
    if text == "[":
        return _array(source, start, depth)
    if text == "{":
        return _record(source, start, depth)
    if text.isdecimal() and len(text) < 20:
        return int(text)
    return _WORDS[text] if text in _WORDS else _named(source, start, depth)


def arguments(source: Source, opener: int) -> list[object]:
    return [constant(source, span) for span in source.parts(opener)]


def strings(value: object) -> tuple[str, ...] | None:
    found = value if isinstance(value, list) else [value]
    return tuple(map(str, found)) if all(type(one) in (str, int) for one in found) else None


def shown(value: object) -> str | None:
    return str(value) if type(value) in (str, int) else None


def member(owner: object, key: str) -> object:
    return owner.values.get(key, UNKNOWN) if isinstance(owner, Record) else UNKNOWN


def _from_object(method: str, value: object) -> object:
    if method == "freeze":
        return value
    if not isinstance(value, Record) or not value.whole:
        return UNKNOWN
    if method == "entries":
        return [list(entry) for entry in value.values.items()]
    return list(getattr(value.values, method)()) if method in ("keys", "values") else UNKNOWN


def _array(source: Source, opener: int, depth: int) -> list[object]:
    found: list[object] = []
    for start, end in source.parts(opener):
        if source.at(start) == "...":
            inner = constant(source, (start + 1, end), depth + 1)
            found += inner if isinstance(inner, list) and len(found) < 1000 else [UNKNOWN]
        else:
            found.append(constant(source, (start, end), depth + 1))
    return found


def _record(source: Source, opener: int, depth: int) -> Record:
    record = Record()
    for start, end in source.parts(opener):
        start += source.at(start) in ("async", "get") and source.is_word(start + 1)
        key = source.contents.get(start, source.at(start))
        if source.at(start) == "...":
            inner = constant(source, (start + 1, end), depth + 1)
            inner = inner if isinstance(inner, Record) else Record(whole=False)
            record.values |= inner.values
            record.tokens |= inner.tokens
            record.whole &= inner.whole
        elif source.at(start) in ("[", "`"):
            record.whole = False
        else:
            first = start + 2 if source.at(start + 1) in (":", "=") else start
            record.values[key] = constant(source, (first, end), depth + 1)
            record.tokens[key] = start
    return record


def _named(source: Source, use: int, depth: int) -> object:
    uses = scopes.same_variable(source, use)
    if not uses:
        return UNKNOWN
    if uses[0] not in source.named:
        # Also the answer while the value is being worked out, which ends any cycle.
        source.named[uses[0]] = UNKNOWN
        declarations = [one for one in uses if source.at(one - 1) in _DECLARES]
        others = (one for one in uses if one not in declarations)
        if len(declarations) == 1 and not any(_is_changed(source, one) for one in others):
            source.named[uses[0]] = _initial(source, declarations[0], depth)
    return source.named[uses[0]]


def _initial(source: Source, name: int, depth: int) -> object:
    start = name + 1
    if source.at(name - 1) == "enum":
        return _record(source, start, depth) if source.at(start) == "{" else UNKNOWN
    while source.at(start) not in ("=", ";", "", "of", "in") and start < name + 40:
        start = source.after(start)
    if source.at(start) != "=":
        return UNKNOWN
    end = source.after(start + 4 if source.at(start + 1) == "Object" else start + 1)
    if source.at(end) not in (";", ",", "}", "") and not source.is_word(end):
        return UNKNOWN
    return constant(source, (start + 1, end), depth + 1)


def _is_changed(source: Source, use: int) -> bool:
    """Here, or under the name that it or a part of it gets in a variable or a parameter."""
    end = use + 1 + 2 * (source.at(use + 1) == ".")
    alias = use - 2 if source.at(use - 1) == "=" else None
    if alias is None and source.at(end) in (",", ")"):
        alias = scopes.parameter_for(source, use)
    inner = scopes.same_variable(source, alias)[1:] if alias and source.at(end) != "(" else []
    return any(_changes(source, one) for one in (use, *inner))


def _changes(source: Source, use: int) -> bool:
    if source.callee(source.parents[use]) == "assign":
        return True
    index = use + 1
    while source.at(index) in (".", "["):
        if source.at(index + 1) in _MUTATORS:
            return True
        index = index + 2 if source.at(index) == "." else source.after(index)
    return source.at(index) in ("=", "+=")
