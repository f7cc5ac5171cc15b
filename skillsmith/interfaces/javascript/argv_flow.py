"""Follow `process.argv` through a script, to the code that parses it and to any way out."""

import re
from collections.abc import Iterable

from skillsmith.core.patterns import pattern
from skillsmith.interfaces.javascript import scopes, tree
from skillsmith.interfaces.javascript.constants import value_of
from skillsmith.interfaces.javascript.tree import NOTHING, JsFile, JsNode, in_order, once_per_file
from skillsmith.interfaces.model import Gap

ONLY_LOOKS = ("log", "error", "warn", "debug", "isArray", "Boolean", "stringify")
STARTS_PROGRAM = pattern(r"(?:spawn|exec|fork|run)\w*|Command|\$")
_SOURCES = (("process", "argv"), ("Bun", "argv"), ("Deno", "args"))
_KEEPS_LIST = "slice concat map splice flat values entries toString join filter".split()
_EDITS = ("splice", "unshift", "push", "map")
_RETURNS_ARGUMENT = ("Set", "from", "concat", "hideBin")
_HOLDS_LEFTOVERS = pattern("(?i)arg|rest|extra|pass|unknown|remain|forward")
_FORWARDS = "passes its arguments to another program"
_IS_MAIN = pattern(
    r"import\.meta\.main|require\.main===?module"
    r"|import\.meta\.url\)?===?.*argv\[1\]|argv\[1\].*===?.*import\.meta\.url"
)
_MAX_CONDITION_LENGTH = 300
_MAX_STEPS = 3000


def argv_uses(file: JsFile) -> list[JsNode]:
    """Each `process.argv` that is not merely there for the path of the script."""
    found = set()
    for name in file.named("argv", "args"):
        if name.role == "property" and (name.parent.at(0).last_name, name.name) in _SOURCES:
            found.add(name.parent)
        elif name.name == "argv" and _is_taken_from_process(name):
            alias = name.parent.child("alias") or name.parent.child("value")
            found.update(scopes.reads_of(alias or name))
    paths = {use for use in found if use.parent.child("index").text in ("0", "1")}
    # `Deno.args` starts with the first argument.
    return in_order(use for use in found if use not in paths or use.last_name == "args")


def _is_taken_from_process(name: JsNode) -> bool:
    names = name.parent.parent if name.role == "key" else name.parent
    origin = names.parent.at(1) if names.kind == "object_pattern" else NOTHING
    if name.parent.kind == "import_specifier":
        origin = name.around("import_statement").child("source")
    return (origin.name or origin.string or origin.at(1).string) in ("process", "node:process")


def reads_only_when_run(file: JsFile) -> bool:
    """Whether a module leaves the arguments alone when it is imported."""
    uses, seen = argv_uses(file), set()
    # The callers of a function that reads the arguments are added as the loop goes.
    for use in uses:
        function = use.owner
        if function in seen or any(map(_is_guarded_branch, use.ancestors())):
            continue
        seen.add(function)
        name = function.assigned_to or function.child("name")
        if not scopes.variable(name).declaration or scopes.is_exported(function):
            return False
        uses += scopes.reads_of(name)
    return bool(uses) and file.gap is None


@once_per_file
def _is_guarded_branch(node: JsNode) -> bool:
    if node.role != "consequence":
        return False
    test = node.parent.child("condition")
    test = scopes.initial_value(test) or test
    text = re.sub(r"\s", "", test.text) if test.end - test.start < _MAX_CONDITION_LENGTH else ""
    return bool(_IS_MAIN.search(text)) and "!" not in text and "||" not in text


