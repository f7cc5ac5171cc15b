"""The subcommands of a script that branches on `sys.argv[1]` and rejects any other word."""

import ast
from collections import Counter
from collections.abc import Iterator

from skillsmith.interfaces.literals import only_complains, says_refused, verbs_among
from skillsmith.interfaces.model import Named
from skillsmith.interfaces.python.definitions import Module
from skillsmith.interfaces.python.syntax import (
    MAIN_GUARD,
    Definition,
    ends_run,
    name_of,
    stored_names,
)

_GUARDS = (MAIN_GUARD, "len(sys.argv) > 1", "len(sys.argv) >= 2")
_MAX_CANDIDATES = 20


def read_verbs(module: Module) -> tuple[Named, ...]:
    tree = module.tree
    mains = [one for one in tree.body if isinstance(one, ast.FunctionDef) and one.name == "main"]
    for body in (tree.body, *(main.body for main in mains[-1:])):
        statements = list(_unconditional(body))
        for branch in [one for one in statements if _refuses_the_rest(one)][:_MAX_CANDIDATES]:
            before = statements[: statements.index(branch)]
            if words := _Dispatch(tree, before, branch).words():
                return verbs_among([Named(str(one.value), module.place(one)) for one in words])
    return ()


def _unconditional(body: list[ast.stmt]) -> Iterator[ast.stmt]:
    for node in body:
        if isinstance(node, ast.Try | ast.With) or (
            isinstance(node, ast.If) and ast.unparse(node.test) in _GUARDS
        ):
            yield from _unconditional(node.body)
        elif not isinstance(node, Definition | ast.ClassDef):
            yield node


def _chain(node: ast.If) -> list[ast.If]:
    links = [node]
    while len(links[-1].orelse) == 1 and isinstance(links[-1].orelse[0], ast.If):
        links.append(links[-1].orelse[0])
    return links


def _refuses_the_rest(node: ast.stmt) -> bool:
    if isinstance(node, ast.Match):
        return ast.unparse(node.cases[-1].pattern) == "_" and _only_refuses(node.cases[-1].body)
    if isinstance(node, ast.If) and _absence_test(node):
        return is_refusal(node.body)
    return isinstance(node, ast.If) and _only_refuses(_chain(node)[-1].orelse)


def is_refusal(body: list[ast.stmt]) -> bool:
    """Whether a branch complains and then leaves."""
    return (ends_run(body[-1]) or isinstance(body[-1], ast.Return)) and _only_refuses(body)


def _only_refuses(body: list[ast.stmt]) -> bool:
    calls = (one for line in body for one in ast.walk(line) if isinstance(one, ast.Call))
    if not body or not all(map(_complains, calls)):
        return False
    only_prints = all(isinstance(line, ast.Expr | ast.Return) for line in body)
    return ends_run(body[-1]) or (only_prints and says_refused(" ".join(map(ast.unparse, body))))


def _absence_test(node: ast.If) -> ast.Compare | None:
    """The `not in` of a guard such as `if len(sys.argv) < 2 or sys.argv[1] not in COMMANDS`."""
    match node.test:
        case ast.BoolOp(ast.Or(), [*_, ast.Compare() as test]) | (ast.Compare() as test):
            return test if len(test.ops) == 1 and isinstance(test.ops[0], ast.NotIn) else None
    return None


def _table(tree: ast.Module, node: ast.expr) -> list[ast.Constant]:
    """The words of a literal collection, or of a name that is bound once and only read."""
    if isinstance(node, ast.Name):
        uses = [
            parent
            for parent in ast.walk(tree)
            for child in ast.iter_child_nodes(parent)
            if isinstance(child, ast.Name) and child.id == node.id and not _only_reads(parent)
        ]
        if len(uses) != 1 or not isinstance(uses[0], ast.Assign | ast.AnnAssign):
            return []
        node = uses[0].value or node
    if isinstance(node, ast.Dict):
        node = ast.Tuple([key or node for key in node.keys], ast.Load())
    return [] if isinstance(node, ast.Constant) else _strings(node) or []


def _only_reads(parent: ast.AST) -> bool:
    if isinstance(parent, ast.Attribute):
        return parent.attr in ("get", "keys", "values", "items")
    if isinstance(parent, ast.Subscript):
        return isinstance(parent.ctx, ast.Load)
    if isinstance(parent, ast.Call):
        return _complains(parent) or ast.unparse(parent.func) in ("sorted", "list", "len")
    return isinstance(parent, ast.Compare | ast.For | ast.comprehension | ast.FormattedValue)


def _complains(node: ast.AST) -> bool:
    return isinstance(node, ast.Call) and only_complains(name_of(node))


def _strings(node: ast.expr) -> list[ast.Constant] | None:
    parts = node.elts if isinstance(node, ast.Tuple | ast.List | ast.Set) else [node]
    found = [one for one in parts if isinstance(one, ast.Constant) and isinstance(one.value, str)]
    return found if len(found) == len(parts) else None


