"""The value of an expression."""

import ast
from collections.abc import Callable
from functools import reduce
from typing import Any

from skillsmith.interfaces.python import plain
from skillsmith.interfaces.python.attributes import attribute
from skillsmith.interfaces.python.trace import Call, Model, Trace
from skillsmith.interfaces.python.values import (
    CONSTANTS,
    MAX_ITEMS,
    MORE,
    UNKNOWN,
    Argv,
    External,
    Function,
    Method,
    Scope,
    escape,
    items,
    merge,
    truth,
)


def evaluate(node: ast.expr, scope: Scope, trace: Trace) -> object:
    if type(node) is ast.Name:
        return scope.find(node.id)
    if type(node) is ast.Constant:
        return node.value
    return _HANDLERS.get(type(node), _other)(node, scope, trace)


def unpack(target: ast.expr, value: object, bind: Callable[[ast.expr, object], None]) -> None:
    """Hand each simple target within `target` its part of `value`."""
    if not isinstance(target, ast.Tuple | ast.List):
        bind(target.value if isinstance(target, ast.Starred) else target, value)
        return
    parts = items(value)
    starred = any(isinstance(element, ast.Starred) for element in target.elts)
    if parts is None or starred or len(parts) != len(target.elts):
        escape(value)
        parts = [UNKNOWN] * len(target.elts)
    for element, part in zip(target.elts, parts, strict=True):
        unpack(element, part, bind)


def _attribute(node: ast.Attribute, scope: Scope, trace: Trace) -> object:
    owner = evaluate(node.value, scope, trace)
    if isinstance(owner, Model):
        trace.visited.add((scope.module.path, node.end_lineno))
    elif node.attr == "argv":
        trace.argv_readers.setdefault(scope.module.path, scope.module.place(node))
    return attribute(owner, node.attr, trace)


def _call(node: ast.Call, scope: Scope, trace: Trace) -> object:
    callee = evaluate(node.func, scope, trace)
    call = Call(trace, scope.module, node, [])
    for argument in node.args:
        if not isinstance(argument, ast.Starred):
            call.args.append(evaluate(argument, scope, trace))
            continue
        value = evaluate(argument.value, scope, trace)
        parts = items(value)
        if parts is None or len(call.args) > MAX_ITEMS:
            escape(value)
            call.vague_args = True
        call.args += [UNKNOWN] if parts is None or call.vague_args else parts
    for keyword in node.keywords:
        value = evaluate(keyword.value, scope, trace)
        if keyword.arg:
            call.keywords[keyword.arg] = value
        elif isinstance(value, dict) and MORE not in value:
            call.keywords.update((str(key), item) for key, item in value.items())
        else:
            call.vague_keywords = True
    return trace.invoke(callee, call)


def _display(node: ast.List | ast.Tuple | ast.Set, scope: Scope, trace: Trace) -> object:
    found: list[object] = []
    for element in node.elts:
        if isinstance(element, ast.Starred):
            value = evaluate(element.value, scope, trace)
            parts = items(value)
            if parts is None or len(found) > MAX_ITEMS:
                escape((value, found))
            else:
                found += parts
        else:
            found.append(evaluate(element, scope, trace))
    return tuple(found) if isinstance(node, ast.Tuple) and MORE not in found else found


def _dict(node: ast.Dict, scope: Scope, trace: Trace) -> object:
    found: dict[object, object] = {}
    for key_node, value_node in zip(node.keys, node.values, strict=True):
        key = evaluate(key_node, scope, trace) if key_node else UNKNOWN
        value = evaluate(value_node, scope, trace)
        if isinstance(key, CONSTANTS):
            found[key] = value
        elif key_node is None and isinstance(value, dict):
            found.update(value)
        else:
            escape(value)
            found[MORE] = UNKNOWN
    return found


