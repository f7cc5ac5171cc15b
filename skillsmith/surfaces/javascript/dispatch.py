"""The subcommands of a script whose `switch` on the first argument refuses anything else."""

from __future__ import annotations

import re

from skillsmith.surfaces.javascript import scopes
from skillsmith.surfaces.javascript.tokens import Source, Span
from skillsmith.surfaces.literals import only_complains, verbs_among
from skillsmith.surfaces.model import Verb

_FALLBACK = r'(?: !)?(?: \. toLowerCase \( \))?(?: (?:\|\||\?\?) ")?'
_LISTS = {"process . argv": 2, "process . argv . slice ( 2 )": 0, "Deno . args": 0}
_STARTS_STATEMENT = ("const", "let", "var", "if", "switch", "try", "function", "async")
_MAX_CANDIDATES = 20


def read_verbs(source: Source, argv: list[Span]) -> tuple[Verb, ...]:
    for switch in source.uses("switch")[:_MAX_CANDIDATES]:
        body = source.after(switch + 1)
        if source.at(body) != "{" or not _is_unconditional(source, switch):
            continue
        labels = _labels(source, body)
        if labels and (earlier := _earlier_words(source, switch, argv)) is not None:
            words = (*labels, *earlier)
            return verbs_among([Verb(source.contents[one], source.place(one)) for one in words])
    return ()


def _is_unconditional(source: Source, index: int) -> bool:
    if source.at(index - 1) == "else" or source.at(source.partners.get(index - 1, 0) - 1) == "if":
        return False
    block = source.parents[index]
    while block >= 0 and source.at(block - 1) == "try":
        block = source.parents[block]
    function = scopes.enclosing_function(source, index)
    if block < 0 or function is None:
        return block < 0
    return function[0] == "main" and source.after(block) == function[1][1]


def _labels(source: Source, body: int) -> list[int]:
    """The strings of all cases, if the switch ends in a default that refuses."""
    end = source.after(body)
    cases = [use for use in source.uses("case") if source.parents[use] == body]
    defaults = [use for use in source.uses("default") if source.parents[use] == body]
    if not cases or len(defaults) != 1 or defaults[0] < cases[-1]:
        return []
    if any(
        source.at(use + 1) not in ('"', "undefined") or source.at(use + 2) != ":" for use in cases
    ):
        return []
    arm = range(defaults[0], end)
    calls = [name for index in arm if (name := source.callee(index))]
    text = _text(source, defaults[0], end)
    quits = re.search(r"\b(?:exit \(|exitCode =|throw |die \(|fail \(|return [12] )", text)
    if not quits or " if " in text or not all(map(only_complains, calls)):
        return []
    return [use + 1 for use in cases if source.at(use + 1) == '"']


def _text(source: Source, start: int, end: int) -> str:
    return " ".join(source.texts[start:end])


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


def _earlier_words(source: Source, switch: int, argv: list[Span]) -> list[int] | None:
    """What the first argument is compared with before `switch`; None if that is not all."""
    start, end = switch + 2, source.after(switch + 1) - 1
    position, firsts = None, []
    if end == start + 1 and (declared := _declaration(source, start)):
        name, position, (start, end) = declared
        firsts = [use for use in scopes.same_variable(source, name) if name < use < switch]
    parts = re.fullmatch(rf"(.*?)(?: \[ (\d) \]{_FALLBACK})?", _text(source, start, end))
    if parts is None or (position is None) == (parts[2] is None):
        return None
    origin, lists, own = parts[1], [], start
    if origin not in _LISTS and " " not in origin and (declared := _declaration(source, start)):
        name, inner, (own, end) = declared
        origin = _text(source, own, end) if inner is None else ""
        lists = [use for use in scopes.same_variable(source, name) if name < use < switch]
    if _LISTS.get(origin) != (int(parts[2]) if position is None else position):
        return None
    lists = [use for use in lists if use != start]
    lists += [last - 1 for first, last in argv if first != own and first < switch]
    firsts += [use + 3 for use in lists if _text(source, use + 1, use + 4) == "[ 0 ]"]
    if not all(_leaves_in_place(source, use) for use in lists):
        return None
    compared = [use for use in firsts if source.at(use + 1) in ("===", "==")]
    if any(source.at(use + 2) not in ('"', "undefined") for use in compared):
        return None
    if not all(use in compared or _is_idle(source, use) for use in firsts):
        return None
    return [use + 2 for use in compared if source.at(use + 2) == '"']


def _leaves_in_place(source: Source, use: int) -> bool:
    following = _text(source, use + 1, use + 6)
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
