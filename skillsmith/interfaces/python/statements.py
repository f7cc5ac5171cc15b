"""Follow the statements of one module or function body."""

import ast
from collections.abc import Sequence

from skillsmith.interfaces.python import plain
from skillsmith.interfaces.python.definitions import Class, Function, Instance, Module, Scope
from skillsmith.interfaces.python.expressions import Evaluator, handler_name
from skillsmith.interfaces.python.loading import Loader
from skillsmith.interfaces.python.operations import escape, merge, truth
from skillsmith.interfaces.python.syntax import Definition, continues, suppresses
from skillsmith.interfaces.python.trace import Call, Model, Trace
from skillsmith.interfaces.python.values import CONSTANTS, UNKNOWN, Argv


class Body(Evaluator):
    def __init__(self, scope: Scope, trace: Trace) -> None:
        super().__init__(scope, trace)
        self.results: list[object] = []
        self.jumps = 0

    def run(self, statements: Sequence[ast.stmt]) -> bool:
        """Follow `statements`, and return whether they always return, raise or jump."""
        trace, outer, ended = self.trace, self.trace.at, False
        for statement in statements:
            trace.at = self.scope.module, statement
            trace.step()
            handler = getattr(self, handler_name(type(statement).__name__), None)
            if handler and (ended := bool(handler(statement))):
                break
        trace.at = outer
        return ended

    def either(self, *branches: Sequence[ast.stmt]) -> bool:
        """Follow every branch from the same start, and keep what they agree on."""
        before, jumps, doubt = self.scope.names, self.jumps, self.trace.doubt
        outcomes = []
        for branch in branches:
            self.scope.names = dict(before)
            self.trace.doubt = doubt + 1
            jumps_before = self.jumps
            ended = self.run(branch)
            if not ended or self.jumps > jumps_before:
                outcomes.append((ended, self.scope.names))
        self.trace.doubt = doubt + (self.jumps > jumps)
        self.scope.names = merged = outcomes[0][1] if outcomes else before
        for _, names in outcomes[1:]:
            for name, value in names.items():
                if merged.setdefault(name, value) is not value:
                    merged[name] = merge(merged[name], value)
        return all(ended for ended, _ in outcomes)

    def bind(self, name: str, value: object) -> None:
        if isinstance(value, Model):
            self.trace.holders.add(name)
        is_global = self.scope.parent is None or name in self.scope.outer
        if is_global and isinstance(value, list | dict | Model | Instance):
            self.trace.shared.append(value)
        if name not in self.scope.outer:
            self.scope.names[name] = value
            return
        owner = self.scope.parent
        while owner and owner.parent and name not in owner.names:
            owner = owner.parent
        self.store((owner or self.scope).names, name, value)

    def store(self, names: dict[str, object], name: str, value: object) -> None:
        self.trace.effects += 1
        names[name] = merge(names.get(name, value), value) if self.trace.doubt else value

    def assign(self, target: ast.expr, value: object) -> None:
        if isinstance(target, ast.Name):
            self.bind(target.id, value)
        elif isinstance(target, ast.Attribute):
            self.set_attribute(self.value(target.value), target.attr, value)
        elif isinstance(target, ast.Subscript):
            owner, key = self.value(target.value), self.value(target.slice)
            self.trace.effects += 1
            if isinstance(owner, Argv) and key != 0:
                self.trace.change_argv()
            if isinstance(owner, dict) and isinstance(key, CONSTANTS) and not self.trace.doubt:
                owner[key] = value
            else:
                escape((owner, value))

    def set_attribute(self, owner: object, name: str, value: object) -> None:
        if isinstance(value, Model):
            self.trace.holders.add(name)
        if isinstance(owner, Model) and owner.instance and name not in owner.settable:
            owner = owner.instance
        if isinstance(owner, Instance | Class):
            self.store(owner.names, name, value)
        elif isinstance(owner, Module):
            self.store(owner.scope.names, name, value)
        elif isinstance(owner, Function) and name == "__name__":
            owner.name = value if isinstance(value, str) else ""
        elif name not in (owner if isinstance(owner, Model) else Model).cosmetic:
            if name == "argv":
                self.trace.change_argv()
            escape((owner, value), f"assigns to .{name}, which may change its parser")

    def on_expr(self, node: ast.Expr) -> None:
        self.value(node.value)

    def on_assign(self, node: ast.Assign) -> None:
        value = self.value(node.value)
        for target in node.targets:
            self.unpack(target, value)

    def on_annassign(self, node: ast.AnnAssign) -> None:
        if node.value:
            self.assign(node.target, self.value(node.value))

    def on_augassign(self, node: ast.AugAssign) -> None:
        old, added = self.value(node.target), self.value(node.value)
        if isinstance(old, Argv):
            self.trace.change_argv()
        joined = plain.add(old, added) if isinstance(node.op, ast.Add | ast.BitOr) else UNKNOWN
        # Other names for the same list see the change too.
        if isinstance(old, list | dict):
            escape(old)
        self.assign(node.target, joined)

    def on_delete(self, node: ast.Delete) -> None:
        for target in node.targets:
            if isinstance(target, ast.Subscript):
                self.assign(target, UNKNOWN)

    def on_global(self, node: ast.Global | ast.Nonlocal) -> None:
        self.scope.outer.update(node.names)

    on_nonlocal = on_global

    def on_return(self, node: ast.Return) -> bool:
        self.results.append(self.value(node.value) if node.value else None)
        self.jumps += 1
        return True

    def on_raise(self, node: ast.Raise) -> bool:
        if node.exc:
            self.value(node.exc)
        return True

    def on_continue(self, node: ast.Continue | ast.Break) -> bool:
        self.jumps += 1
        return True

    on_break = on_continue

    def on_if(self, node: ast.If) -> bool:
        if (known := truth(self.value(node.test))) is None:
            return self.either(node.body, node.orelse)
        return self.run(node.body if known else node.orelse)

    def on_match(self, node: ast.Match) -> None:
        subject = self.value(node.subject)
        self.trace.inspects_argv |= isinstance(subject, Argv)
        self.either(*(case.body for case in node.cases), [])

    def on_for(self, node: ast.For | ast.AsyncFor) -> None:
        if (parts := self.iterate(node.iter)) is None:
            self.unpack(node.target, UNKNOWN)
            self.repeat(node.body)
        for part in parts or ():
            self.unpack(node.target, part)
            self.run(node.body)
        self.either(node.orelse, [])

    def on_while(self, node: ast.While) -> None:
        self.value(node.test)
        self.repeat(node.body)

    def repeat(self, body: Sequence[ast.stmt]) -> None:
        effects = self.trace.effects
        self.either(body, [])
        if self.trace.effects > effects:
            # The second round sees as unknown whatever the first one changed.
            self.either(body, [])

    def on_with(self, node: ast.With | ast.AsyncWith) -> bool:
        for item in node.items:
            value = self.value(item.context_expr)
            if item.optional_vars:
                escape(value)
                self.unpack(item.optional_vars, UNKNOWN)
        return self.guarded(node.body, catches=suppresses(node))

    def guarded(self, body: Sequence[ast.stmt], *, catches: bool) -> bool:
        self.trace.catching += catches
        ended = self.run(body)
        self.trace.catching -= catches
        return ended

    def on_try(self, node: ast.Try | ast.TryStar) -> bool:
        before = {name: one for name, one in self.scope.names.items() if isinstance(one, CONSTANTS)}
        catches = any(map(continues, node.handlers))
        ended = self.guarded(node.body, catches=catches) or self.run(node.orelse)
        # The body may have failed before it got to an assignment.
        for name, old in before.items() if node.handlers else ():
            if isinstance(new := self.scope.names.get(name), CONSTANTS):
                self.scope.names[name] = merge(old, new)
        # A fallback such as `click = None` must not hide the library.
        imported = {
            name: self.scope.names.pop(name)
            for statement in node.body
            if isinstance(statement, ast.Import | ast.ImportFrom)
            for alias in statement.names
            if (name := alias.asname or alias.name) in self.scope.names
        }
        self.either(*(handler.body for handler in node.handlers), [])
        for name, value in imported.items():
            if value is not UNKNOWN or name not in self.scope.names:
                self.scope.names[name] = value
        return self.run(node.finalbody) or (ended and not node.handlers)

    on_trystar = on_try

    def on_functiondef(self, node: Definition) -> None:
        self.define(node, Function(node, self.scope, node.name))

    def on_classdef(self, node: ast.ClassDef) -> None:
        inner = Scope(self.scope.module, self.scope)
        Body(inner, self.trace).run(node.body)
        made = Class(node.name, [self.value(base) for base in node.bases], inner.names)
        # Methods do not see the names of their class.
        inner.names = {}
        self.trace.shared += [one for one in made.names.values() if isinstance(one, list | dict)]
        if made.members() is not None:
            for name, value in made.names.items():
                if not name.startswith("_") and not isinstance(value, Function):
                    made.names[name] = Instance(made, {"name": name, "value": value})
        if any(isinstance(self.value(keyword.value), Class) for keyword in node.keywords):
            self.trace.skip_code("uses a metaclass, which may add to its parser")
        hook = made.find("__init_subclass__")
        if isinstance(hook, Function) and "__init_subclass__" not in made.names:
            self.trace.invoke(hook, Call(self.trace, self.scope.module, node, [made]))
        self.define(node, made)

    def define(self, node: Definition | ast.ClassDef, value: object) -> None:
        for decorator in reversed(node.decorator_list):
            self.trace.at = self.scope.module, decorator
            call = Call(self.trace, self.scope.module, node, [value])
            if (result := self.trace.invoke(self.value(decorator), call)) is not UNKNOWN:
                value = result
        self.bind(node.name, value)

    def on_import(self, node: ast.Import | ast.ImportFrom) -> None:
        for name, value in Loader(self.trace, follow_module).bindings(node, self.scope.module):
            self.bind(name, value)

    on_importfrom = on_import


def follow_module(module: Module, trace: Trace) -> None:
    Body(module.scope, trace).run(module.tree.body)
