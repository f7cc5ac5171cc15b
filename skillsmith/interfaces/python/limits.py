"""How many arguments a script takes, where it starts by testing `len(sys.argv)`."""

import ast
import re
from collections.abc import Iterator

from skillsmith.interfaces.literals import limits_of
from skillsmith.interfaces.model import WordLimits
from skillsmith.interfaces.python.definitions import Module
from skillsmith.interfaces.python.dispatch import is_refusal
from skillsmith.interfaces.python.syntax import MAIN_GUARD, Definition

_START = re.compile(r"(?:raise SystemExit\(|(?:sys\.)?exit\(|asyncio\.run\()?(\w+)\(\)\)?")
_ALIAS = re.compile(r"(\w+) = sys\.argv(\[1:\])?")
_COMPARISON = re.compile(r"len\(([\w.]+)\) (\S+) (\d)")


def read_limits(module: Module) -> WordLimits | None:
    functions = {one.name: one for one in module.tree.body if isinstance(one, Definition)}
    readers = [name for name, one in functions.items() if "argv" in module.source(one)]
    # For each list of the arguments, how many items stand before the first.
    skipped = {"sys.argv": 1}
    for node in _start_up(module.tree.body, functions):
        if alias := _ALIAS.fullmatch(module.source(node).strip()):
            skipped[alias[1]] = 0 if alias[2] else 1
        elif {"argv", *skipped, *readers}.intersection(re.findall(r"\w+", module.source(node))):
            if isinstance(node, ast.If) and is_refusal(node.body):
                return _limits(module, node.test, skipped)
            break
    return None


def _start_up(body: list[ast.stmt], functions: dict[str, Definition]) -> Iterator[ast.stmt]:
    """The statements that always run, in order, with those of a function that starts the script."""
    for node in body:
        call = (
            _START.fullmatch(ast.unparse(node)) if isinstance(node, ast.Expr | ast.Raise) else None
        )
        if isinstance(node, ast.If) and ast.unparse(node.test) == MAIN_GUARD:
            yield from _start_up(node.body, functions)
        elif call and call[1] in functions:
            yield from _start_up(functions[call[1]].body, {})
        elif not isinstance(node, Definition | ast.ClassDef | ast.Import):
            yield node


def _limits(module: Module, test: ast.expr, skipped: dict[str, int]) -> WordLimits | None:
    first = test.values[0] if isinstance(test, ast.BoolOp) and isinstance(test.op, ast.Or) else test
    found = _COMPARISON.fullmatch(re.sub(r"^not (\w+)$", r"len(\1) == 0", ast.unparse(first)))
    if not found or found[1] not in skipped:
        return None
    return limits_of(found[2], int(found[3]) - skipped[found[1]], module.place(test))
