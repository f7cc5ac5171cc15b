"""Read a program that picks its flags out of `process.argv` by itself."""

from __future__ import annotations

from skillsmith.interfaces.javascript import keys, scopes
from skillsmith.interfaces.javascript.argv_flow import ONLY_LOOKS, STARTS_PROGRAM, Flow, argv_tokens
from skillsmith.interfaces.javascript.tokens import Source
from skillsmith.interfaces.literals import flags_in, flags_in_pattern
from skillsmith.interfaces.model import Command

_SEARCHES = {"includes", "indexOf", "lastIndexOf", "has", "startsWith"}


def read_by_hand(source: Source, parsers: frozenset[str] = frozenset()) -> Command:
    """The flags that the program looks for. Passing argv to one of `parsers` is not an escape."""
    flow = Flow(source, parsers)
    for span in argv_tokens(source):
        flow.follow(span, whole=True)
    for index, text in source.contents.items():
        if source.texts[index] == "/":
            for name in (keys.is_about_flags(text) and flags_in_pattern(text)) or ():
                flow.found.add(name, source.place(index), compared=True)
        elif text.startswith("-"):
            _literal(flow, index, text)
    if keys.makes_keys(flow):
        keys.gather_keys(flow)
    return flow.found.command()


def _literal(flow: Flow, index: int, text: str) -> None:
    source = flow.source
    if text == "--" and source.at(index + 1) in ("+", "${"):
        _built_flags(flow, index)
    elif text == "-" and source.at(index + 1) in ("+", "${"):
        is_sought = source.callee(source.parents[index]) in _SEARCHES
        flow.found.complete &= not (is_sought and flow.extent(index) in flow.parsing)
    elif names := flags_in(text):
        compared = _is_compared(flow, index)
        is_stem = source.callee(index - 1) == "startsWith" and not text.endswith("=")
        for name in names if compared or not _is_outgoing(flow, index) else ():
            shown = compared and not name.endswith(("-", "."))
            flow.found.add(name, source.place(index), compared=shown, is_stem=is_stem)


def _built_flags(flow: Flow, index: int) -> None:
    """A helper such as `option("out")` adds the dashes itself."""
    source = flow.source
    function = scopes.enclosing_function(source, index)
    callee = source.callee(source.parents[index]) or ""
    is_message = callee in (*ONLY_LOOKS, "push") or callee.endswith("Error")
    if is_message or flow.extent(index) not in flow.parsing:
        return
    calls = scopes.calls_of(source, function[0] if function else "")
    flow.found.complete &= bool(calls)
    for opener in calls:
        given = [start for start, _ in source.parts(opener) if source.at(start) == '"']
        flow.found.complete &= bool(given)
        for start in given[:1]:
            flow.found.add(f"--{source.contents[start]}", source.place(start), compared=True)


def _is_compared(flow: Flow, index: int) -> bool:
    source = flow.source
    if {source.at(index - 1), source.at(index + 1)} & {"===", "==", "!==", "!=", "case"}:
        return True
    parent = source.parents[index]
    if source.at(parent) == "[":
        return source.at(source.after(parent) + 1) in _SEARCHES
    name = source.callee(parent)
    if name is None or name in _SEARCHES:
        return name is not None
    definition = scopes.parameters_of(source, name)
    return definition is not None and flow.extent(definition) in flow.parsing


def _is_outgoing(flow: Flow, index: int) -> bool:
    """Whether a literal is part of the command line of another program."""
    source, parent = flow.source, flow.source.parents[index]
    if source.at(parent) == "[":
        parent = source.parents[parent]
    name = source.callee(parent) or ""
    return name in ("push", *ONLY_LOOKS) or bool(STARTS_PROGRAM.fullmatch(name))
