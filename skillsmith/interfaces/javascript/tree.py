"""A syntax tree without comments, types, parentheses and `await`, indexed by kind and by name.

It is a copy because tree-sitter finds a node's parent by searching down from the root.
"""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator
from functools import wraps
from typing import Any, TypeVar, cast

from skillsmith.interfaces.javascript.grammar import parse_script
from skillsmith.interfaces.literals import Lines
from skillsmith.interfaces.model import Gap, Position
from skillsmith.parsing.syntax_tree import Node

CALLS = ("call_expression", "new_expression")
CONTAINERS = ("array", "object", "pair")
FUNCTIONS = """function_declaration function_expression arrow_function method_definition
    generator_function generator_function_declaration""".split()
# The first child of each is the target. The value, if there is one, is the last child.
ASSIGNMENTS = frozenset(
    """variable_declarator assignment_expression augmented_assignment_expression
    assignment_pattern object_assignment_pattern required_parameter optional_parameter
    field_definition public_field_definition enum_assignment""".split()
)
_LEFT_OUT = frozenset(
    """comment type_annotation type_arguments type_parameters accessibility_modifier decorator
    override_modifier optional_chain""".split()
)
_REPLACED_BY_CHILDREN = frozenset(
    """parenthesized_expression await_expression as_expression satisfies_expression else_clause
    non_null_expression type_assertion arguments formal_parameters template_substitution""".split()
)
_CHILDREN_KEPT = {"string": 0, "as_expression": 1, "satisfies_expression": 1}
_ROLES = {"constructor": "function", "arguments": "argument", "parameters": "parameter"}
_UNREADABLE = "has syntax that could not be read"
_MAX_DEPTH = 2000

_Function = TypeVar("_Function", bound=Callable[..., Any])


def once_per_file(function: _Function) -> _Function:
    """Remember the results of a function of a node or a file, for as long as the file is in use."""

    @wraps(function)
    def remembering(first: JsNode | JsFile, *others: object) -> object:
        results = (first.file if isinstance(first, JsNode) else first).results
        if (key := (function, first, *others)) not in results:
            results[key] = function(first, *others)
        return results[key]

    return cast("_Function", remembering)


class JsNode:
    """`kind` is tree-sitter's node type, and `role` the field of the parent that holds the node."""

    __slots__ = "children end file index kind name operator owner parent role start".split()

    def __init__(self, file: JsFile, kind: str, role: str, parent: JsNode | None) -> None:
        self.file, self.kind, self.role = file, kind, role
        self.parent: JsNode = self if parent is None else parent
        self.owner: JsNode = self if parent is None or kind == "program" else parent.owner
        """The innermost function with a name around the node, or else the root."""
        self.children: list[JsNode] = []
        self.index = self.start = self.end = 0
        self.name = self.operator = ""
        """The text of an identifier, and the operator of an expression or a `for` loop."""

    def __bool__(self) -> bool:
        return bool(self.kind)

    def child(self, role: str) -> JsNode:
        return next((child for child in self.children if child.role == role), NOTHING)

    def all(self, role: str) -> list[JsNode]:
        return [child for child in self.children if child.role == role]

    def at(self, index: int) -> JsNode:
        return self.children[index] if index < len(self.children) else NOTHING

    def ancestors(self) -> Iterator[JsNode]:
        """This node and those around it, innermost first."""
        node = self
        while node:
            yield node
            node = node.parent

    def around(self, *kinds: str) -> JsNode:
        return next((one for one in self.ancestors() if one.kind in kinds), NOTHING)

    @property
    def text(self) -> str:
        return self.file.text[self.start : self.end]

    @property
    def string(self) -> str | None:
        """What a string holds, or a template without substitutions."""
        is_plain = self.kind == "template_string" and not self.child("substitution")
        return self.text[1:-1] if self.kind == "string" or is_plain else None

    @property
    def last_name(self) -> str:
        """`b` for both `b` and `a.b`."""
        return self.name or self.child("property").name

    @property
    def callee(self) -> str:
        """The name of the function or method, if this is a call."""
        return self.at(0).last_name if self.kind in CALLS else ""

    @property
    def receiver(self) -> JsNode:
        """`a` for the call `a.b()`."""
        return self.at(0).child("object") if self.kind in CALLS else NOTHING

    @property
    def passed_to(self) -> JsNode:
        """The call of which this is an argument."""
        return self.parent if self.role == "argument" else NOTHING

    @property
    def method_call(self) -> JsNode:
        """The call `a.b()` for `a`."""
        is_receiver = self.role == "object" and self.parent.role == "function"
        return self.parent.parent if is_receiver else NOTHING

    @property
    def is_target(self) -> bool:
        return self.index == 0 and self.parent.kind in ASSIGNMENTS

    @property
    def assigned_to(self) -> JsNode:
        """`a` for the `b` of `a = b`."""
        return self.parent.at(0) if self.parent.kind in ASSIGNMENTS and self.index else NOTHING

    @property
    def reference(self) -> JsNode:
        """`a.b` for the `b` of `a.b`. Any other name stands for itself."""
        return self.parent if self.role == "property" else self

    @property
    def function_name(self) -> str:
        """The name of the variable or property to which a function is assigned, or its own."""
        return self.assigned_to.last_name or self.child("name").name

    @property
    def place(self) -> Position:
        return self.file.lines.place(self.start)

    def gap(self, reason: str) -> Gap:
        return Gap(reason, self.place)


