"""Where a shell script's arguments go."""

from __future__ import annotations

from dataclasses import dataclass, field

from skillsmith.core.patterns import pattern
from skillsmith.interfaces.shell.structure import Script, Statement

_ALL_ARGUMENTS = pattern(r"(?<!\\)\$\{?[@*]")
_ASSIGNMENT = pattern(r"(\w+)(\+?)=(\(?)")
_VARIABLE = pattern(r"\$\{?(\w++)(?!\[[^@*])")
_NAMED_FOR_FLAGS = pattern(r'(?i)(?:\w*_)?(?:extra|flags|opts|options|args)="?\$\{?[1-9]')
_DECLARES = ("local", "declare", "readonly", "export", "typeset")
_ONLY_LOOKS = {"for", "[", "[[", "test", "echo", "printf", "set", "getopts", ":", "shift", "select"}
_MAX_ROUNDS = 10


@dataclass
class Flow:
    functions: set[str] = field(default_factory=lambda: {""})
    """Those whose `$1` is one of the script's own arguments, with "" for the top level."""
    lists: set[str] = field(default_factory=set)
    """Variables that hold any number of arguments."""
    forwards: list[Statement] = field(default_factory=list)


def follow(script: Script) -> Flow:
    flow = Flow()
    for _ in range(_MAX_ROUNDS):
        size = len(flow.functions) + len(flow.lists)
        flow.forwards = [one for one in script.statements if _forwards(one, script, flow)]
        if size == len(flow.functions) + len(flow.lists):
            break
    return flow


def passes_each(script: Script, flow: Flow) -> bool:
    """Whether a loop gives the arguments to another program one at a time."""
    statements = [one for one in script.statements if one.function in flow.functions]
    items = {one.words[1].text for one in statements if _loops_over_arguments(one)}
    if any(one.in_loop and one.words[0].text == "shift" for one in statements):
        items.add("1")
    for statement in statements:
        head, *given = (word.text for word in statement.words)
        is_program = head not in (*_ONLY_LOOKS, *_DECLARES, *script.functions) and "=" not in head
        is_given = any(not items.isdisjoint(_VARIABLE.findall(word)) for word in given)
        if statement.in_loop and is_program and is_given and _is_unclaimed(statement):
            return True
    return False


def uses_all(script: Script, flow: Flow) -> bool:
    """Whether the script goes through all its arguments, if only to print them."""
    return any(
        _loops_over_arguments(one)
        or (one.in_loop and one.words[0].text == "shift")
        or (one.words[0].text in ("echo", "printf") and _has_all(one))
        for one in script.statements
        if one.function in flow.functions
    )


def _has_all(statement: Statement) -> bool:
    return any(_ALL_ARGUMENTS.search(word.text) for word in statement.words)


def _loops_over_arguments(statement: Statement) -> bool:
    words = [word.text for word in statement.words]
    is_loop = words[0] == "for" and len(words) > 1 and words[1].isidentifier()
    return is_loop and (words[2:3] != ["in"] or _has_all(statement))


def _is_unclaimed(statement: Statement) -> bool:
    patterns = [pattern.text for pattern in statement.arm.patterns] if statement.arm else ["*"]
    return any(pattern in ("*", "-*", "--*", "-?*") for pattern in patterns)


def _forwards(statement: Statement, script: Script, flow: Flow) -> bool:
    """Whether `statement` gives arguments to another program. Notes what else it gives them to."""
    words = [word.text for word in statement.words]
    sees_arguments = statement.function in flow.functions

    def carries(word: str) -> bool:
        if "$" not in word:
            return False
        has_all = sees_arguments and _ALL_ARGUMENTS.search(word)
        return bool(has_all) or not flow.lists.isdisjoint(_VARIABLE.findall(word))

    if words[0] in _DECLARES:
        words = [word for word in words[1:] if not word.startswith("-")]
    while words and (assignment := _ASSIGNMENT.match(words[0])):
        word, name = words.pop(0), assignment[1]
        if "$(" in word and carries(word) and "getopt " not in word:
            return True
        grows = bool(assignment[2]) or name in _VARIABLE.findall(word)
        is_extra = statement.arm is None and bool(_NAMED_FOR_FLAGS.match(word))
        if carries(word) or (
            sees_arguments and (is_extra or (grows and _takes_unmatched(statement, word)))
        ):
            flow.lists.add(name)
    if not words or not any(map(carries, words)) or words[0].startswith("(("):
        return False
    if words[0] in script.functions:
        flow.functions.add(words[0])
        return False
    return words[0] not in _ONLY_LOOKS or any("$(" in word and carries(word) for word in words)


def _takes_unmatched(statement: Statement, word: str) -> bool:
    """Whether an assignment stores an argument that no flag's own arm has claimed."""
    if not _is_unclaimed(statement):
        return False
    names = _VARIABLE.findall(word)
    return "1" in names or any(name.lower() in ("arg", "a", "opt", "key", "i") for name in names)
