"""The flags that the patterns of a `case` stand for, and what an arm does with the rest."""

from __future__ import annotations

import re

from skillsmith.core.patterns import pattern
from skillsmith.interfaces.literals import flags_in
from skillsmith.interfaces.shell.structure import Arm, Case

_RESPELLS = pattern(r"\$\{\w+[,^/]|\$\(|`")
_DASH_TEST = pattern(r"""-["']?\??\*|\^-|#-""")
_VARIABLE = pattern(r'"?\$[\w{]')
UNQUOTE = str.maketrans("", "", "\"'\\")


def is_inexact(case: Case) -> bool:
    """Whether a pattern is a variable, or the argument is respelt before it is compared."""
    patterns = (word.text for arm in case.arms for word in arm.patterns)
    return bool(_RESPELLS.search(case.subject)) or any(_VARIABLE.match(one) for one in patterns)


def takes_the_rest(arm: Arm) -> bool:
    """As with `--args) shift; rest="$*"; shift $# ;;`, or a loop that stops at no dash."""
    words = [word.text for statement in arm.statements for word in statement.words]
    if arm.has_loop and "shift" in words and not any(map(_DASH_TEST.search, words)):
        return True
    commands = ([word.text.translate(UNQUOTE) for word in one.words] for one in arm.statements)
    return any(command in (["shift", "$#"], ["set", "--"]) for command in commands)


def patterns_of(arm: Arm | None) -> list[str]:
    return [pattern.text.translate(UNQUOTE) for pattern in arm.patterns] if arm else []


def flags_of(arm: Arm) -> list[str]:
    return [name for text in patterns_of(arm) for name in pattern_flags(text)]


def pattern_flags(pattern: str) -> list[str]:
    """The flags of `--out`, `--out=*`, `-o*`, `-[hH]` or `*" --out "*`."""
    if pattern.startswith("*"):
        return flags_in(pattern.strip("* "))
    if re.fullmatch(r"-\[[A-Za-z?]+\]", pattern):
        return [f"-{letter}" for letter in pattern[2:-1]]
    if re.fullmatch(r"-[A-Za-z]\??\*", pattern):
        return [pattern[:2]]
    return [] if pattern == "-?*" else flags_in(pattern.partition("=")[0])


def stem_flags(pattern: str) -> list[str]:
    return flags_in(pattern[:-1]) if pattern.endswith("*") else []


def breaks(arm: Arm) -> bool:
    return any(statement.words[0].text == "break" for statement in arm.statements)
