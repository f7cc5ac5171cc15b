"""The subcommands of a script that branches on its first argument and refuses anything else."""

from dataclasses import dataclass, field
from itertools import islice
from typing import NamedTuple

from skillsmith.interfaces.javascript import blocks, scopes
from skillsmith.interfaces.javascript.constants import ObjectLiteral, constant, strings
from skillsmith.interfaces.javascript.tree import JsFile, JsNode, in_order
from skillsmith.interfaces.literals import only_complains, verbs_among
from skillsmith.interfaces.model import Verb

_EQUALS = ("===", "==")
_MAX_CANDIDATES = 100
_MAX_USES = 3000


class _Branching(NamedTuple):
    subjects: list[JsNode]
    """The expressions that are compared with the words."""
    words: list[Verb]
    otherwise: list[JsNode]
    """The statements that run when no word matches."""


@dataclass(frozen=True)
class _FirstArgument:
    uses: set[JsNode] = field(default_factory=set)
    compared_with: list[JsNode] = field(default_factory=list)
    unexplained: list[JsNode] = field(default_factory=list)
    """Where the script may act on the first argument in another way, or move it."""


def read_verbs(file: JsFile, argv: list[JsNode]) -> tuple[Verb, ...]:
    first = _trace_first_argument(argv)
    statements = (*file.find("switch_statement"), *file.find("if_statement"))
    for node in islice(filter(blocks.always_runs, statements), _MAX_CANDIDATES):
        found = _switch(node) if node.kind == "switch_statement" else _chain(node) or _guard(node)
        if not found or not first.uses.issuperset(found.subjects):
            continue
        is_first = all(use.start >= node.start for use in first.unexplained)
        if is_first and blocks.refuses(found.otherwise):
            earlier = in_order(word for word in first.compared_with if word.start < node.start)
            return verbs_among([*found.words, *_verbs(earlier)])
    return ()


def _verbs(literals: list[JsNode]) -> list[Verb]:
    return [Verb(literal.string or "", literal.place) for literal in literals]


def _is_word(node: JsNode) -> bool:
    return node.string is not None or node.kind == "undefined"


def _switch(switch: JsNode) -> _Branching | None:
    cases = switch.child("body").children
    labels = [case.child("value") for case in cases[:-1]]
    if not labels or cases[-1].kind != "switch_default" or not all(map(_is_word, labels)):
        return None
    return _Branching([switch.child("value")], _verbs(labels), cases[-1].children)


def _chain(node: JsNode) -> _Branching | None:
    """`if (command === "a") {...} else if (...) {...} else {...}`"""
    tests: list[JsNode] = []
    while node.kind == "if_statement":
        tests += _alternatives(node.child("condition"))
        node = node.child("alternative")
    if not node or not all(test.operator in _EQUALS and _is_word(test.at(1)) for test in tests):
        return None
    return _Branching([test.at(0) for test in tests], _verbs([one.at(1) for one in tests]), [node])


def _alternatives(condition: JsNode) -> list[JsNode]:
    """The operands of `a || b || c`."""
    found = []
    while condition.operator == "||":
        found.append(condition.at(1))
        condition = condition.at(0)
    return [condition, *reversed(found)]


def _guard(node: JsNode) -> _Branching | None:
    """`if (!commands[name]) {...}` or `if (!NAMES.includes(name)) {...}`, which leaves."""
    tests, block = _alternatives(node.child("condition")), node.child("consequence")
    lookup = tests[-1].at(0)
    table = lookup.receiver if lookup.callee == "includes" else lookup.at(0)
    is_lookup = lookup.callee == "includes" or lookup.kind == "subscript_expression"
    if not is_lookup or any(test.operator != "!" for test in tests) or not blocks.leaves(block):
        return None
    value = constant(table)
    if isinstance(value, ObjectLiteral) and value.whole:
        words = [Verb(key, entry.place) for key, entry in value.entries.items()]
    elif isinstance(value, list):
        words = [Verb(word, table.place) for word in strings(value) or ()]
    else:
        return None
    return _Branching([lookup.at(1)], words, [block])


def _trace_first_argument(argv: list[JsNode]) -> _FirstArgument:
    """Each step is a list with the index of the first argument in it, or that argument and None."""
    first = _FirstArgument()
    steps: list[tuple[JsNode, int | None]]
    steps = [(use, 0 if use.last_name == "args" else 2) for use in argv]
    for node, index in steps:
        if len(steps) > _MAX_USES:
            return _FirstArgument()
        if index is None:
            first.uses.add(node)
        if (target := node.assigned_to).parent.kind == "variable_declarator":
            following = _after_declaration(target, index)
        else:
            following = _after_word(node, first) if index is None else _after_list(node, index)
        if following is None:
            first.unexplained.append(node)
        steps += following or ()
    return first


_Steps = list[tuple[JsNode, int | None]] | None


def _after_declaration(target: JsNode, index: int | None) -> _Steps:
    if target.kind == "array_pattern" and index is not None:
        for part in target.children[: index + 1]:
            position = scopes.position_in_pattern(part)
            if part.kind == "rest_pattern" and position <= index:
                return _after_declaration(part.at(0), index - position)
            if position == index:
                return _after_declaration(scopes.without_default(part), None)
        return []
    variable = scopes.variable(target)
    return [(use, index) for use in variable.reads] if variable.declaration else None


def _after_list(node: JsNode, index: int) -> _Steps:
    parent, call = node.parent, node.method_call
    if node.role != "object":
        return None
    if parent.last_name in ("length", "includes", "indexOf"):
        return []
    number = constant(call.at(1) if call.callee == "slice" else parent.child("index"))
    if not isinstance(number, int) or call.at(2):
        return None
    if call.callee == "slice":
        return [(call, index - number)] if number <= index else []
    return [(parent, None)] if number == index else []


def _after_word(node: JsNode, first: _FirstArgument) -> _Steps:
    parent = node.parent
    if node.method_call.callee == "toLowerCase":
        return [(node.method_call, None)]
    if parent.operator in ("||", "??") and _is_word(parent.at(1)):
        return [(parent, None)]
    if parent.operator in _EQUALS and _is_word(parent.at(1)):
        first.compared_with.append(parent.at(1))
        return []
    message = parent if node.role == "substitution" or parent.operator == "+" else node
    return [] if parent.operator == "!" or only_complains(message.passed_to.callee) else None
