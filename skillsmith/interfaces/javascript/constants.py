"""The value of an expression that is built from literals and constants."""

from dataclasses import dataclass, field

from skillsmith.interfaces.javascript import scopes
from skillsmith.interfaces.javascript.tree import JsNode

UNKNOWN = object()
COMPUTED_FLAGS = "computes the names of its flags"
_KEYWORDS = {"true": True, "false": False, "null": None, "undefined": None}
_MUTATORS = ("push", "unshift", "splice", "add", "set")
_MAX_DEPTH = 12
_MAX_ITEMS = 1000


@dataclass(frozen=True)
class ObjectLiteral:
    values: dict[str, object] = field(default_factory=dict)
    entries: dict[str, JsNode] = field(default_factory=dict)
    """Where each key is defined."""
    whole: bool = True
    """False when there may be more keys."""

    def get(self, key: str) -> object:
        return self.values.get(key, None if self.whole else UNKNOWN)


def constant(node: JsNode, depth: int = 0) -> object:
    """A string, an integer, a boolean, None, a list, an ObjectLiteral or UNKNOWN."""
    if depth > _MAX_DEPTH:
        return UNKNOWN
    match node.kind:
        case "string" | "template_string":
            return UNKNOWN if node.string is None else node.string
        case "number":
            return int(node.text) if node.text.isdecimal() and len(node.text) < 20 else UNKNOWN
        case "array":
            return _array(node, depth + 1)
        case "object" | "enum_body":
            return _object(node, depth + 1)
        case "member_expression":
            return as_object(constant(node.at(0), depth + 1)).values.get(node.last_name, UNKNOWN)
        case "call_expression" if node.receiver.name == "Object":
            return _object_method(node.callee, constant(node.at(1), depth + 1))
        case "identifier" | "shorthand_property_identifier":
            return _named(node, depth + 1)
    return _KEYWORDS.get(node.kind, UNKNOWN)


def as_object(value: object) -> ObjectLiteral:
    """Nothing counts as an empty object, and any other value as one with unknown keys."""
    return value if isinstance(value, ObjectLiteral) else ObjectLiteral(whole=value is None)


def arguments(call: JsNode) -> list[object]:
    return [constant(argument) for argument in call.all("argument")]


def strings(value: object) -> tuple[str, ...] | None:
    found = value if isinstance(value, list) else [value]
    return tuple(map(str, found)) if all(type(one) in (str, int) for one in found) else None


def shown(value: object) -> str | None:
    return str(value) if type(value) in (str, int) else None


def value_of(entry: JsNode) -> JsNode:
    """The node with the value of an entry of an object."""
    return entry.child("value") or entry


def _object_method(method: str, value: object) -> object:
    if method == "freeze":
        return value
    if not isinstance(value, ObjectLiteral) or not value.whole or len(value.values) > _MAX_ITEMS:
        return UNKNOWN
    if method == "entries":
        return [list(entry) for entry in value.values.items()]
    return list(getattr(value.values, method)()) if method in ("keys", "values") else UNKNOWN


def _array(node: JsNode, depth: int) -> list[object]:
    found: list[object] = []
    for item in node.children:
        inner = constant(item.at(0), depth) if item.kind == "spread_element" else None
        if isinstance(inner, list) and len(found) + len(inner) < _MAX_ITEMS:
            found += inner
        else:
            found.append(constant(item, depth))
    return found


def _object(node: JsNode, depth: int) -> ObjectLiteral:
    values: dict[str, object] = {}
    entries: dict[str, JsNode] = {}
    whole = True
    for entry in node.children:
        key = entry.at(0) or entry
        inner = constant(key, depth) if entry.kind == "spread_element" else None
        if isinstance(inner, ObjectLiteral) and len(inner.values) < _MAX_ITEMS:
            values |= inner.values
            entries |= inner.entries
            whole &= inner.whole
        elif entry.kind == "spread_element" or key.kind == "computed_property_name":
            whole = False
        else:
            name = key.text if key.string is None else key.string
            values[name], entries[name] = constant(value_of(entry), depth), entry
    return ObjectLiteral(values, entries, whole)


def _named(use: JsNode, depth: int) -> object:
    variable, results = scopes.variable(use), use.file.results
    if variable.declaration and variable not in results:
        # Also the answer while the value is being worked out, which ends any cycle.
        results[variable] = UNKNOWN
        definition = variable.declaration.parent
        is_enum = definition.kind == "enum_declaration"
        value = constant(definition.child("body") if is_enum else scopes.initial_value(use), depth)
        if not isinstance(value, list | ObjectLiteral) or not any(map(_is_changed, variable.reads)):
            results[variable] = value
    return results.get(variable, UNKNOWN)


def _is_changed(use: JsNode) -> bool:
    """Here, or under the name that the value or a part of it gets as a variable or a parameter."""
    part = use.parent if use.role == "object" else use
    alias = scopes.variable(part.assigned_to or scopes.parameter_for(part))
    return any(map(_changes, (use, *alias.reads[:_MAX_ITEMS])))


def _changes(node: JsNode) -> bool:
    while node.role == "object":
        if node.method_call.callee in _MUTATORS:
            return True
        node = node.parent
    return node.is_target or node.passed_to.callee == "assign"


def possible_values(node: JsNode) -> list[object]:
    """Each value that a loop or a caller gives an expression, and UNKNOWN if there may be more."""
    if (value := constant(node)) is not UNKNOWN:
        return [value]
    name = scopes.variable(node).declaration
    if node.kind == "member_expression" and node.at(0).name:
        rows, key = possible_values(node.at(0)), node.last_name
    elif name.parent.kind == "object_pattern":
        rows, key = _received(name.parent), name.name
    elif name.parent.kind == "array_pattern" and scopes.position_in_pattern(name) == 0:
        rows = _received(name.parent) or [UNKNOWN]
        return [row[0] if isinstance(row, list) and row else UNKNOWN for row in rows]
    else:
        return _received(name) or [UNKNOWN]
    return [as_object(row).values.get(key, UNKNOWN) for row in rows] or [UNKNOWN]


def _received(target: JsNode) -> list[object]:
    """What a loop variable or a parameter is given."""
    target = target.parent if target.parent.kind == "required_parameter" else target
    function = target.parent
    if function.operator == "of":
        return _items(function.child("right"))
    if target.role != "parameter":
        return [UNKNOWN]
    position = function.all("parameter").index(target)
    if function.passed_to.callee in ("forEach", "map") and position == 0:
        return _items(function.passed_to.receiver)
    calls, uses = scopes.calls_of(function), function.file.names[function.function_name]
    if scopes.is_exported(function) or len(uses) != len(calls) + 1 or len(calls) > _MAX_ITEMS:
        return [UNKNOWN]
    return [constant(call.at(position + 1)) for call in calls]


def _items(node: JsNode) -> list[object]:
    table = constant(node)
    return table if isinstance(table, list) and len(table) <= _MAX_ITEMS else [UNKNOWN]
