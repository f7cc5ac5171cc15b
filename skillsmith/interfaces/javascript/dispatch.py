"""What a script that parses by hand refuses: a first argument, or a number of arguments."""

from itertools import islice
from typing import NamedTuple

from skillsmith.interfaces.javascript import blocks, scopes
from skillsmith.interfaces.javascript.argv_flow import argv_uses
from skillsmith.interfaces.javascript.constants import ObjectLiteral, constant, strings
from skillsmith.interfaces.javascript.tree import NOTHING, JsFile, JsNode, in_order, once_per_file
from skillsmith.interfaces.literals import limits_of, only_complains, verbs_among
from skillsmith.interfaces.model import Named, WordLimits
from skillsmith.parsing.syntax_tree import walk

_MAX_CANDIDATES = 100
_MAX_STEPS = 3000

_Step = tuple[JsNode, int | None]
"""A list with the index of the first argument in it, or that argument itself with None."""


class _Branching(NamedTuple):
    subjects: list[JsNode]
    """The expressions that are compared with the words."""
    words: list[Named]
    otherwise: list[JsNode]
    """The statements that run when no word matches."""


@once_per_file
def _steps(file: JsFile) -> list[_Step]:
    """Empty if there are too many."""
    starts: list[_Step] = [(use, 0 if use.last_name == "args" else 2) for use in argv_uses(file)]
    steps = list(islice(walk(starts, lambda step: _after(*step) or ()), _MAX_STEPS + 1))
    return steps if len(steps) <= _MAX_STEPS else []


def read_limits(file: JsFile) -> WordLimits | None:
    """From a test of their number that comes before any other use of the arguments."""
    last_steps = (step for step in _steps(file) if not _after(*step))
    node, skipped = min(last_steps, key=lambda step: step[0].start, default=(NOTHING, None))
    test = node.parent.parent
    guard, count = test.around("if_statement"), constant(test.at(1))
    if skipped is None or node.parent.last_name != "length" or not isinstance(count, int):
        return None
    block = guard.child("consequence")
    if test not in _alternatives(guard.child("condition")) or not blocks.always_runs(guard):
        return None
    is_refusal = blocks.leaves(block) and blocks.refuses([block])
    return limits_of(test.operator[:2], count - skipped, test.place) if is_refusal else None


def read_verbs(file: JsFile) -> tuple[Named, ...]:
    if not (steps := _steps(file)):
        return ()
    uses = {node for node, index in steps if index is None}
    unexplained = [node for node, index in steps if _after(node, index) is None]
    compared = in_order(use.parent.at(1) for use in uses if _is_comparison(use.parent))
    statements = (*file.find("switch_statement"), *file.find("if_statement"))
    for node in islice(filter(blocks.always_runs, statements), _MAX_CANDIDATES):
        found = _switch(node) if node.kind == "switch_statement" else _chain(node) or _guard(node)
        is_first = all(use.start >= node.start for use in unexplained)
        if found and is_first and uses >= set(found.subjects) and blocks.refuses(found.otherwise):
            earlier = [word for word in compared if word.start < node.start]
            return verbs_among(found.words + _verbs(earlier))
    return ()


def _verbs(literals: list[JsNode]) -> list[Named]:
    return [Named(literal.string or "", literal.place) for literal in literals]


def _is_word(node: JsNode) -> bool:
    return node.string is not None or node.kind == "undefined"


def _is_comparison(test: JsNode) -> bool:
    return test.operator in ("===", "==") and _is_word(test.at(1))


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
    if not node or not all(map(_is_comparison, tests)):
        return None
    return _Branching([test.at(0) for test in tests], _verbs([one.at(1) for one in tests]), [node])


def _alternatives(condition: JsNode) -> list[JsNode]:
    """The operands of `a || b || c`."""
    parts = walk([condition], lambda part: part.children if part.operator == "||" else ())
    return [part for part in parts if part.operator != "||"]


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
        words = [Named(key, entry.place) for key, entry in value.entries.items()]
    elif isinstance(value, list):
        words = [Named(word, table.place) for word in strings(value) or ()]
    else:
        return None
    return _Branching([lookup.at(1)], words, [block])


def _after(node: JsNode, index: int | None) -> list[_Step] | None:
    """None where the script may act on the first argument in another way, or move it."""
    if node.assigned_to.parent.kind == "variable_declarator":
        return _after_declaration(node.assigned_to, index)
    return _after_word(node) if index is None else _after_list(node, index)


def _after_declaration(target: JsNode, index: int | None) -> list[_Step] | None:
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


def _after_list(node: JsNode, index: int) -> list[_Step] | None:
    parent, call = node.parent, node.method_call
    if node.role == "object" and parent.last_name in ("length", "includes", "indexOf"):
        return []
    number = constant(call.at(1) if call.callee == "slice" else parent.child("index"))
    if node.role != "object" or not isinstance(number, int) or call.at(2):
        return None
    if call.callee == "slice":
        return [(call, index - number)] if number <= index else []
    return [(parent, None)] if number == index else []


def _after_word(node: JsNode) -> list[_Step] | None:
    parent = node.parent
    if node.method_call.callee == "toLowerCase":
        return [(node.method_call, None)]
    if parent.operator in ("||", "??") and _is_word(parent.at(1)):
        return [(parent, None)]
    message = parent if node.role == "substitution" or parent.operator == "+" else node
    is_tested = parent.operator == "!" or _is_comparison(parent)
    return [] if is_tested or only_complains(message.passed_to.callee) else None
