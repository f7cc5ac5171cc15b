"""The subcommands of a script whose `case "$1"` refuses anything else."""

from __future__ import annotations

import re
from itertools import pairwise

from skillsmith.core.patterns import pattern
from skillsmith.interfaces.literals import Lines, only_complains, says_refused, verbs_among
from skillsmith.interfaces.model import Verb
from skillsmith.interfaces.shell.lexer import Word
from skillsmith.interfaces.shell.structure import Arm, Case, Script, Statement

_VALUE = pattern(r'"?\$(?:(\w+)|\{(\w+)(?::?[-?][^{}$]*)?\})"?')
_LITERAL = pattern(r"""(["']?)([\w:.+-]*)\1""")
_MOVES = pattern(r"\$\{?[@*]")
_MAX_CANDIDATES = 20


def read_verbs(script: Script, quits: set[str], lines: Lines) -> tuple[Verb, ...]:
    plain = [case for case in script.cases if not (case.in_loop or case.is_conditional)]
    for case in plain[:_MAX_CANDIDATES]:
        if not case.arms or not _refuses(case.arms[-1], quits):
            continue
        earlier = _earlier_words(script, case)
        words = [*_patterns(case.arms[:-1]), *_patterns(case.arms[-1:])[:-1], *(earlier or ())]
        names = [_LITERAL.fullmatch(word.text) for word in words]
        if earlier is not None and all(names):
            pairs = zip(names, words, strict=True)
            return verbs_among(
                [Verb(name[2], lines.place(at.offset)) for name, at in pairs if name]
            )
    return ()


def assignments(script: Script, name: str) -> list[tuple[Statement, Word]]:
    """Each word that may set the variable `name`."""
    sets = re.compile(rf"(?:\A|\$\{{){name}[+:]?=")
    return [
        (statement, word)
        for statement in script.statements
        for word in statement.words
        if name in word.text
        and (sets.search(word.text) or (word.text == name and _binds_names(statement)))
    ]


def _binds_names(statement: Statement) -> bool:
    return any(word.text in ("read", "for", "printf", "select") for word in statement.words[:2])


def _patterns(arms: list[Arm]) -> list[Word]:
    return [word for arm in arms for word in arm.patterns if not word.text.startswith("-")]


def _variable(word: str) -> str | None:
    found = _VALUE.fullmatch(word)
    return found[1] or found[2] if found else None


def _refuses(arm: Arm, quits: set[str]) -> bool:
    heads = [statement.words[0].text for statement in arm.statements]
    if not heads or arm.is_conditional or [word.text for word in arm.patterns[-1:]] != ["*"]:
        return False
    is_idle = all(only_complains(head) or head in ("cat", "return") for head in heads)
    last = [word.text for word in arm.statements[-1].words]
    said = " ".join(word.text for statement in arm.statements for word in statement.words)
    ends = last[0] in quits or last in (["return", "1"], ["return", "2"])
    return is_idle and (ends or says_refused(said))


def _earlier_words(script: Script, case: Case) -> list[Word] | None:
    """What the first argument is compared with before `case`; None if that is not all it meets."""
    name = _variable(case.subject)
    if name is None or (case.function and not _is_main(script, case.function)):
        return None
    taken, source = case.offset, None
    if name != "1":
        sets = assignments(script, name)
        if len(sets) != 1 or _variable(sets[0][1].text.partition("=")[2]) != "1":
            return None
        source, taken = sets[0][0], sets[0][1].offset
        if source.function != case.function or source.is_conditional or source.in_loop:
            return None
    uses = re.compile(rf"\$\{{?(?:1|{name})\b")
    found: list[Word] = []
    for other in script.cases:
        is_earlier = other.function == case.function and other.offset < case.offset
        if is_earlier and uses.search(other.subject):
            found += _patterns([arm for arm in other.arms if arm.statements])
    for statement in script.statements:
        words = [word.text for word in statement.words]
        offset = statement.words[0].offset
        if statement is source or statement.function != case.function or offset > case.offset:
            continue
        if words[0] == "shift" or words[:2] == ["set", "--"]:
            if offset < taken:
                return None
        elif any(uses.search(word) or (offset < taken and _MOVES.search(word)) for word in words):
            compared = _compared(statement)
            if compared is None:
                return None
            found += compared
    return found


def _compared(statement: Statement) -> list[Word] | None:
    head, *words = statement.words
    if only_complains(head.text):
        return []
    operators = {word.text for word in words if re.fullmatch(r"-[a-z]|[=!]=?|=~", word.text)}
    if head.text not in ("[", "[[", "test") or operators - {"=", "==", "-z", "-n", "-o"}:
        return None
    return [word for before, word in pairwise(words) if before.text in ("=", "==")]


def _is_main(script: Script, function: str) -> bool:
    """Whether `function` is given the arguments, and nothing else sees them."""
    calls = [one for one in script.statements if one.words[0].text == function]
    if len(calls) != 1 or calls[0].function or len(calls[0].words) != 2:
        return False
    seen = [word for word in script.top_level_words() if re.search(r"\$\{?[1@*]|\Ashift\Z", word)]
    return seen == [calls[0].words[1].text] and seen[0] in ('"$@"', "$@", '"${@}"')
