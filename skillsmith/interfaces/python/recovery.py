"""Blocks in which a program outlives its parser's refusal, and may then take any argument."""

import ast

from skillsmith.interfaces.literals import only_complains

_REFUSALS = {"SystemExit", "BaseException", "ArgumentError", "UsageError", "NoSuchOption"}


def suppresses(node: ast.With | ast.AsyncWith) -> bool:
    calls = (item.context_expr for item in node.items)
    return any(name_of(call) == "suppress" and _names_a_refusal(call) for call in calls)


def carries_on(handler: ast.ExceptHandler) -> bool:
    if handler.type is not None and not _names_a_refusal(handler.type):
        return False
    calls = (name_of(node) for node in ast.walk(handler) if isinstance(node, ast.Call))
    is_idle = all(only_complains(name) or name in ("int", "isinstance") for name in calls)
    return not (is_idle and ends_run(handler.body[-1]))


def ends_run(statement: ast.stmt) -> bool:
    """Whether `statement` raises, exits or returns an exit status."""
    if isinstance(statement, ast.Return) and statement.value:
        is_number = type(getattr(statement.value, "value", None)) is int
        return is_number or any(name_of(node) == "code" for node in ast.walk(statement))
    if isinstance(statement, ast.Expr):
        return name_of(statement.value) in ("exit", "die", "fail", "fatal")
    return isinstance(statement, ast.Raise)


def _names_a_refusal(node: ast.AST) -> bool:
    return any(name_of(one) in _REFUSALS for one in ast.walk(node))


def name_of(node: ast.AST) -> str:
    """The last name in `a`, `a.b` or `a.b()`."""
    named = node.func if isinstance(node, ast.Call) else node
    return getattr(named, "attr", None) or getattr(named, "id", "")
