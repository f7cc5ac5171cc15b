"""The environment variables that a Python file reads."""

import ast
from collections.abc import Iterator

from skillsmith.interfaces.model import EnvironmentVariable
from skillsmith.interfaces.python.definitions import Module
from skillsmith.interfaces.python.syntax import Definition, name_of
from skillsmith.parsing.python_source import parse_python

_SIGNS = ("environ", "getenv", "envvar")
_MAX_CHARACTERS = 500_000


def reads(path: str, text: str) -> Iterator[EnvironmentVariable]:
    if len(text) > _MAX_CHARACTERS or not any(sign in text for sign in _SIGNS):
        return
    try:
        module = Module(path, text, parse_python(text))
    except (SyntaxError, ValueError, RecursionError, MemoryError):
        return
    nodes = list(ast.walk(module.tree))
    sources = _sources(nodes)
    for node in nodes:
        if key := _key(node):
            for literal in _literals(key, sources):
                required = isinstance(node, ast.Subscript)
                yield EnvironmentVariable(str(literal.value), module.place(literal), required)


def _key(node: ast.AST) -> ast.expr | None:
    """The expression that names a variable, if `node` reads one."""
    match node:
        case ast.Subscript(owner, key, ast.Load()) if name_of(owner) == "environ":
            return key
        case ast.Compare(key, [ast.In() | ast.NotIn()], [owner]) if name_of(owner) == "environ":
            return key
        case ast.Call(ast.Attribute(owner, "get" | "pop" | "setdefault"), [key, *_]):
            return key if name_of(owner) == "environ" else None
        case ast.Call(function, [key, *_]) if name_of(function) == "getenv":
            return key
        case ast.keyword("envvar", key):
            return key
    return None


def _sources(nodes: list[ast.AST]) -> dict[str, list[ast.expr]]:
    """For each name, what is assigned to it, looped over with it, or passed for it."""
    found: dict[str, list[ast.expr]] = {}
    functions = {node.name: node.args for node in nodes if isinstance(node, Definition)}
    for node in nodes:
        match node:
            case ast.Assign([ast.Name(name)], value) | ast.AnnAssign(ast.Name(name), _, value):
                found.setdefault(name, []).extend([value] if value else [])
            case ast.For(ast.Name(name), value) | ast.comprehension(ast.Name(name), value):
                found.setdefault(name, []).append(value)
            case ast.Call(ast.Name(called), given) if signature := functions.get(called):
                names = [one.arg for one in signature.args]
                names += [signature.vararg.arg] * len(given) if signature.vararg else []
                for name, value in zip(names, given, strict=False):
                    found.setdefault(name, []).append(value)
    return found


def _literals(key: ast.expr, sources: dict[str, list[ast.expr]]) -> Iterator[ast.Constant]:
    """The strings that `key` may stand for. Scopes are not told apart, so capitals are needed."""
    pending, seen = [key], set()
    while pending:
        match node := pending.pop():
            case ast.Constant(str(text)) if node is key or text.isupper():
                yield node
            case ast.Tuple(parts) | ast.List(parts) | ast.Set(parts):
                pending += parts
            case ast.Name(name) if name not in seen:
                seen.add(name)
                pending += sources.get(name, [])
