"""The statements in the syntax tree of a shell script, each with the blocks that it is in."""

from __future__ import annotations

import re
from collections import defaultdict
from dataclasses import dataclass, field, replace
from functools import cached_property, lru_cache
from typing import NamedTuple

from skillsmith.interfaces.shell.tree import parse_shell
from skillsmith.parsing.syntax_tree import Node, text_of

TESTS = ("[", "[[", "test")
_STATEMENTS = """command declaration_command unset_command test_command variable_assignment
    for_statement c_style_for_statement case_statement herestring_redirect file_redirect
    heredoc_redirect""".split()
_BRANCHES = ("if_statement", "list", "heredoc_redirect")
_REDIRECTION = re.compile(r"[\d&]?[<>]")
_NOT_WORDS = ("comment", "heredoc_body", "heredoc_end", "(", ")", ";", "\n", "&&", "||")


class ShellWord(NamedTuple):
    text: str
    offset: int

    @property
    def bare(self) -> str:
        """The text without quotes and backslashes."""
        return self.text.replace('"', "").replace("'", "").replace("\\", "")


@dataclass(frozen=True, eq=False)
class Arm:
    """One branch of a `case`."""

    words: list[ShellWord]
    body: list[Statement] = field(default_factory=list)

    @cached_property
    def patterns(self) -> list[str]:
        return [word.bare for word in self.words]

    @property
    def has_branches(self) -> bool:
        return any(one.in_branch or one.arms for one in self.body)

    def runs(self, command: str) -> bool:
        return any(one.head == command for one in self.body)


@dataclass(frozen=True, eq=False)
class Statement:
    """A command, an assignment, or the first line of a `for` or `case`."""

    offset: int = 0
    words: list[ShellWord] = field(default_factory=list)
    assignments: list[ShellWord] = field(default_factory=list)
    arms: list[Arm] = field(default_factory=list)
    function: str = ""
    """The function that it is in, or "" at the top level."""
    loop: int = 0
    """The offset of the `do` around it, or 0."""
    arm: Arm | None = None
    in_branch: bool = False
    """In an `if`, or after `&&` or `||`, counted from the start of its arm."""

    @cached_property
    def head(self) -> str:
        return self.words[0].bare if self.words else ""

    @cached_property
    def text(self) -> str:
        return " ".join(word.text for word in (*self.assignments, *self.words))

    @property
    def is_conditional(self) -> bool:
        return self.in_branch or self.arm is not None


@dataclass(frozen=True)
class ShellScript:
    statements: list[Statement]
    functions: set[str]
    faults: list[int]
    """The offsets at which it could not be parsed."""

    @cached_property
    def setters(self) -> dict[str, list[tuple[Statement, ShellWord]]]:
        """For each variable, the words that may set it."""
        found = defaultdict(list)
        for one in self.statements:
            takes_names = one.head in ("read", "for", "printf", "select")
            for word in (*one.assignments, *one.words):
                names = re.findall(r"(?:\A|\$\{)(\w++)[+:]?=", word.text)
                for name in names or [word.text] * takes_names:
                    found[name].append((one, word))
        return found

    def ends_at(self, statement: Statement) -> bool:
        """Whether `statement` exits, calls a function that does, or returns a failure."""
        return statement.head in self._exits or statement.text in ("return 1", "return 2")

    def may_end(self, arm: Arm) -> bool:
        return any(map(self.ends_at, arm.body))

    def always_ends(self, arm: Arm) -> bool:
        return self.may_end(arm) and not arm.has_branches

    @cached_property
    def called_in_loops(self) -> set[str]:
        return {one.head for one in self.statements if one.loop}

    @cached_property
    def _exits(self) -> set[str]:
        exiting = {one.function for one in self.statements if one.head == "exit" and one.function}
        return {"exit", "die", *exiting}


@lru_cache(maxsize=16)
def script_of(text: str) -> ShellScript | None:
    """A substitution counts as a part of its word: the commands in it are not listed."""
    if (tree := parse_shell(text)) is None:
        return None
    script = ShellScript([], set(), [node.start_byte for node in tree.faults])
    # Each node comes with the statement around it, from which it takes its function, loop and arm.
    pending = [(tree.root, Statement())]
    while pending:
        node, around = pending.pop()
        kind, inner = node.type, node.named_children
        if kind == "function_definition":
            around = Statement(function=text_of(inner[0], text))
            script.functions.add(around.function)
        elif kind == "do_group":
            around = replace(around, loop=node.start_byte)
        elif kind == "case_item":
            around.arms.append(Arm(_words(node.children_by_field_name("value"), text)))
            around = replace(around, arm=around.arms[-1], in_branch=False)
        elif kind in _STATEMENTS or (kind == "compound_statement" and text[node.start_byte] == "("):
            inner = [one for one in inner if one.type in ("case_item", "pipeline")]
            inner += node.children_by_field_name("body") + node.children_by_field_name("right")
            around = _statement(node, set(inner), around, text)
            _add(script.statements, around, text)
        elif kind.endswith("_substitution"):
            continue
        branch = replace(around, in_branch=True) if kind in _BRANCHES else around
        for child in reversed(inner):
            pending.append((child, around if kind == "list" and child == inner[0] else branch))
    return script


def _statement(node: Node, blocks: set[Node], around: Statement, text: str) -> Statement:
    parts = [node] if node.type == "variable_assignment" else node.children
    assigning = [one for one in parts if one.type == "variable_assignment"]
    others = blocks.union(assigning)
    words = _words([one for one in parts if one not in others] if others else parts, text)
    context = (around.function, around.loop, around.arm, around.in_branch)
    return Statement(node.start_byte, words, _words(assigning, text), [], *context)


def _add(statements: list[Statement], new: Statement, text: str) -> None:
    """A redirection that follows a command directly is added to the words of that command."""
    words = statements[-1].words if statements and _REDIRECTION.match(new.head) else []
    if words and not text[words[-1].offset + len(words[-1].text) : new.offset].strip(" \t\\\n"):
        words += new.words
    else:
        statements.append(new)
        if new.arm:
            new.arm.body.append(new)


def _words(nodes: list[Node], text: str) -> list[ShellWord]:
    """Expressions are taken apart, and nodes with no space between them make one word."""
    spans: list[tuple[int, int]] = []
    pending = nodes[::-1]
    while pending:
        node = pending.pop()
        if (kind := node.type).endswith("_expression"):
            pending += node.children[::-1]
        elif kind not in _NOT_WORDS:
            start, end = node.byte_range
            spans.append((spans.pop()[0] if spans and spans[-1][1] == start else start, end))
    return [ShellWord(text[start:end], start) for start, end in spans]
