"""Which declaration a name refers to, and where a value goes next."""

from dataclasses import dataclass, field

from skillsmith.interfaces.javascript import tree
from skillsmith.interfaces.javascript.tree import FUNCTIONS, NOTHING, JsFile, JsNode, once_per_file

_SHORTHANDS = ("shorthand_property_identifier", "shorthand_property_identifier_pattern")
_VARIABLES = ("identifier", *_SHORTHANDS)
_PATTERNS = ("array_pattern", "object_pattern", "rest_pattern", "pair_pattern")
_RENAMINGS = ("import_specifier", "pair_pattern")
_BLOCKS = ("program", "statement_block", "for_statement", "switch_body")


@dataclass(frozen=True, eq=False)
class Variable:
    declarations: list[JsNode] = field(default_factory=list)
    writes: list[JsNode] = field(default_factory=list)
    reads: list[JsNode] = field(default_factory=list)

    @property
    def declaration(self) -> JsNode:
        """The one place that gives the variable a value, if there is no other."""
        return self.declarations[0] if len(self.declarations) == 1 and not self.writes else NOTHING


def variable(name: JsNode) -> Variable:
    return _variables(name.file, name.name).get(name) or Variable()


@once_per_file
def _variables(file: JsFile, name: str) -> dict[JsNode, Variable]:
    uses = [use for use in file.names.get(name, ()) if use.kind in _VARIABLES]
    declared = {use: scope for use in uses if (scope := _scope_declared_in(use))}
    variables = {scope: Variable() for scope in (NOTHING, *declared.values())}
    ahead = sorted(set(declared.values()), key=lambda scope: (-scope.start, scope.end))
    around: list[JsNode] = []
    found = {}
    for use in uses:
        while ahead and ahead[-1].start <= use.start:
            around.append(ahead.pop())
        while around and around[-1].end <= use.start:
            around.pop()
        found[use] = one = variables[declared.get(use) or (around[-1] if around else NOTHING)]
        is_written = _whole_pattern(use).is_target or use.parent.kind == "update_expression"
        group = one.declarations if use in declared else one.writes if is_written else one.reads
        group.append(use)
    return found


def _whole_pattern(node: JsNode) -> JsNode:
    while (node.parent.kind in _PATTERNS and node.role != "key") or (
        node.index == 0 and node.parent.kind.endswith(("assignment_pattern", "_parameter"))
    ):
        node = node.parent
    return node


def _scope_declared_in(name: JsNode) -> JsNode:
    """Where the name is visible, if this is its declaration."""
    target = _whole_pattern(name)
    parent = target.parent
    if target.role == "parameter" or (target.role, parent.kind) == ("left", "for_in_statement"):
        return parent
    if parent.kind.startswith(("import_", "namespace_import")):
        is_renamed = target.role == "name" and parent.child("alias")
        return NOTHING if is_renamed else parent.around(*_BLOCKS)
    if target.role != "name" or not parent.kind.endswith(("_declarator", "_declaration")):
        return NOTHING
    is_var = parent.parent.kind == "variable_declaration"
    return parent.around("program", *FUNCTIONS) if is_var else parent.around(*_BLOCKS)


def without_default(node: JsNode) -> JsNode:
    """`a` for a parameter or a part of a pattern such as `a = 1` or `...a`."""
    while node.kind in tree.ASSIGNMENTS or node.kind == "rest_pattern":
        node = node.at(0)
    return node


def position_in_pattern(part: JsNode) -> int:
    """2 for the `a` of `[, , a]`. Holes have no nodes, so the commas are counted."""
    before = part.parent.children[: part.index + 1]
    ends = (part.parent.start, *(one.end for one in before))
    commas = part.file.text.count
    return sum(commas(",", end, one.start) for end, one in zip(ends, before, strict=False))


def initial_value(name: JsNode) -> JsNode:
    """The value of a variable that is never assigned again."""
    declarator = variable(name).declaration.parent
    return declarator.child("value") if declarator.kind == "variable_declarator" else NOTHING


def function_of(node: JsNode) -> JsNode:
    """The function that a node is or names, if this file defines it."""
    if node.child("object").kind == "this":
        return _method(node.file, node.last_name)
    name = variable(node).declaration
    options = (node, name.parent if name.role == "name" else NOTHING, initial_value(node))
    return next((one for one in options if one.kind in FUNCTIONS), NOTHING)


@once_per_file
def _method(file: JsFile, name: str) -> JsNode:
    found = [use.parent for use in file.names[name] if use.parent.kind == "method_definition"]
    return found[0] if len(found) == 1 else NOTHING


def calls_of(function: JsNode) -> list[JsNode]:
    is_called_at_once = function.role == "function"
    return [function.parent] if is_called_at_once else function.file.calls(function.function_name)


def imported_calls(file: JsFile, name: str) -> list[JsNode]:
    """The calls of an imported function or class, under the name that the import gives it."""
    renamings = (use.parent for use in file.names[name] if use.index == 0)
    aliases = (one.at(1).name for one in renamings if one.kind in _RENAMINGS)
    return file.calls(next(filter(None, aliases), name))


def is_exported(name_or_function: JsNode) -> bool:
    node = name_or_function.parent
    node = node.parent.parent if node.kind == "variable_declarator" else node
    return node.kind == "export_statement"


def parameter_for(argument: JsNode, function: JsNode = NOTHING) -> JsNode:
    """The name or pattern that receives an argument. By default the callee is looked up."""
    parameters = (function or function_of(argument.passed_to.at(0))).all("parameter")
    position = argument.index - 1
    return without_default(parameters[position]) if 0 <= position < len(parameters) else NOTHING


def returned_by(value: JsNode) -> JsNode:
    """The function whose result this is."""
    is_body = value.role == "body" and value.parent.kind == "arrow_function"
    is_result = is_body or value.parent.kind == "return_statement"
    return value.parent.around(*FUNCTIONS) if is_result else NOTHING


def is_alternative(value: JsNode) -> bool:
    """Whether the parent may have this value, as `a || b` and `c ? a : b` may have that of `a`."""
    if (parent := value.parent).kind == "ternary_expression":
        return value.role != "condition"
    return parent.operator in ("||", "??") or (parent.operator == "&&" and value.index == 1)


def reads_of(target: JsNode) -> list[JsNode]:
    """Where a variable is read, or any property with the name of this one."""
    if target.kind in _VARIABLES:
        return variable(target).reads
    return _property_reads(target.file, target.last_name)


@once_per_file
def _property_reads(file: JsFile, name: str) -> list[JsNode]:
    members = (use.parent for use in file.names.get(name, ()) if use.role == "property")
    return [member for member in members if not member.is_target]
