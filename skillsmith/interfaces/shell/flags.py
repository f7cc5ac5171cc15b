"""The flags that a shell script names in `case` arms, in `getopts` and in tests."""

import re
from collections.abc import Iterator
from itertools import islice

from skillsmith.interfaces.literals import Gathered, Lines, flags_in, flags_in_pattern
from skillsmith.interfaces.model import Option
from skillsmith.interfaces.shell.statements import TESTS, Arm, ShellScript, Statement

_STORES_VALUE = re.compile(r"""(\w+)="?\$(?:2|\{2(?::?[-?][^}]*)?\}|\{1#\*=\})"?""")
_CONSTANT = re.compile(r"""\w+=(["']?)([\w./:,-]+)\1""")
_TESTS_FOR_DASH = re.compile(r"""-["']?\??\*|\^-|#-""")


def pattern_flags(pattern: str) -> list[str]:
    """The flags of `--out`, `--out=*`, `-o*`, `-[hH]` or `*" --out "*`."""
    if pattern.startswith("*"):
        return flags_in(pattern.strip("* "))
    if re.fullmatch(r"-\[[A-Za-z?]+\]", pattern):
        return [f"-{letter}" for letter in pattern[2:-1]]
    if re.fullmatch(r"-[A-Za-z]\??\*", pattern):
        return [pattern[:2]]
    return [] if pattern == "-?*" else flags_in(pattern.partition("=")[0])


def arm_flags(arm: Arm) -> list[str]:
    return [name for pattern in arm.patterns for name in pattern_flags(pattern)]


def arm_option(arm: Arm, case: Statement, script: ShellScript, lines: Lines) -> Option:
    count, shifts = 0, 0
    for statement in arm.body:
        if statement.head == "shift":
            shifts += int(by[1]) if (by := re.match(r"shift ([0-9])\b", statement.text)) else 1
        for number in re.findall(r"\$\{?([1-9])", statement.text):
            count = max(count, int(number) - 1 + shifts)
    count = max(count, shifts - 1)
    names, is_attached = arm_flags(arm), all("=" in pattern for pattern in arm.patterns)
    return Option(
        tuple(dict.fromkeys(names)),
        lines.place(arm.words[0].offset),
        min_values=0 if is_attached else count,
        max_values=1 if is_attached else count,
        default=_default(arm, case, script),
        builtin=set(names) <= {"-h", "--help", "-?"},
        exits=script.always_ends(arm),
        remainder=case.loop > 0 and _takes_the_rest(arm, case),
    )


def getopts_options(getopts: Statement, lines: Lines) -> Iterator[Option]:
    letters = getopts.words[1]
    for letter, colon in re.findall(r"(\w)(:?)", "" if "$" in letters.text else letters.text):
        place = lines.place(letters.offset)
        yield Option((f"-{letter}",), place, len(colon), len(colon), builtin=letter == "h")


def gather_tested(test: Statement, found: Gathered, lines: Lines, *, sees_arguments: bool) -> None:
    """Add the flags that a statement such as `[ "$1" = --force ]` compares with."""
    words = test.words if test.head in TESTS else []
    for left, operator, right in zip(words, words[1:], words[2:], strict=False):
        names = []
        if operator.text == "=~":
            names = flags_in_pattern(right.bare) or []
        elif operator.text in ("=", "==", "!="):
            for side in (left.bare, right.bare):
                names += pattern_flags(side) or flags_in(side.removesuffix("*"))
        for name in names:
            shown, is_stem = sees_arguments and not name.endswith("-"), right.bare == f"{name}*"
            found.add(name, lines.place(right.offset), compared=shown, is_stem=is_stem)


def _takes_the_rest(arm: Arm, case: Statement) -> bool:
    """As with `--args) shift; rest="$*"; shift $# ;;`, or a loop that stops at no dash."""
    commands = {" ".join(word.bare for word in one.words) for one in arm.body}
    loops = any(one.loop != case.loop for one in arm.body) and arm.runs("shift")
    if loops and not any(_TESTS_FOR_DASH.search(one.text) for one in arm.body):
        return True
    return arm.runs("break") or bool(commands & {"shift $#", "set --"})


def _default(arm: Arm, case: Statement, script: ShellScript) -> str | None:
    """The constant that the arm's variable holds, if nothing else ever sets that variable."""
    words = (word.text for one in arm.body for word in one.assignments)
    stores = [found[1] for word in words if (found := _STORES_VALUE.fullmatch(word))]
    setters = script.setters[stores[0]] if len(stores) == 1 else []
    others = list(islice(((one, word) for one, word in setters if one.arm is not arm), 2))
    if len(others) != 1:
        return None
    statement, word = others[0]
    is_before = statement.function in ("", case.function) and word.offset < case.offset
    constant = _CONSTANT.fullmatch(word.text)
    return constant[2] if constant and is_before and not statement.is_conditional else None