class JsFile:
    def __init__(self, path: str, text: str) -> None:
        self.path, self.text, self.lines = path, text, Lines(path, text)
        self.names: dict[str, list[JsNode]] = defaultdict(list)
        """Identifiers and property names by their text, in source order."""
        self.results: dict[object, object] = {}
        self.gap: Gap | None = None
        """Set when the tree lacks a part of the file."""
        self._kinds: dict[str, list[JsNode]] = defaultdict(list)
        if root := parse_script(path, text):
            self._copy(root)
        else:
            self.gap = Gap(_UNREADABLE, self.lines.place(0))

    def find(self, *kinds: str) -> list[JsNode]:
        return in_order(node for kind in kinds for node in self._kinds.get(kind, ()))

    def named(self, *names: str) -> list[JsNode]:
        return in_order(use for name in names for use in self.names.get(name, ()))

    @once_per_file
    def calls(self, *names: str) -> list[JsNode]:
        """The calls of any function, method or constructor with one of the names."""
        callees = (name.reference for name in self.named(*names))
        return [callee.parent for callee in callees if callee.role == "function"]

    def _copy(self, root: Node) -> None:
        pending = [(root, "", JsNode(self, "", "", None), 0)]
        while pending:
            raw, role, parent, depth = pending.pop()
            if (kind := raw.type) in _LEFT_OUT:
                continue
            if depth > _MAX_DEPTH:
                self.gap = self.gap or parent.gap("is nested too deeply to read")
                continue
            if raw.has_error and _is_misread(raw):
                self.gap = self.gap or Gap(_UNREADABLE, self.lines.place(raw.start_byte))
            is_replaced = kind in _REPLACED_BY_CHILDREN
            node = parent if is_replaced else self._add(raw, kind, role, parent)
            role = "substitution" if kind == "template_substitution" else role
            children = raw.named_children[: _CHILDREN_KEPT.get(kind)]
            for index in reversed(range(len(children))):
                field = role if is_replaced else raw.field_name_for_named_child(index) or ""
                pending.append((children[index], _ROLES.get(field, field), node, depth + 1))

    def _add(self, raw: Node, kind: str, role: str, parent: JsNode) -> JsNode:
        node = JsNode(self, kind, role, parent)
        node.start, node.end, node.index = raw.start_byte, raw.end_byte, len(parent.children)
        parent.children.append(node)
        self._kinds[kind].append(node)
        if "identifier" in kind and not raw.child_count:
            node.name = node.text
            self.names[node.name].append(node)
        elif kind in FUNCTIONS and (raw.child_by_field_name("name") or node.function_name):
            node.owner = node
        elif operator := raw.child_by_field_name("operator"):
            node.operator = operator.type
        return node


def _is_misread(raw: Node) -> bool:
    """Whether the error below a node is its own. A `!` is made up to parse sql<Row>`...`."""
    is_inner = any(child.has_error for child in raw.named_children)
    return raw.is_error or not (is_inner or raw.type == "non_null_expression")


NOTHING = JsNode(JsFile("", ""), "", "", None)
"""Stands for a node that is not there. It is false, and so are its children and its parent."""


def in_order(nodes: Iterable[JsNode]) -> list[JsNode]:
    return sorted(nodes, key=lambda node: node.start)
