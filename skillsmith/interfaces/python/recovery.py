"""Blocks in which a program outlives its parser's refusal, and may then take any argument."""

from __future__ import annotations

import ast

from skillsmith.interfaces.literals import only_complains

_REFUSALS = {"SystemExit", "BaseException", "ArgumentError", "UsageError", "NoSuchOption"}


def suppresses(node: ast.With | ast.AsyncWith) -> bool:
    calls = (item.context_expr for item in node.items)
    return any(_name(call) == "suppress" and _names_a_refusal(call) for call in calls)


def carries_on(handler: ast.ExceptHandler) -> bool:
    if handler.type is not None and not _names_a_refusal(handler.type):
        return False
    calls = (_name(node) for node in ast.walk(handler) if isinstance(node, ast.Call))
    is_idle = all(only_complains(name) or name in ("int", "isinstance") for name in calls)
    return not (is_idle and ends_run(handler.body[-1]))


def ends_run(statement: ast.stmt) -> bool:
    """Whether `statement` raises, exits or returns an exit status."""
    if isinstance(statement, ast.Return) and statement.value:
        is_number = type(getattr(statement.value, "value", None)) is int
        return is_number or any(_name(node) == "code" for node in ast.walk(statement))
    if isinstance(statement, ast.Expr):
        return _name(statement.value) in ("exit", "die", "fail", "fatal")
    return isinstance(statement, ast.Raise)


def _names_a_refusal(node: ast.AST) -> bool:
    return any(_name(one) in _REFUSALS for one in ast.walk(node))


def _name(node: ast.AST) -> str:
    named = node.func if isinstance(node, ast.Call) else node
    return getattr(named, "attr", None) or getattr(named, "id", "")
