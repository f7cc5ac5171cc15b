"""Whether a module refuses the words that `parse_known_args` leaves over."""

import ast
from collections.abc import Iterator


def exempt_subcommands(tree: ast.Module) -> frozenset[str] | None:
    """The subcommands that may have words left over. None unless all others plainly may not."""
    names = [name for node in ast.walk(tree) for name in _leftover_name(node)]
    for node in ast.walk(tree) if len(names) == 1 else ():
        if not isinstance(node, ast.If) or not any(map(_refuses, node.body)):
            continue
        test = node.test
        is_joined = isinstance(test, ast.BoolOp) and isinstance(test.op, ast.And)
        conditions = test.values if is_joined and isinstance(test, ast.BoolOp) else [test]
        others = [one for one in conditions if ast.unparse(one) != names[0]]
        exempt = [_excluded_words(one) for one in others]
        if len(others) < len(conditions) and all(exempt):
            return frozenset().union(*exempt)
    return None


def _leftover_name(node: ast.AST) -> Iterator[str]:
    match node:
        case ast.Assign(
            [ast.Tuple([_, ast.Name(name)])], ast.Call(ast.Attribute(attr="parse_known_args"))
        ):
            yield name


def _refuses(statement: ast.stmt) -> bool:
    """A logger's `error` lets the program go on, so only a parser's counts."""
    match statement:
        case ast.Expr(ast.Call(ast.Attribute(owner, "error"))):
            return "parser" in ast.unparse(owner).lower()
        case ast.Expr(ast.Call(ast.Attribute(attr="exit"))) | ast.Raise():
            return True
    return False


def _excluded_words(condition: ast.expr) -> list[str]:
    """From `command != "run"` or `command not in ("run", "shell")`. Empty for any other test."""
    match condition:
        case ast.Compare(_, [ast.NotEq()], [ast.Constant(str(word))]):
            return [word]
        case ast.Compare(_, [ast.NotIn()], [ast.Tuple(items) | ast.List(items) | ast.Set(items)]):
            words = [str(one.value) for one in items if isinstance(one, ast.Constant)]
            return words if len(words) == len(items) else []
    return []
