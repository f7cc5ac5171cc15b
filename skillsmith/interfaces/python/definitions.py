"""The modules, functions, classes and objects that a traced program defines."""

from __future__ import annotations

import ast
from dataclasses import dataclass, field
from functools import cached_property

from skillsmith.interfaces.model import Option, Position
from skillsmith.interfaces.python.values import UNKNOWN, External


@dataclass(eq=False)
class Scope:
    module: Module
    parent: Scope | None = None
    names: dict[str, object] = field(default_factory=dict)
    outer: set[str] = field(default_factory=set)
    """Names declared `global` or `nonlocal`."""

    def find(self, name: str) -> object:
        scope: Scope | None = self
        while scope is not None:
            if name in scope.names:
                return scope.names[name]
            scope = scope.parent
        return External(name)


class Module:
    def __init__(self, path: str, text: str, tree: ast.Module) -> None:
        self.path = path
        self.text = text
        self.tree = tree
        self.scope = Scope(self)

    @cached_property
    def lines(self) -> list[str]:
        return self.text.split("\n")

    def source(self, node: ast.stmt | ast.expr) -> str:
        return "\n".join(self.lines[node.lineno - 1 : node.end_lineno])

    def place(self, node: ast.expr | ast.stmt | ast.arg) -> Position:
        column = node.col_offset
        if not self.text.isascii() and node.lineno <= len(self.lines):
            line = self.lines[node.lineno - 1].encode(errors="replace")
            column = len(line[:column].decode(errors="ignore"))
        return Position(self.path, node.lineno, column + 1)


@dataclass(eq=False)
class Function:
    node: ast.FunctionDef | ast.AsyncFunctionDef | ast.Lambda
    scope: Scope
    name: str
    """Empty when it is computed."""
    binding: str = "instance"
    """Or "staticmethod", "classmethod" or "property"."""
    parameters: list[Option] = field(default_factory=list)
    """What click's decorators have attached."""
    opaque: str = ""
    """Why it may have more parameters than we saw, as the reason of a `Gap`."""
    wrapped: Function | None = None

    @property
    def place(self) -> Position:
        original = self.wrapped or self
        return original.scope.module.place(original.node)

    @cached_property
    def defaults(self) -> dict[str, ast.expr]:
        signature = self.node.args
        positional = reversed((*signature.posonlyargs, *signature.args))
        pairs = (
            *zip(positional, reversed(signature.defaults), strict=False),
            *zip(signature.kwonlyargs, signature.kw_defaults, strict=True),
        )
        return {parameter.arg: default for parameter, default in pairs if default}


@dataclass(eq=False)
class Class:
    name: str
    bases: list[object]
    names: dict[str, object]

    def find(self, name: str) -> object:
        if name in self.names:
            return self.names[name]
        for base in self.bases:
            if isinstance(base, Class) and (found := base.find(name)) is not UNKNOWN:
                return found
        return UNKNOWN

    def foreign_bases(self) -> list[str]:
        found = []
        for base in self.bases:
            if isinstance(base, Class):
                found += base.foreign_bases()
            else:
                found.append(base.name if isinstance(base, External) else "?")
        return found

    def defined(self) -> set[str]:
        """The names that this class and its readable bases define."""
        return set(self.names).union(*(b.defined() for b in self.bases if isinstance(b, Class)))

    def members(self) -> list[Instance] | None:
        """The members, if this is an enumeration."""
        if not any(base.startswith("enum.") for base in self.foreign_bases()):
            return None
        return [value for value in self.names.values() if isinstance(value, Instance)]


@dataclass(eq=False)
class Instance:
    of: Class
    names: dict[str, object] = field(default_factory=dict)


@dataclass(frozen=True)
class Method:
    owner: object
    name: str
    function: Function | None = None
