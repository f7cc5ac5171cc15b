"""What the blocks around a token say about whether it runs, and about what follows a failure."""

from __future__ import annotations

import re

from skillsmith.interfaces.javascript import scopes
from skillsmith.interfaces.javascript.tokens import Source
from skillsmith.interfaces.literals import only_complains, says_refused

_QUITS = r"\b(?:exit \(|exitCode =|throw |die \(|fail \(|return [12] )"


def is_conditional(source: Source, index: int) -> bool:
    """Whether an `if`, an `else` or an operator may keep the token from running."""
    while index > 0 and source.at(index - 1) != ";":
        index -= 1
        if source.at(index) in ("if", "else", "&&", "||", "?"):
            return True
        if source.at(index) == "}":
            break
        index = min(index, source.partners.get(index, index))
    block = source.parents[index] if index > 0 else -1
    return block > 0 and is_conditional(source, block)


def always_runs(source: Source, index: int) -> bool:
    """Whether a statement stands at the top level, in `main` or in a function called at once."""
    if source.at(index - 1) == "else" or source.at(source.partners.get(index - 1, 0) - 1) == "if":
        return False
    block = source.parents[index]
    while block >= 0 and source.at(block - 1) == "try":
        block = source.parents[block]
    if block < 0:
        return True
    if function := scopes.enclosing_function(source, index):
        return function[0] == "main" and source.after(block) == function[1][1]
    end = source.after(block)
    return source.texts[end : end + 3] == [")", "(", ")"] and source.parents[end] < 0


def refuses(source: Source, start: int, end: int) -> bool:
    """Whether the tokens only complain, and then end the run or say that the command is wrong."""
    text = source.joined(start, end)
    calls = [name for index in range(start, end) if (name := source.callee(index))]
    if " if " in text or not all(map(only_complains, calls)):
        return False
    said = " ".join(source.contents.get(index, source.at(index)) for index in range(start, end))
    return bool(re.search(_QUITS, text)) or (" = " not in text and says_refused(said))


def leaves(source: Source, start: int, end: int) -> bool:
    return bool(re.search(rf"{_QUITS}|\breturn\b", source.joined(start, end)))


def is_forgiven(source: Source, index: int) -> bool:
    """Whether the program carries on after the call at `index` has thrown."""
    block = source.parents[index]
    while block >= 0 and source.at(block - 1) != "try":
        block = source.parents[block]
    if block < 0 or source.at(source.after(block)) != "catch":
        return False
    start = source.after(block) + 1
    start = source.after(start) if source.at(start) == "(" else start
    end = source.after(start)
    return not (re.search(_QUITS, source.joined(start, end)) or refuses(source, start, end))
