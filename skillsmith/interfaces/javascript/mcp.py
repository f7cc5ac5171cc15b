"""Read the tools of an MCP server written with the TypeScript SDK or FastMCP."""

from collections.abc import Iterator
from dataclasses import replace

from skillsmith.core.patterns import pattern
from skillsmith.interfaces.javascript import constants, scopes
from skillsmith.interfaces.javascript.constants import ObjectLiteral, constant, value_of
from skillsmith.interfaces.javascript.imports import Dependencies
from skillsmith.interfaces.javascript.tree import CONTAINERS, NOTHING, JsFile, JsNode, in_order
from skillsmith.interfaces.model import Interface, Named
from skillsmith.parsing.syntax_tree import walk

_REGISTERS = ("tool", "registerTool", "registerToolTask", "addTool", "addTools")
_MAY_REGISTER = pattern(rf"\.(?:{'|'.join(_REGISTERS)}|setRequestHandler)\b|McpServer")
_MAX_STEPS = 5000


def with_tools(program: Interface, file: JsFile, imported: Dependencies) -> Interface:
    """`program` with the tools of the server that the file creates, if it creates one."""
    made = file.calls("McpServer", "Server", "FastMCP")
    if not (made := [call for call in made if call.kind == "new_expression"]):
        return program
    texts = imported.texts.items()
    files = [file, *(JsFile(path, text) for path, text in texts if _MAY_REGISTER.search(text))]
    found = [tool for one in files for tool in (*_registered(one), *_listed(one))]
    tools = tuple(tool for tool in found if tool)
    is_read = not imported.gap and "" not in imported.packages and not any(one.gap for one in files)
    is_whole = is_read and bool(tools) and None not in found and not _escapes(made, files)
    given = constants.as_object(constant(made[0].at(1))).get("name")
    name = given if isinstance(given, str) else None
    return replace(program, tools=tools, tools_complete=is_whole, server_name=name)


def _tool(value: object, node: JsNode) -> Named | None:
    """None stands for a tool whose name is not known."""
    if isinstance(value, ObjectLiteral):
        node, value = value.entries.get("name", node), value.get("name")
    return Named(value, node.place) if isinstance(value, str) else None


def _registered(file: JsFile) -> Iterator[Named | None]:
    for method in (name.parent for name in file.named(*_REGISTERS) if name.role == "property"):
        if method.role == "function":
            first = method.parent.at(1)
            yield from (_tool(value, first) for value in constants.possible_values(first))
        elif method.method_call.callee in ("bind", "call", "apply"):
            yield None


def _listed(file: JsFile) -> Iterator[Named | None]:
    """The tools in the reply of a low-level `tools/list` handler."""
    for call in file.calls("setRequestHandler"):
        if (call.at(1).last_name or call.at(1).string) in ("ListToolsRequestSchema", "tools/list"):
            entries = [one for one in walk([call.at(2)]) if one.parent.kind == "object"]
            lists = in_order(one for one in entries if (one.child("key") or one).name == "tools")
            yield from (_tool(item, one) for one in lists for item in _items(value_of(one)))
            yield from [] if lists else [None]


def _items(node: JsNode) -> list[object]:
    """The items of a list, or their names where it is `table.map((row) => ({ name: ... }))`."""
    if node.callee != "map":
        tools = constant(node)
        return tools if isinstance(tools, list) else [None]
    row = constant(node.at(1).child("body"))
    if isinstance(row, ObjectLiteral) and row.whole and "name" in row.entries:
        return constants.possible_values(value_of(row.entries["name"]))
    return [None]


def _escapes(servers: list[JsNode], files: list[JsFile]) -> bool:
    """Whether a server reaches code that may register more tools unseen."""
    pending, seen, steps = list(servers), set(servers), 0
    while pending:
        following = _next_holders(pending.pop(), files)
        if following is None or (steps := steps + len(following)) > _MAX_STEPS:
            return True
        pending += set(following) - seen
        seen.update(following)
    return False


def _next_holders(node: JsNode, files: list[JsFile]) -> list[JsNode] | None:
    """Where the value of an expression turns up next. None if that is not known."""
    if target := node.assigned_to:
        is_started = node.file.names["connect"] or node.file.names["start"]
        return None if scopes.is_exported(target) and not is_started else scopes.reads_of(target)
    if function := scopes.returned_by(node):
        return scopes.calls_of(function)
    if call := node.passed_to:
        names = (name for file in (node.file, *files) for name in file.names[call.callee][:1])
        functions = (scopes.function_of(name) for name in (call.at(0), *names))
        parameter = scopes.parameter_for(node, next(filter(None, functions), NOTHING))
        return scopes.reads_of(parameter) if parameter.name else None
    is_held = node.parent.kind in CONTAINERS or scopes.is_alternative(node)
    return [node.parent] if is_held else []
