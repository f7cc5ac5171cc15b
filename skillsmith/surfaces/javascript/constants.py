"""The value of a span of tokens, when it is a literal or a constant that names one."""

from __future__ import annotations

from dataclasses import dataclass, field

from skillsmith.surfaces.javascript.tokens import Source, Span

UNKNOWN = object()
_WORDS = {"true": True, "false": False, "null": None, "undefined": None}
_MUTATORS = {"push", "unshift", "splice", "add", "set"}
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
    if (
        source.texts[start : start + 4] == ["Object", ".", "keys", "("]
        and source.after(start + 3) == end
    ):
        record = constant(source, (start + 4, end - 1), depth + 1)
        return list(record.values) if isinstance(record, Record) and record.whole else UNKNOWN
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
    return _WORDS[text] if text in _WORDS else _named(source, text, depth)


def arguments(source: Source, opener: int) -> list[object]:
    return [constant(source, span) for span in source.parts(opener)]


def strings(value: object) -> tuple[str, ...] | None:
    found = value if isinstance(value, list) else [value]
    return tuple(map(str, found)) if all(type(one) in (str, int) for one in found) else None


def shown(value: object) -> str | None:
    return str(value) if type(value) in (str, int) else None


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
            first = start + 2 if source.at(start + 1) == ":" else start
            record.values[key] = constant(source, (first, end), depth + 1)
            record.tokens[key] = start
    return record


def _named(source: Source, name: str, depth: int) -> object:
    if name not in source.named:
        # Also the answer while the value is being worked out, which ends any cycle.
        source.named[name] = UNKNOWN
        uses = source.uses(name)
        declarations = [use for use in uses if source.at(use - 1) in ("const", "let", "var")]
        if len(declarations) == 1 and not any(
            _changes(source, use) for use in uses if use != declarations[0]
        ):
            source.named[name] = _initial(source, declarations[0], depth)
    return source.named[name]


def _initial(source: Source, name: int, depth: int) -> object:
    start = name + 1
    while source.at(start) not in ("=", ";", "", "of", "in") and start < name + 40:
        start = source.after(start)
    if source.at(start) != "=":
        return UNKNOWN
    end = source.after(start + 1)
    if source.at(end) not in (";", ",", "}", "") and not source.is_word(end):
        return UNKNOWN
    return constant(source, (start + 1, end), depth + 1)


def _changes(source: Source, use: int) -> bool:
    if source.at(use - 1) == ".":
        return False
    if source.callee(source.parents[use]) == "assign":
        return True
    index = use + 1
    while source.at(index) in (".", "["):
        if source.at(index + 1) in _MUTATORS:
            return True
        index = index + 2 if source.at(index) == "." else source.after(index)
    return source.at(index) in ("=", "+=")
