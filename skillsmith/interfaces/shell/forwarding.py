"""Where a shell script's arguments go."""

import re
from dataclasses import dataclass, field

from skillsmith.interfaces.shell.statements import TESTS, ShellScript, Statement

CATCH_ALL = {"*", "-*", "--*", "-?*", "--?*"}
_ALL_ARGUMENTS = re.compile(r"(?<!\\)\$\{?[@*]")
_VARIABLE = re.compile(r"\$\{?(\w++)(?!\[[^@*])")
_NAMED_FOR_FLAGS = re.compile(r'(?i)(?:\w*_)?(?:extra|flags|opts|options|args)="?\$\{?[1-9]')
_ONE_ARGUMENT = {"1", "arg", "a", "opt", "key", "i"}
_DECLARES = ("local", "declare", "readonly", "export", "typeset")
_ONLY_LOOKS = {*TESTS, *_DECLARES, *"for select case echo printf set getopts : shift".split()}
_MAX_ROUNDS = 10


@dataclass(frozen=True)
class ArgumentFlow:
    functions: set[str] = field(default_factory=lambda: {""})
    """Those whose `$1` is one of the script's own arguments, with "" for the top level."""
    lists: set[str] = field(default_factory=set)
    """Variables that hold any number of arguments."""
    forwards: list[Statement] = field(default_factory=list)
    """The statements that give any number of arguments to another program."""


def follow(script: ShellScript) -> ArgumentFlow:
    flow = ArgumentFlow()
    candidates = [one for one in script.statements if "$" in one.text]
    for _ in range(_MAX_ROUNDS):
        size = len(flow.functions) + len(flow.lists)
        flow.forwards[:] = [one for one in candidates if _forwards(one, script, flow)]
        if size == len(flow.functions) + len(flow.lists):
            break
    return flow


def passing_each(statements: list[Statement], script: ShellScript) -> list[Statement]:
    """The statements in a loop that give the arguments to another program one at a time."""
    items = {one.words[1].text if one.head == "for" else "1" for one in statements if _steps(one)}
    return [
        one
        for one in statements
        if one.loop and _is_unclaimed(one) and _runs(one) and one.head not in script.functions
        if any(items.intersection(_VARIABLE.findall(word.text)) for word in one.words[1:])
    ]


def _steps(statement: Statement) -> bool:
    """Whether `statement` takes a loop from one argument to the next."""
    if statement.head == "for" and len(statement.words) > 1:
        return len(statement.words) == 2 or bool(_ALL_ARGUMENTS.search(statement.text))
    return statement.head == "shift" and statement.loop > 0


def uses_all(statement: Statement) -> bool:
    prints = statement.head in ("echo", "printf") and _ALL_ARGUMENTS.search(statement.text)
    return bool(prints) or _steps(statement)


def _runs(statement: Statement) -> bool:
    return statement.head not in _ONLY_LOOKS and not statement.head.startswith("((")


def _is_unclaimed(statement: Statement) -> bool:
    """Whether `statement` may see an argument that no flag's own arm has matched."""
    return statement.arm is None or not CATCH_ALL.isdisjoint(statement.arm.patterns)


def _forwards(statement: Statement, script: ShellScript, flow: ArgumentFlow) -> bool:
    """Also adds to `flow` the variables and functions that `statement` gives arguments to."""
    sees_arguments = statement.function in flow.functions

    def carries(word: str) -> bool:
        has_all = sees_arguments and _ALL_ARGUMENTS.search(word)
        return bool(has_all or (flow.lists and flow.lists.intersection(_VARIABLE.findall(word))))

    for word, _ in statement.assignments:
        if "$(" in word and carries(word) and "getopt " not in word:
            return True
        target, used = word.partition("=")[0], _VARIABLE.findall(word)
        grows = target.endswith(("+", "]")) or target in used
        collects = grows and _is_unclaimed(statement) and _ONE_ARGUMENT & set(map(str.lower, used))
        is_extra = statement.arm is None and _NAMED_FOR_FLAGS.match(word)
        if carries(word) or (sees_arguments and (collects or is_extra)):
            flow.lists.add(re.split(r"\W", target)[0])
    carriers = [word for word, _ in statement.words if "$" in word and carries(word)]
    if carriers and statement.head in script.functions:
        flow.functions.add(statement.head)
        return False
    return any(_runs(statement) or re.search(r"\$\((?!\()", word) for word in carriers)
