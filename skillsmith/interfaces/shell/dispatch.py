"""The subcommands of a script whose `case "$1"` refuses anything else."""

import re
from itertools import pairwise

from skillsmith.interfaces.literals import Lines, only_complains, says_refused, verbs_among
from skillsmith.interfaces.model import Named
from skillsmith.interfaces.shell.statements import TESTS, Arm, ShellScript, ShellWord, Statement

_VALUE = re.compile(r'"?\$(?:(\w+)|\{(\w+)(?::?[-?][^{}$]*)?\})"?')
_LITERAL = re.compile(r"""(["']?)[\w:.+-]*\1""")
_MAX_CANDIDATES = 20


def read_verbs(script: ShellScript, lines: Lines) -> tuple[Named, ...]:
    plain = [one for one in script.statements if one.arms and not (one.loop or one.is_conditional)]
    for case in plain[:_MAX_CANDIDATES]:
        if _refuses(case.arms[-1], script) and (earlier := _earlier(script, case)) is not None:
            words = _patterns(case.arms)[:-1] + earlier
            if all(_LITERAL.fullmatch(word.text) for word in words):
                return verbs_among([Named(word.bare, lines.place(word.offset)) for word in words])
    return ()


def _patterns(arms: list[Arm]) -> list[ShellWord]:
    return [word for arm in arms for word in arm.words if not word.text.startswith("-")]


def _variable(word: str) -> str | None:
    return found[1] or found[2] if (found := _VALUE.fullmatch(word)) else None


def _refuses(arm: Arm, script: ShellScript) -> bool:
    if not arm.body or arm.has_branches or arm.patterns[-1:] != ["*"]:
        return False
    is_idle = all(only_complains(one.head) or one.head in ("cat", "return") for one in arm.body)
    said = " ".join(one.text for one in arm.body)
    return is_idle and (script.ends_at(arm.body[-1]) or says_refused(said))


def _earlier(script: ShellScript, case: Statement) -> list[ShellWord] | None:
    """The words that the first argument is compared with before `case`, if all are known."""
    name = _variable(case.words[1].text)
    if name is None or (case.function and not _is_main(script, case.function)):
        return None
    source = case
    if name != "1":
        setters = script.setters[name]
        if len(setters) != 1 or _variable(setters[0][1].text.partition("=")[2]) != "1":
            return None
        source = setters[0][0]
        if source.function != case.function or source.is_conditional or source.loop:
            return None
    found: list[ShellWord] = []
    for one in script.statements[: script.statements.index(case)]:
        if one is source or one.function != case.function:
            continue
        is_before_source = one.offset < source.offset
        if one.head == "shift" or one.text.startswith("set --"):
            if is_before_source:
                return None
        elif re.search(rf"\$\{{?(?:1|{name})\b", one.text) or (
            is_before_source and re.search(r"\$\{?[@*]", one.text)
        ):
            if (compared := _compared(one)) is None:
                return None
            found += compared
    return found


def _compared(statement: Statement) -> list[ShellWord] | None:
    if statement.arms or only_complains(statement.head):
        return _patterns([arm for arm in statement.arms if arm.body])
    operators = {word for word, _ in statement.words if re.fullmatch(r"-[a-z]|[=!]=?|=~", word)}
    if statement.head not in TESTS or operators - {"=", "==", "-z", "-n", "-o"}:
        return None
    return [word for before, word in pairwise(statement.words) if before.text in ("=", "==")]


def _is_main(script: ShellScript, function: str) -> bool:
    """Whether `function` is given the arguments, and nothing else sees them."""
    users = [
        (one.function, one.text.replace('"', "").replace("{@}", "@"))
        for one in script.statements
        if one.head == function
        or (not one.function and re.search(r"\$\{?[1@*]|\Ashift\b", one.text))
    ]
    return users == [("", f"{function} $@")]
