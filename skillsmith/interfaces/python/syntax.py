"""Recognise idioms in a syntax tree, such as code that catches the parser's error and continues."""

import ast
from collections.abc import Iterator

from skillsmith.interfaces.literals import only_complains

Definition = ast.FunctionDef | ast.AsyncFunctionDef
MAIN_GUARD = "__name__ == '__main__'"
_PARSER_ERRORS = {"SystemExit", "BaseException", "ArgumentError", "UsageError", "NoSuchOption"}


def suppresses(node: ast.With | ast.AsyncWith) -> bool:
    calls = (item.context_expr for item in node.items)
    return any(name_of(call) == "suppress" and _names_parser_error(call) for call in calls)


def continues(handler: ast.ExceptHandler) -> bool:
    """Whether it continues after the parser's error, so that any argument is accepted."""
    if handler.type is not None and not _names_parser_error(handler.type):
        return False
    calls = (name_of(node) for node in ast.walk(handler) if isinstance(node, ast.Call))
    only_reports = all(only_complains(name) or name in ("int", "isinstance") for name in calls)
    return not (only_reports and ends_run(handler.body[-1]))


def ends_run(statement: ast.stmt) -> bool:
    """Whether `statement` raises, exits or returns an exit status."""
    if isinstance(statement, ast.Return) and statement.value:
        is_number = type(getattr(statement.value, "value", None)) is int
        return is_number or any(name_of(node) == "code" for node in ast.walk(statement))
    if isinstance(statement, ast.Expr):
        return name_of(statement.value) in ("exit", "die", "fail", "fatal")
    return isinstance(statement, ast.Raise)


def _names_parser_error(node: ast.AST) -> bool:
    return any(name_of(one) in _PARSER_ERRORS for one in ast.walk(node))


def name_of(node: ast.AST) -> str:
    """The last name in `a`, `a.b` or `a.b()`."""
    named = node.func if isinstance(node, ast.Call) else node
    return getattr(named, "attr", None) or getattr(named, "id", "")


def stored_names(tree: ast.AST) -> Iterator[str]:
    names = (node for node in ast.walk(tree) if isinstance(node, ast.Name))
    return (name.id for name in names if isinstance(name.ctx, ast.Store))