class ArgvTrace:
    """Where the arguments go. A list that is not `whole` holds only leftover arguments."""

    def __init__(self, file: JsFile, parsers: frozenset[str]) -> None:
        self.file, self.parsers = file, parsers
        self.lists: set[JsNode] = set()
        """The expressions that hold a list of arguments."""
        self.parsing: set[JsNode] = set()
        """The functions that see the whole list, and the root if the top level does."""
        self.printed: JsNode = NOTHING
        """Where all arguments are printed as they are."""
        self.gap: Gap | None = None
        self._steps: list[tuple[JsNode, bool]] = []
        self._seen: set[tuple[JsNode, bool]] = set()
        self._pushes: dict[JsNode, list[JsNode]] = {}
        for call in filter(_pushes_one_argument, file.calls("push")):
            self._pushes.setdefault(call.owner, []).append(call)
        self._add(argv_uses(file), whole=True)
        # Each step may add later ones.
        for node, whole in self._steps:
            self._follow(node, whole)

    def give_up(self, reason: str, node: JsNode) -> None:
        self.gap = self.gap or node.gap(reason)

    def _add(self, nodes: Iterable[JsNode], whole: bool) -> None:
        for node in nodes:
            if len(self._steps) > _MAX_STEPS:
                self.give_up("uses its arguments in too many places to follow", node)
                return
            if (node, whole) not in self._seen:
                self._seen.add((node, whole))
                self._steps.append((node, whole))

    def _follow(self, node: JsNode, whole: bool) -> None:
        parent = node.parent
        self.lists.add(node)
        if whole and node.owner not in self.parsing:
            self.parsing.add(node.owner)
            for push in self._pushes.get(node.owner, ()):
                self._store(push.receiver, whole=False)
        if node.method_call:
            self._follow_method(node.method_call, whole)
        elif node.role == "object" and _HOLDS_LEFTOVERS.search(parent.last_name):
            self._add([parent], whole=False)
        elif target := node.assigned_to:
            self._store(target, whole)
        elif function := scopes.returned_by(node):
            self._add([function.parent] if function.passed_to else scopes.calls_of(function), whole)
        elif node.passed_to:
            self._follow_argument(node, whole)
        elif node.role == "substitution" or parent.operator == "+":
            self._add([parent], whole and node.role != "substitution")
        elif parent.kind in (*tree.CONTAINERS, "spread_element") or scopes.is_alternative(node):
            self._add([parent], whole)
        elif parent.operator == "of":
            self._follow_item(parent.child("left"))

    def _follow_method(self, call: JsNode, whole: bool) -> None:
        if call.callee in ("forEach", "map") and whole:
            if call.at(1).child("object").name == "console":
                self.printed = call
            self._follow_item(scopes.without_default(call.at(1).child("parameter")))
        if self.parsers and call.callee in _EDITS:
            self.give_up("changes its arguments before it parses them", call)
        if call.callee in _KEEPS_LIST:
            self._add([call], whole and call.callee != "filter")

    def _store(self, target: JsNode, whole: bool) -> None:
        names = [target]
        if target.kind == "array_pattern":
            names = [part.at(0) for part in target.children if part.kind == "rest_pattern"]
        elif target.kind == "object_pattern":
            names, whole = [scopes.without_default(value_of(one)) for one in target.children], False
        self._add((use for name in names for use in scopes.reads_of(name)), whole)

    def _follow_item(self, name: JsNode) -> None:
        """Notice a loop variable that is printed as it is, or given to another program."""
        for use in scopes.reads_of(name):
            if use.passed_to.callee == "log" and use.index == 1:
                self.printed = use.parent
            is_word = use.parent.kind in ("array", "template_string")
            if is_word and STARTS_PROGRAM.fullmatch(use.parent.passed_to.callee):
                self.give_up(_FORWARDS, use.parent.parent)

    def _follow_argument(self, argument: JsNode, whole: bool) -> None:
        call, name = argument.parent, argument.parent.callee
        if name in self.parsers or (self.parsers and not name):
            return
        if whole and name in ("log", "stringify"):
            self.printed = call
        if function := scopes.function_of(call.at(0)):
            parameters, first = function.all("parameter"), argument.index - 1
            last = None if argument.kind == "spread_element" else first + 1
            for parameter in parameters[first:last] or parameters[-1:]:
                self._store(scopes.without_default(parameter), whole)
        elif name in _RETURNS_ARGUMENT:
            self._add([call], whole)
        elif name in ("push", "unshift"):
            self._store(call.receiver, whole)
        elif STARTS_PROGRAM.fullmatch(name) and not name.startswith("run"):
            self.give_up(_FORWARDS, call)
        elif STARTS_PROGRAM.fullmatch(name) or (whole and name not in ONLY_LOOKS):
            self.give_up(f"passes its arguments to {f'`{name}`' if name else 'other code'}", call)


def _pushes_one_argument(call: JsNode) -> bool:
    """`args[++i]` is the value of a flag, and not an argument that is left over."""
    index = call.at(1).child("index")
    return not index.text.startswith("++") if index else call.at(1).kind == "identifier"
