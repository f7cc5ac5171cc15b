"""The environment variables that a Python file reads."""

import ast
from bisect import bisect_left
from collections.abc import Callable, Iterator
from functools import cache
from typing import get_args

from skillsmith.interfaces.model import EnvironmentVariable, Files
from skillsmith.interfaces.python.definitions import Module
from skillsmith.interfaces.python.syntax import Definition, name_of

_SIGNS = ("environ", "getenv", "envvar")
_GIVE_VALUES = frozenset(
    (ast.Assign, ast.AnnAssign, ast.For, ast.comprehension, ast.Call, *get_args(Definition))
)

_Sources = dict[str, list[ast.expr]]


def reads(path: str, text: str, files: Files) -> Iterator[EnvironmentVariable]:
    if not any(sign in text for sign in _SIGNS) or (tree := files.python(path)) is None:
        return
    module = Module(path, text, tree)
    sources = cache(lambda: _sources(tree))
    for node in _nodes_near_a_sign(tree, text):
        if key := _key(node):
            for literal in _literals(key, sources):
                required = isinstance(node, ast.Subscript)
                yield EnvironmentVariable(str(literal.value), module.place(literal), required)


def _nodes_near_a_sign(tree: ast.Module, text: str) -> list[ast.AST]:
    """As `ast.walk`, but without the statements whose lines cannot hold a read."""
    lines = [n for n, line in enumerate(text.split("\n"), 1) if "env" in line]

    def is_near(node: ast.AST) -> bool:
        if not isinstance(node, ast.stmt):
            return True
        first = (getattr(node, "decorator_list", None) or [node])[0].lineno
        index = bisect_left(lines, first)
        return index < len(lines) and lines[index] <= (node.end_lineno or first)

    nodes: list[ast.AST] = [tree]
    for node in nodes:
        nodes += filter(is_near, ast.iter_child_nodes(node))
    return nodes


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


def _sources(tree: ast.Module) -> _Sources:
    """For each name, what is assigned to it, looped over with it, or passed for it."""
    found: _Sources = {}
    nodes = [node for node in ast.walk(tree) if type(node) in _GIVE_VALUES]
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


def _literals(key: ast.expr, sources: Callable[[], _Sources]) -> Iterator[ast.Constant]:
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
                pending += sources().get(name, [])
