"""Follow `sys.argv` through a script, to the code that parses it or passes it on."""

import ast

from skillsmith.core.patterns import pattern
from skillsmith.interfaces.literals import Gathered
from skillsmith.interfaces.model import Gap
from skillsmith.interfaces.python.definitions import Module
from skillsmith.interfaces.python.syntax import Definition, name_of

_PASSES_ON = {
    "list", "tuple", "set", "frozenset", "iter", "sorted", "reversed", "enumerate", "zip", "deque",
    "filter", "map", "copy",
}  # fmt: skip
_ONLY_LOOKS = {
    "len", "print", "any", "all", "bool", "next", "range", "Path", "isinstance", "debug", "info",
    "parse_args",
}  # fmt: skip
_STARTS_PROGRAM = pattern(r"run|call|check_\w+|Popen|system|exec\w*|spawn\w*|main|run_\w+")


class ArgvFlow:
    def __init__(self, module: Module) -> None:
        self.module = module
        self.found = Gathered(module.path)
        self.reads = False
        self.gap: Gap | None = None
        self.echo: ast.Call | None = None
        """Prints the arguments. A script that does so and has no flags accepts any word."""
        # Work is per top-level definition, so that most of a long script is never walked.
        self.parts: list[tuple[ast.stmt, str]] = [
            (part, module.source(part))
            for node in module.tree.body
            for part in (node.body if isinstance(node, ast.ClassDef) else [node])
        ]
        if sum(len(source) for _, source in self.parts) > 4 * len(module.text):
            self.parts = [(part, module.text) for part, _ in self.parts[:200]]
            self.give_up("has too many statements on one line", module.tree.body[0])
        self.functions = {part.name: part for part, _ in self.parts if isinstance(part, Definition)}
        self.parents: dict[ast.AST, ast.AST] = {}
        self.nodes: dict[ast.stmt, list[ast.AST]] = {}
        self.owners: dict[ast.AST, ast.stmt] = {}
        self.parsing: set[ast.stmt] = set()
        self.seen: set[tuple[object, str, bool]] = set()

    def give_up(self, reason: str, node: ast.expr | ast.stmt) -> None:
        self.gap = self.gap or Gap(reason, self.module.place(node))

    def walk(self, part: ast.stmt) -> list[ast.AST]:
        if part not in self.nodes:
            nodes = self.nodes[part] = [part]
            for node in nodes:
                self.owners[node] = part
                for child in ast.iter_child_nodes(node):
                    self.parents[child] = node
                    nodes.append(child)
        return self.nodes[part]

    def mentions(self, word: str) -> list[ast.AST]:
        return [node for part, source in self.parts if word in source for node in self.walk(part)]

    def calls_to(self, name: str) -> list[ast.Call]:
        calls = (node for node in self.mentions(name) if isinstance(node, ast.Call))
        return [call for call in calls if name_of(call) == name]

    def follow_argv(self) -> None:
        for node in self.mentions("argv"):
            if isinstance(node, ast.Attribute) and node.attr in ("argv", "orig_argv"):
                index = getattr(self.parents[node], "slice", None)
                if not (isinstance(index, ast.Constant) and index.value == 0):
                    self.reads = True
                    self.follow(node, whole=True)
            elif isinstance(node, ast.ImportFrom) and node.module == "sys":
                for alias in (one for one in node.names if one.name == "argv"):
                    self.reads = True
                    self.follow_name(alias.asname or "argv", None, whole=True)

    def follow_name(self, name: str, part: ast.stmt | None, *, whole: bool) -> None:
        scope = part if isinstance(part, Definition) else None
        if (scope, name, whole) in self.seen:
            return
        self.seen.add((scope, name, whole))
        if len(self.seen) > 200:
            self.give_up("passes its arguments through too many names", part or self.parts[0][0])
            return
        for node in self.walk(scope) if scope else self.mentions(name):
            if isinstance(getattr(node, "ctx", None), ast.Load) and name_of(node) == name:
                self.follow(node, whole=whole)

    def follow_target(self, target: ast.expr, *, whole: bool) -> None:
        if isinstance(target, ast.Name):
            self.follow_name(target.id, self.owners[target], whole=whole)
        elif isinstance(target, ast.Attribute):
            self.follow_name(target.attr, None, whole=whole)
        elif isinstance(target, ast.Tuple | ast.List):
            for element in target.elts:
                starred = isinstance(element, ast.Starred)
                self.follow_target(getattr(element, "value", element), whole=whole and starred)

    def follow(self, node: ast.AST, *, whole: bool) -> None:
        """Follow a list of arguments. Unless it is `whole`, it holds only the unparsed ones."""
        part = self.owners[node]
        if whole and part not in self.parsing:
            self.parsing.add(part)
            self.follow_leftovers(part)
        parent = self.parents[node]
        if isinstance(parent, ast.keyword | ast.comprehension):
            node, parent = parent, self.parents[parent]
        if isinstance(parent, ast.Call):
            self.follow_call(parent, node, whole=whole)
        elif isinstance(parent, ast.For):
            self.follow_item(parent)
        elif isinstance(parent, ast.Assign):
            for target in parent.targets:
                self.follow_target(target, whole=whole)
        elif isinstance(parent, ast.AnnAssign | ast.AugAssign | ast.NamedExpr):
            self.follow_target(parent.target, whole=whole)
        elif isinstance(parent, ast.Return) and isinstance(part, Definition):
            self.follow_result(part.name, whole=whole)
        elif isinstance(parent, ast.Subscript):
            if isinstance(parent.slice, ast.Slice):
                self.follow(parent, whole=whole)
        elif isinstance(parent, ast.ListComp | ast.SetComp | ast.GeneratorExp):
            self.follow(parent, whole=False)
        elif isinstance(parent, ast.expr) and not isinstance(parent, ast.Compare | ast.Attribute):
            self.follow(parent, whole=whole and not isinstance(parent, ast.FormattedValue))

    def follow_item(self, loop: ast.For) -> None:
        """Notice a loop variable that is printed as it is, or given to another program."""
        name = getattr(loop.target, "id", None)
        for node in ast.walk(loop):
            if not isinstance(node, ast.Name) or node.id != name:
                continue
            parent = self.parents[node]
            if isinstance(parent, ast.Call) and name_of(parent) == "print":
                self.echo = self.echo or (parent if parent.args[:1] == [node] else None)
            while isinstance(parent, ast.List | ast.BinOp | ast.FormattedValue | ast.JoinedStr):
                parent = self.parents[parent]
            if isinstance(parent, ast.Call) and name_of(parent) not in self.functions:
                self.pass_on(parent, whole=False)

    def pass_on(self, call: ast.Call, *, whole: bool) -> None:
        if whole or _STARTS_PROGRAM.fullmatch(name_of(call)):
            callee = ast.unparse(call.func)
            name = callee if callee.replace(".", "_").isidentifier() else name_of(call)
            self.give_up(f"passes its arguments to {f'{name}()' if name else 'other code'}", call)

    def follow_result(self, name: str, *, whole: bool) -> None:
        if ("result", name, whole) not in self.seen:
            self.seen.add(("result", name, whole))
            for call in self.calls_to(name):
                self.follow(call, whole=whole)

    def follow_leftovers(self, part: ast.stmt) -> None:
        """Follow the lists to which single arguments are appended."""
        nodes = self.walk(part)
        loops = (node.target for node in nodes if isinstance(node, ast.For))
        single = {one.id for loop in loops for one in ast.walk(loop) if isinstance(one, ast.Name)}
        for node in nodes:
            if isinstance(node, ast.Assign) and isinstance(node.value, ast.Subscript | ast.Call):
                value = node.value
                taken = not isinstance(value, ast.Call) or name_of(value) in ("pop", "next")
                single |= {one.id for one in node.targets if taken and isinstance(one, ast.Name)}
        for node in nodes:
            if isinstance(node, ast.Call) and name_of(node) in ("append", "extend") and node.args:
                target, added = getattr(node.func, "value", node.func), node.args[0]
            elif isinstance(node, ast.AugAssign) and isinstance(node.value, ast.List):
                target, added = node.target, node.value
            else:
                continue
            for given in added.elts[:1] if isinstance(added, ast.List) else [added]:
                if isinstance(given, ast.Subscript) or getattr(given, "id", None) in single:
                    self.follow_target(target, whole=False)

    def follow_call(self, call: ast.Call, argument: ast.AST, *, whole: bool) -> None:
        name = name_of(call)
        self.echo = self.echo or (call if whole and name == "print" else None)
        function = self.functions.get(name)
        owner = getattr(call.func, "value", None)
        if function and (owner is None or getattr(owner, "id", "") in ("self", "cls")):
            self.walk(function)
            signature = function.args
            names = [one.arg for one in (*signature.posonlyargs, *signature.args)][bool(owner) :]
            if isinstance(argument, ast.keyword) and argument.arg:
                names = [argument.arg]
            elif argument in call.args and not isinstance(argument, ast.Starred):
                names = names[call.args.index(argument) :][:1]
            for parameter in [*names, *([signature.vararg.arg] if signature.vararg else [])]:
                self.follow_name(parameter, function, whole=whole)
        elif name in _PASSES_ON or (name == "join" and not whole):
            self.follow(call, whole=whole)
        elif name == "extend" and owner:
            self.follow_target(owner, whole=whole)
        elif name not in _ONLY_LOOKS:
            self.pass_on(call, whole=whole)