class _Dispatch:
    def __init__(self, tree: ast.Module, before: list[ast.stmt], branch: ast.stmt) -> None:
        self.tree = tree
        self.branch = branch
        self.lists = {"sys.argv": 1, "sys.argv[1:]": 0}
        """The index of the first argument in each list."""
        self.firsts: set[str] = set()
        self.before = [one for one in before if not self.learn(one)]
        self.known = {*before, branch}

    def is_first(self, node: ast.AST) -> bool:
        if isinstance(node, ast.IfExp):
            return self.is_first(node.body) and isinstance(node.orelse, ast.Constant)
        if isinstance(node, ast.Call) and isinstance(node.func, ast.Attribute) and not node.args:
            return node.func.attr in ("lower", "strip") and self.is_first(node.func.value)
        if isinstance(node, ast.Subscript) and isinstance(node.slice, ast.Constant):
            return self.lists.get(ast.unparse(node.value), -1) == node.slice.value
        return isinstance(node, ast.Name) and node.id in self.firsts

    def learn(self, node: ast.stmt) -> bool:
        """Whether `node` only assigns the arguments, or the first one, to a variable."""
        if not isinstance(node, ast.Assign) or len(node.targets) > 1:
            return False
        target, value = node.targets[0], node.value
        start = self.lists.get(ast.unparse(value))
        if isinstance(target, ast.Tuple) and target.elts:
            if isinstance(value, ast.Tuple) and value.elts and self.is_first(value.elts[0]):
                start = 0
            if start is None or not all(isinstance(x, ast.Name) for x in target.elts[: start + 1]):
                return False
            self.firsts.update(ast.unparse(one) for one in target.elts[start : start + 1])
        elif isinstance(target, ast.Name) and start is not None:
            self.lists[target.id] = start
        elif isinstance(target, ast.Name) and self.is_first(value):
            self.firsts.add(target.id)
        else:
            return False
        return True

    def words(self) -> list[ast.Constant]:
        found = self.branch_words()
        if not found or self.is_read_elsewhere():
            return []
        pending: list[ast.AST] = list(self.before)
        while pending:
            node = pending.pop()
            if (compared := self.compared(node)) is not None:
                found += compared
            elif self.is_first(node) or self.is_list(node):
                return []
            elif not self.is_harmless(node):
                pending += ast.iter_child_nodes(node)
        return found

    def branch_words(self) -> list[ast.Constant]:
        branch = self.branch
        tests: list[list[ast.Constant] | None] = []
        if isinstance(branch, ast.If):
            if guard := _absence_test(branch):
                return _table(self.tree, guard.comparators[0]) if self.is_first(guard.left) else []
            tests = [self.compared(link.test) for link in _chain(branch)]
        elif isinstance(branch, ast.Match) and self.is_first(branch.subject):
            tests = [
                _strings(one.value) if isinstance(one, ast.MatchValue) else None
                for pattern in (case.pattern for case in branch.cases[:-1])
                for one in (pattern.patterns if isinstance(pattern, ast.MatchOr) else [pattern])
            ]
        return [] if None in tests else [word for test in tests for word in test or ()]

    def compared(self, node: ast.AST) -> list[ast.Constant] | None:
        """The only words for which a condition can hold."""
        if isinstance(node, ast.BoolOp):
            parts = [self.compared(value) for value in node.values]
            if isinstance(node.op, ast.And):
                return parts[0]
            return None if None in parts else [word for part in parts for word in part or ()]
        if isinstance(node, ast.Compare) and len(node.ops) == 1 and self.is_first(node.left):
            other = node.comparators[0]
            is_member = isinstance(node.ops[0], ast.In) and not isinstance(other, ast.Constant)
            return _strings(other) if is_member or isinstance(node.ops[0], ast.Eq) else None
        return None

    def is_list(self, node: ast.AST) -> bool:
        return isinstance(node, ast.Name | ast.Attribute) and ast.unparse(node) in self.lists

    def is_harmless(self, node: ast.AST) -> bool:
        """Whether `node` neither acts on the first argument nor moves it."""
        if isinstance(node, ast.Subscript) and self.is_list(node.value):
            index = node.slice.lower if isinstance(node.slice, ast.Slice) else node.slice
            first, number = self.lists[ast.unparse(node.value)], getattr(index, "value", None)
            is_other = type(number) is int and (number > first or index is node.slice)
            return is_other and isinstance(node.ctx, ast.Load)
        if isinstance(node, ast.UnaryOp):
            return self.is_first(node.operand) or self.is_list(node.operand)
        if isinstance(node, ast.Compare) and isinstance(node.left, ast.Constant):
            return str(node.left.value).startswith("-") and self.is_list(node.comparators[0])
        return _complains(node) or (isinstance(node, ast.Call) and ast.unparse(node.func) == "len")

    def is_read_elsewhere(self) -> bool:
        """Whether code that may run earlier takes the first argument, or a name is bound twice."""
        later = self.branch.lineno
        scope = next(one for one in self.tree.body if later <= (one.end_lineno or 0))
        end = (scope if isinstance(scope, ast.FunctionDef) else self.tree.body[-1]).end_lineno or 0
        pending: list[ast.AST] = [self.tree]
        stores: Counter[str] = Counter()
        while pending:
            node = pending.pop()
            if node in self.known:
                stores.update(stored_names(node))
            elif isinstance(node, ast.stmt) and later < node.lineno <= end:
                continue
            elif getattr(node, "attr", "") == "argv":
                return True
            elif self.is_first(node) and isinstance(node, ast.Subscript):
                if ast.unparse(node.value) == "sys.argv":
                    return True
            elif not self.is_harmless(node):
                pending += ast.iter_child_nodes(node)
        return any(stores[name] > 1 for name in (*self.firsts, *self.lists))
