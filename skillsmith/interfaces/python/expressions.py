"""The value of an expression."""

import ast
from functools import cache, reduce

from skillsmith.interfaces.python import plain
from skillsmith.interfaces.python.attributes import attribute
from skillsmith.interfaces.python.definitions import Function, Method, Scope
from skillsmith.interfaces.python.operations import escape, items, merge, truth
from skillsmith.interfaces.python.trace import Call, Model, Trace
from skillsmith.interfaces.python.values import CONSTANTS, MAX_ITEMS, MORE, UNKNOWN, Argv, External

Comprehension = ast.ListComp | ast.SetComp | ast.GeneratorExp | ast.DictComp
Rows = list[tuple[object, object]]


@cache
def handler_name(kind: str) -> str:
    """The method that follows a kind of node: `on_for` for both `For` and `AsyncFor`."""
    return f"on_{kind.lower().removeprefix('async')}"


class Evaluator:
    def __init__(self, scope: Scope, trace: Trace) -> None:
        self.scope = scope
        self.trace = trace

    def value(self, node: ast.expr) -> object:
        if type(node) is ast.Name:
            return self.scope.find(node.id)
        if type(node) is ast.Constant:
            return node.value
        if handler := getattr(self, handler_name(type(node).__name__), None):
            return handler(node)
        for child in ast.iter_child_nodes(node):
            if isinstance(child, ast.expr):
                escape(self.value(child))
        return UNKNOWN

    def iterate(self, node: ast.expr) -> list[object] | None:
        """What a loop over `node` sees, if we know it all."""
        source = self.value(node)
        self.trace.inspects_argv |= isinstance(source, Argv)
        if (parts := items(source)) is None:
            escape(source)
        return parts

    def unpack(self, target: ast.expr, value: object) -> None:
        """Assign to each simple target within `target` its part of `value`."""
        if not isinstance(target, ast.Tuple | ast.List):
            self.assign(target.value if isinstance(target, ast.Starred) else target, value)
            return
        parts = items(value)
        starred = any(isinstance(element, ast.Starred) for element in target.elts)
        if parts is None or starred or len(parts) != len(target.elts):
            escape(value)
            parts = [UNKNOWN] * len(target.elts)
        for element, part in zip(target.elts, parts, strict=True):
            self.unpack(element, part)

    def assign(self, target: ast.expr, value: object) -> None:
        if isinstance(target, ast.Name):
            self.scope.names[target.id] = value

    def on_namedexpr(self, node: ast.NamedExpr) -> object:
        self.scope.names[node.target.id] = value = self.value(node.value)
        return value

    def on_lambda(self, node: ast.Lambda) -> object:
        return Function(node, self.scope, "<lambda>")

    def on_await(self, node: ast.Await) -> object:
        return self.value(node.value)

    def on_attribute(self, node: ast.Attribute) -> object:
        owner, module = self.value(node.value), self.scope.module
        if isinstance(owner, Model):
            self.trace.visited.add((module.path, node.end_lineno))
        elif node.attr == "argv":
            self.trace.argv_readers.setdefault(module.path, module.place(node))
        return attribute(owner, node.attr, self.trace)

    def on_call(self, node: ast.Call) -> object:
        callee = self.value(node.func)
        call = Call(self.trace, self.scope.module, node, [])
        for argument in node.args:
            if not isinstance(argument, ast.Starred):
                call.args.append(self.value(argument))
                continue
            parts = items(value := self.value(argument.value))
            if parts is None or len(call.args) > MAX_ITEMS:
                escape(value)
                call.vague_args = True
                call.spread = value if isinstance(value, Argv) else None
            call.args += [UNKNOWN] if parts is None or call.vague_args else parts
        for keyword in node.keywords:
            value = self.value(keyword.value)
            if keyword.arg:
                call.keywords[keyword.arg] = value
            elif isinstance(value, dict) and MORE not in value:
                call.keywords.update((str(key), item) for key, item in value.items())
            else:
                call.vague_keywords = True
        return self.trace.invoke(callee, call)

    def on_list(self, node: ast.List | ast.Tuple | ast.Set) -> object:
        found: list[object] = []
        for element in node.elts:
            if not isinstance(element, ast.Starred):
                found.append(self.value(element))
                continue
            parts = items(value := self.value(element.value))
            if parts is None or len(found) > MAX_ITEMS:
                escape((value, found))
            else:
                found += parts
        return tuple(found) if isinstance(node, ast.Tuple) and MORE not in found else found

    on_tuple = on_set = on_list

    def on_dict(self, node: ast.Dict) -> object:
        found: dict[object, object] = {}
        for key_node, value_node in zip(node.keys, node.values, strict=True):
            key, value = self.value(key_node) if key_node else UNKNOWN, self.value(value_node)
            if isinstance(key, CONSTANTS):
                found[key] = value
            elif key_node is None and isinstance(value, dict):
                found.update(value)
            else:
                escape(value)
                found[MORE] = UNKNOWN
        return found

    def on_joinedstr(self, node: ast.JoinedStr) -> object:
        text: object = ""
        for part in node.values:
            if isinstance(part, ast.FormattedValue):
                value = self.value(part.value)
                if part.format_spec or part.conversion != -1 or not isinstance(value, CONSTANTS):
                    return UNKNOWN
            else:
                value = self.value(part)
            text = plain.add(text, str(value))
        return text

    def on_binop(self, node: ast.BinOp) -> object:
        left, right = self.value(node.left), self.value(node.right)
        if isinstance(node.op, ast.BitOr) and not isinstance(left, list | dict):
            # An annotation such as `Colour | None`.
            return left if right is None else right if left is None else UNKNOWN
        if isinstance(node.op, ast.Mod) and isinstance(left, str) and isinstance(right, str):
            before, mark, after = left.partition("%s")
            is_single = mark and "%" not in before + after
            return plain.add(plain.add(before, right), after) if is_single else UNKNOWN
        return plain.add(left, right) if isinstance(node.op, ast.Add | ast.BitOr) else UNKNOWN

    def on_unaryop(self, node: ast.UnaryOp) -> object:
        value = self.value(node.operand)
        if isinstance(node.op, ast.USub) and isinstance(value, int | float):
            return -value
        if not isinstance(node.op, ast.Not):
            return UNKNOWN
        self.trace.counts_argv |= isinstance(value, Argv)
        return UNKNOWN if (known := truth(value)) is None else not known

    def on_boolop(self, node: ast.BoolOp) -> object:
        possible: list[object] = []
        doubt = self.trace.doubt
        for operand in node.values:
            known = truth(value := self.value(operand))
            if known is None or operand is node.values[-1]:
                possible.append(value)
                self.trace.doubt += 1
            elif known == isinstance(node.op, ast.Or):
                possible.append(value)
                break
        self.trace.doubt = doubt
        return reduce(merge, possible)

    def on_compare(self, node: ast.Compare) -> object:
        left, right, *rest = map(self.value, (node.left, *node.comparators))
        operator = node.ops[0]
        if isinstance(operator, ast.Is | ast.IsNot) and right is None:
            is_known = left is not UNKNOWN and not isinstance(left, External | Method)
            return (left is None) == isinstance(operator, ast.Is) if is_known else UNKNOWN
        self.trace.inspects_argv |= isinstance(left, Argv) or isinstance(right, Argv)
        if rest or not isinstance(operator, ast.Eq | ast.NotEq | ast.In | ast.NotIn):
            return UNKNOWN
        members = items(right) if isinstance(operator, ast.In | ast.NotIn) else [right]
        if members and all(isinstance(one, CONSTANTS) for one in (left, *members)):
            return (left in members) == isinstance(operator, ast.Eq | ast.In)
        return UNKNOWN

    def on_ifexp(self, node: ast.IfExp) -> object:
        if (known := truth(self.value(node.test))) is not None:
            return self.value(node.body if known else node.orelse)
        self.trace.doubt += 1
        value = merge(self.value(node.body), self.value(node.orelse))
        self.trace.doubt -= 1
        return value

    def on_subscript(self, node: ast.Subscript) -> object:
        owner = self.value(node.value)
        if isinstance(node.slice, ast.Slice):
            lower = self.value(node.slice.lower) if node.slice.lower else 0
            if isinstance(owner, Argv) and isinstance(lower, int) and node.slice.upper is None:
                return Argv(owner.start + lower)
        key = UNKNOWN if isinstance(node.slice, ast.Slice) else self.value(node.slice)
        if isinstance(owner, Argv):
            self.trace.inspects_argv |= (owner.start, key) != (0, 0)
        elif isinstance(owner, External):
            return _annotation(owner.name.rpartition(".")[2], key)
        elif isinstance(owner, dict) and isinstance(key, CONSTANTS) and MORE not in owner:
            return owner.get(key, UNKNOWN)
        elif isinstance(key, int) and (parts := items(owner)) and -len(parts) <= key < len(parts):
            return parts[key]
        else:
            escape(tuple(owner.values()) if isinstance(owner, dict) else owner)
        return UNKNOWN

    def on_listcomp(self, node: Comprehension) -> object:
        inner = Evaluator(Scope(self.scope.module, self.scope), self.trace)
        rows: Rows = []
        self.trace.doubt += 1
        is_exact = inner.collect(node, node.generators, rows)
        self.trace.doubt -= 1
        if is_exact and all(isinstance(key, CONSTANTS) for key, _ in rows):
            return dict(rows) if isinstance(node, ast.DictComp) else [value for _, value in rows]
        escape(rows)
        return UNKNOWN

    on_setcomp = on_generatorexp = on_dictcomp = on_listcomp

    def collect(self, node: Comprehension, loops: list[ast.comprehension], rows: Rows) -> bool:
        """Add the keys and values that `loops` produce, and return whether they are exact."""
        self.trace.step()
        if not loops:
            key = self.value(node.key) if isinstance(node, ast.DictComp) else None
            element = node.value if isinstance(node, ast.DictComp) else node.elt
            rows.append((key, self.value(element)))
            return True
        parts = self.iterate(loops[0].iter)
        is_exact = parts is not None
        for part in [UNKNOWN] if parts is None else parts:
            self.unpack(loops[0].target, part)
            tests = [truth(self.value(test)) for test in loops[0].ifs]
            is_exact &= None not in tests
            if False not in tests:
                is_exact &= self.collect(node, loops[1:], rows)
        return is_exact


def _annotation(name: str, key: object) -> object:
    """A generic type, as a tuple of its name and its parameters."""
    if name == "Optional":
        return key
    if name == "Union" and isinstance(key, tuple) and len(key) == 2 and None in key:
        return key[key[0] is None]
    if name in ("Annotated", "Literal", "list", "List", "tuple", "Tuple"):
        nested = name in ("list", "List") or not isinstance(key, tuple)
        return (External(name.lower()), *([key] if nested else items(key) or []))
    return UNKNOWN
