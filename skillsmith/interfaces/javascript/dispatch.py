"""The subcommands of a script that branches on its first argument and refuses anything else."""

from __future__ import annotations

import re
from itertools import islice
from typing import NamedTuple

from skillsmith.interfaces.javascript import blocks, scopes
from skillsmith.interfaces.javascript.constants import Record, constant, strings
from skillsmith.interfaces.javascript.tokens import Source, Span
from skillsmith.interfaces.literals import only_complains, verbs_among
from skillsmith.interfaces.model import Verb

_FALLBACK = r'(?: !)?(?: \. toLowerCase \( \))?(?: (?:\|\||\?\?) ")?'
_LISTS = {"process . argv": 2, "process . argv . slice ( 2 )": 0, "Deno . args": 0}
_STARTS_STATEMENT = ("const", "let", "var", "if", "switch", "try", "function", "async")
_GUARD = r"(?:! \w+ \|\| )?! \w+ (?:\[ \w+ \]|\. includes \( \w+ \))"
_MAX_CANDIDATES = 20


class _Branches(NamedTuple):
    subject: Span
    words: list[Verb]


def read_verbs(source: Source, argv: list[Span]) -> tuple[Verb, ...]:
    starts = (use for use in source.uses("if") if blocks.always_runs(source, use))
    switches = (use for use in source.uses("switch") if blocks.always_runs(source, use))
    for start in (*islice(switches, _MAX_CANDIDATES), *islice(starts, _MAX_CANDIDATES)):
        read = _switch if source.at(start) == "switch" else _chain
        branches = read(source, start) or _guard(source, start)
        if branches and (earlier := _earlier(source, start, branches.subject, argv)) is not None:
            return verbs_among([*branches.words, *(_verb(source, one) for one in earlier)])
    return ()


def _verb(source: Source, literal: int) -> Verb:
    return Verb(source.contents[literal], source.place(literal))


def _switch(source: Source, switch: int) -> _Branches | None:
    """The strings of all cases, if the switch ends in a default that refuses."""
    body = source.after(switch + 1)
    cases = [use for use in source.uses("case") if source.parents[use] == body]
    defaults = [use for use in source.uses("default") if source.parents[use] == body]
    if not cases or len(defaults) != 1 or defaults[0] < cases[-1]:
        return None
    labels = {source.joined(use + 1, use + 3) for use in cases}
    if labels - {'" :', "undefined :"}:
        return None
    words = [_verb(source, use + 1) for use in cases if source.at(use + 1) == '"']
    is_closed = blocks.refuses(source, defaults[0], source.after(body))
    return _Branches((switch + 2, body - 1), words) if is_closed else None


def _chain(source: Source, first: int) -> _Branches | None:
    """`if (command === "a") {...} else if (...) {...} else {...}`, whose last block refuses."""
    subject = source.joined(first + 2, source.after(first + 1)).partition(" ==")[0]
    equals = rf'{re.escape(subject)} ===? "'
    words: list[Verb] = []
    index = first
    while source.at(index) == "if":
        body = source.after(index + 1)
        is_plain = re.fullmatch(rf"{equals}(?: \|\| {equals})*", source.joined(index + 2, body - 1))
        if not is_plain or source.at(body) != "{" or source.at(source.after(body)) != "else":
            return None
        words += [_verb(source, one) for one in range(index, body) if source.at(one) == '"']
        index = source.after(body) + 1
    if source.at(index) != "{" or not blocks.refuses(source, index, source.after(index)):
        return None
    return _Branches((first + 2, first + 3 + subject.count(" ")), words)


def _guard(source: Source, start: int) -> _Branches | None:
    """`if (!commands[name]) {...}` or `if (!NAMES.includes(name)) {...}`, which leaves."""
    body = source.after(start + 1)
    end, name = source.after(body), body - 3
    test = re.fullmatch(_GUARD, source.joined(start + 2, body - 1))
    if test is None or not (blocks.refuses(source, body, end) and blocks.leaves(source, body, end)):
        return None
    table = name - 2 if source.at(name - 1) == "[" else name - 4
    value = constant(source, (table, table + 1))
    if isinstance(value, Record) and value.whole:
        words = [Verb(key, source.place(index)) for key, index in value.tokens.items()]
    else:
        words = [Verb(word, source.place(table)) for word in strings(value) or ()]
    return _Branches((name, name + 1), words) if isinstance(value, Record | list) else None


def _declaration(source: Source, use: int) -> tuple[int, int | None, Span] | None:
    """The constant at `use`: its name, its position in a `[pattern]`, and its value."""
    uses = scopes.same_variable(source, use)
    if not uses or any(source.at(one + 1) == "=" for one in uses[1:]):
        return None
    name, parent = uses[0], source.parents[uses[0]]
    head, position = name, None
    if source.at(parent) == "[" and source.at(name - 1) in ("[", ","):
        head, position = parent, source.texts[parent:name].count(",")
    start = end = source.after(head) + 1
    if source.at(head - 1) not in ("const", "let", "var") or source.at(start - 1) != "=":
        return None
    while source.at(end) not in (";", "", *_STARTS_STATEMENT) and end < start + 20:
        end = source.after(end)
    return name, position, (start, end)


def _earlier(source: Source, branch: int, subject: Span, argv: list[Span]) -> list[int] | None:
    """What the first argument is compared with before `branch`; None if that is not all."""
    start, end = subject
    position, firsts = None, []
    if end == start + 1 and (declared := _declaration(source, start)):
        name, position, (start, end) = declared
        firsts = [use for use in scopes.same_variable(source, name) if name < use < branch]
    parts = re.fullmatch(rf"(.*?)(?: \[ (\d) \]{_FALLBACK})?", source.joined(start, end))
    if parts is None or (position is None) == (parts[2] is None):
        return None
    origin, lists, own = parts[1], [], start
    if origin not in _LISTS and " " not in origin and (declared := _declaration(source, start)):
        name, inner, (own, end) = declared
        origin = source.joined(own, end) if inner is None else ""
        lists = [use for use in scopes.same_variable(source, name) if name < use < branch]
    if _LISTS.get(origin) != (int(parts[2]) if position is None else position):
        return None
    lists = [use for use in lists if use != start]
    lists += [last - 1 for first, last in argv if first != own and first < branch]
    firsts += [use + 3 for use in lists if source.joined(use + 1, use + 4) == "[ 0 ]"]
    if not all(_leaves_in_place(source, use) for use in lists):
        return None
    compared = [use for use in firsts if source.at(use + 1) in ("===", "==")]
    if any(source.at(use + 2) not in ('"', "undefined") for use in compared):
        return None
    if not all(use in compared or _is_idle(source, use) for use in firsts):
        return None
    return [use + 2 for use in compared if source.at(use + 2) == '"']


def _leaves_in_place(source: Source, use: int) -> bool:
    following = source.joined(use + 1, use + 6)
    if source.at(use - 1) == ".":
        return bool(re.match(r"\. (?:length|includes|slice \( 3)|\[ [3-9] \]", following))
    return bool(re.match(r"\. (?:length|includes|indexOf|slice \( [1-9])|\[ \d \]", following))


def _is_idle(source: Source, use: int) -> bool:
    """Whether the first argument is only printed here, or tested for being there."""
    parent = source.parents[use]
    if source.at(parent) == "${":
        parent = source.parents[parent]
    is_absent = source.at(use - 1) == "!" and source.at(use + 1) != "."
    return is_absent or only_complains(source.callee(parent) or "")