def _formatted(node: ast.JoinedStr, scope: Scope, trace: Trace) -> object:
    text: object = ""
    for part in node.values:
        if isinstance(part, ast.FormattedValue):
            value = evaluate(part.value, scope, trace)
            if part.format_spec or part.conversion != -1 or not isinstance(value, CONSTANTS):
                return UNKNOWN
            text = plain.add(text, str(value))
        else:
            text = plain.add(text, evaluate(part, scope, trace))
    return text


def _binary(node: ast.BinOp, scope: Scope, trace: Trace) -> object:
    left, right = evaluate(node.left, scope, trace), evaluate(node.right, scope, trace)
    if isinstance(node.op, ast.BitOr) and not isinstance(left, list | dict):
        # An annotation such as `Colour | None`.
        return left if right is None else right if left is None else UNKNOWN
    if isinstance(node.op, ast.Mod) and isinstance(left, str) and isinstance(right, str):
        before, mark, after = left.partition("%s")
        is_single = mark and "%" not in before + after
        return plain.add(plain.add(before, right), after) if is_single else UNKNOWN
    return plain.add(left, right) if isinstance(node.op, ast.Add | ast.BitOr) else UNKNOWN


def _unary(node: ast.UnaryOp, scope: Scope, trace: Trace) -> object:
    value = evaluate(node.operand, scope, trace)
    if isinstance(node.op, ast.Not):
        trace.counts_argv |= isinstance(value, Argv)
        known = truth(value)
        return UNKNOWN if known is None else not known
    return -value if isinstance(node.op, ast.USub) and isinstance(value, int | float) else UNKNOWN


def _boolean(node: ast.BoolOp, scope: Scope, trace: Trace) -> object:
    possible: list[object] = []
    doubt = trace.doubt
    for operand in node.values:
        value = evaluate(operand, scope, trace)
        known = truth(value)
        if known is None or operand is node.values[-1]:
            possible.append(value)
            trace.doubt += 1
        elif known == isinstance(node.op, ast.Or):
            possible.append(value)
            break
    trace.doubt = doubt
    return reduce(merge, possible)


def _compare(node: ast.Compare, scope: Scope, trace: Trace) -> object:
    left, right, *rest = (evaluate(one, scope, trace) for one in (node.left, *node.comparators))
    operator = node.ops[0]
    if isinstance(operator, ast.Is | ast.IsNot) and right is None:
        if left is UNKNOWN or isinstance(left, External | Method):
            return UNKNOWN
        return (left is None) == isinstance(operator, ast.Is)
    trace.inspects_argv |= isinstance(left, Argv) or isinstance(right, Argv)
    if rest or not isinstance(left, CONSTANTS):
        return UNKNOWN
    if isinstance(operator, ast.Eq | ast.NotEq) and isinstance(right, CONSTANTS):
        return (left == right) == isinstance(operator, ast.Eq)
    members = items(right)
    if isinstance(operator, ast.In | ast.NotIn) and members:
        known = all(isinstance(member, CONSTANTS) for member in members)
        return (left in members) == isinstance(operator, ast.In) if known else UNKNOWN
    return UNKNOWN


def _choice(node: ast.IfExp, scope: Scope, trace: Trace) -> object:
    known = truth(evaluate(node.test, scope, trace))
    if known is not None:
        return evaluate(node.body if known else node.orelse, scope, trace)
    trace.doubt += 1
    value = merge(evaluate(node.body, scope, trace), evaluate(node.orelse, scope, trace))
    trace.doubt -= 1
    return value


def _subscript(node: ast.Subscript, scope: Scope, trace: Trace) -> object:
    owner = evaluate(node.value, scope, trace)
    if isinstance(node.slice, ast.Slice):
        lower = evaluate(node.slice.lower, scope, trace) if node.slice.lower else 0
        if isinstance(owner, Argv) and isinstance(lower, int) and node.slice.upper is None:
            return Argv(owner.start + lower)
        key = UNKNOWN
    else:
        key = evaluate(node.slice, scope, trace)
    if isinstance(owner, Argv):
        trace.inspects_argv |= (owner.start, key) != (0, 0)
    elif isinstance(owner, External):
        return _annotation(owner.name.rpartition(".")[2], key)
    elif isinstance(owner, dict) and isinstance(key, CONSTANTS) and MORE not in owner:
        return owner.get(key, UNKNOWN)
    elif isinstance(key, int) and (parts := items(owner)) and -len(parts) <= key < len(parts):
        return parts[key]
    else:
        escape(tuple(owner.values()) if isinstance(owner, dict) else owner)
    return UNKNOWN


