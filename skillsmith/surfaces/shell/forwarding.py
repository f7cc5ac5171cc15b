"""Where a shell script's arguments go."""

from __future__ import annotations

import re
from dataclasses import dataclass, field

from skillsmith.surfaces.shell.lexer import Script, Statement

_ALL_ARGUMENTS = re.compile(r"(?<!\\)\$\{?[@*]")
_ASSIGNMENT = re.compile(r"(\w+)(\+?)=(\(?)")
_VARIABLE = re.compile(r"\$\{?(\w++)(?!\[[^@*])")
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
        if carries(word) or (sees_arguments and grows and _takes_unmatched(statement, word)):
            flow.lists.add(name)
    if not words or not any(map(carries, words)) or words[0].startswith("(("):
        return False
    if words[0] in script.functions:
        flow.functions.add(words[0])
        return False
    return words[0] not in _ONLY_LOOKS or any("$(" in word and carries(word) for word in words)


def _takes_unmatched(statement: Statement, word: str) -> bool:
    """Whether an assignment stores an argument that no flag's own arm has claimed."""
    patterns = [pattern.text for pattern in statement.arm.patterns] if statement.arm else ["*"]
    if not any(pattern in ("*", "-*", "--*", "-?*") for pattern in patterns):
        return False
    names = _VARIABLE.findall(word)
    return "1" in names or any(name.lower() in ("arg", "a", "opt", "key", "i") for name in names)