def _annotation(name: str, key: object) -> object:
    """A generic type, as a tuple of its name and its parameters."""
    if name == "Optional":
        return key
    if name == "Union" and isinstance(key, tuple) and len(key) == 2 and None in key:
        return key[key[0] is None]
    if name in ("Annotated", "Literal", "list", "List", "tuple", "Tuple"):
        nested = name in ("list", "List") or not isinstance(key, tuple)
        return (External(name.lower()), *([key] if nested else items(key) or []))
    return UNKNOWN


def _comprehension(
    node: ast.ListComp | ast.SetComp | ast.GeneratorExp | ast.DictComp, scope: Scope, trace: Trace
) -> object:
    inner = Scope(scope.module, scope)
    rows: list[tuple[object, object]] = []
    exact = True

    def bind(target: ast.expr, value: object) -> None:
        if isinstance(target, ast.Name):
            inner.names[target.id] = value

    def visit(generators: list[ast.comprehension]) -> None:
        nonlocal exact
        trace.step()
        if not generators:
            key = evaluate(node.key, inner, trace) if isinstance(node, ast.DictComp) else None
            element = node.value if isinstance(node, ast.DictComp) else node.elt
            rows.append((key, evaluate(element, inner, trace)))
            return
        source = evaluate(generators[0].iter, inner, trace)
        trace.inspects_argv |= isinstance(source, Argv)
        parts = items(source)
        if parts is None:
            escape(source)
            exact = False
        for part in [UNKNOWN] if parts is None else parts:
            unpack(generators[0].target, part, bind)
            tests = [truth(evaluate(test, inner, trace)) for test in generators[0].ifs]
            exact &= None not in tests
            if False not in tests:
                visit(generators[1:])

    trace.doubt += 1
    visit(node.generators)
    trace.doubt -= 1
    if isinstance(node, ast.DictComp):
        exact &= all(isinstance(key, CONSTANTS) for key, _ in rows)
    if not exact:
        escape(rows)
        return UNKNOWN
    return dict(rows) if isinstance(node, ast.DictComp) else [value for _, value in rows]


def _named(node: ast.NamedExpr, scope: Scope, trace: Trace) -> object:
    scope.names[node.target.id] = value = evaluate(node.value, scope, trace)
    return value


def _other(node: ast.expr, scope: Scope, trace: Trace) -> object:
    for child in ast.iter_child_nodes(node):
        if isinstance(child, ast.expr):
            escape(evaluate(child, scope, trace))
    return UNKNOWN


_HANDLERS: dict[type, Callable[[Any, Scope, Trace], object]] = {
    ast.Attribute: _attribute,
    ast.Call: _call,
    ast.List: _display,
    ast.Tuple: _display,
    ast.Set: _display,
    ast.Dict: _dict,
    ast.JoinedStr: _formatted,
    ast.BinOp: _binary,
    ast.UnaryOp: _unary,
    ast.BoolOp: _boolean,
    ast.Compare: _compare,
    ast.IfExp: _choice,
    ast.Subscript: _subscript,
    ast.ListComp: _comprehension,
    ast.SetComp: _comprehension,
    ast.GeneratorExp: _comprehension,
    ast.DictComp: _comprehension,
    ast.NamedExpr: _named,
    ast.Lambda: lambda node, scope, trace: Function(node, scope, "<lambda>"),
    ast.Await: lambda node, scope, trace: evaluate(node.value, scope, trace),
}
