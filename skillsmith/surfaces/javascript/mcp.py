"""Read the tools of an MCP server written with the TypeScript SDK or FastMCP."""

from __future__ import annotations

from skillsmith.patterns import pattern
from skillsmith.surfaces.javascript import scopes
from skillsmith.surfaces.javascript.constants import Record, arguments, constant
from skillsmith.surfaces.javascript.imports import Closure
from skillsmith.surfaces.javascript.rows import possible
from skillsmith.surfaces.javascript.tokens import Source, Span
from skillsmith.surfaces.model import Surface, Tool

_SERVERS = ("McpServer", "Server", "FastMCP")
_REGISTERS = ("tool", "registerTool", "registerToolTask", "addTool", "addTools")
_REGISTRATION = pattern(rf"\.(?:{'|'.join(_REGISTERS)})[(<]")


def read_server(source: Source, program: Closure) -> Surface | None:
    made = [
        use
        for name in _SERVERS
        for use in source.uses(name)
        if source.at(use - 1) == "new" and source.at(use + 1) == "("
    ]
    if not made:
        return None
    found = [*_registered(source), *_listed(source)]
    tools = tuple(tool for tool in found if tool)
    whole = bool(tools) and None not in found and source.balanced
    whole &= program.whole and not any(map(_REGISTRATION.search, program.texts.values()))
    settings = [*arguments(source, made[0] + 1), None][0]
    name = settings.get("name") if isinstance(settings, Record) else None
    return Surface(
        "mcp",
        tools=tools,
        tools_complete=whole and not any(_escapes(source, use) for use in made),
        server_name=name if isinstance(name, str) else None,
    )


def _tool(source: Source, value: object, index: int) -> Tool | None:
    if isinstance(value, Record):
        return _tool(source, value.get("name"), value.tokens.get("name", index))
    return Tool(value, source.place(index)) if isinstance(value, str) else None


def _registered(source: Source) -> list[Tool | None]:
    found: list[Tool | None] = []
    for use in sorted(use for name in _REGISTERS for use in source.uses(name)):
        if source.at(use - 1) != ".":
            continue
        if source.at(use + 1) == "(":
            first = [*source.parts(use + 1), (0, 0)][0]
            found += [_tool(source, value, use + 1) for value in possible(source, first)]
        elif source.at(use + 1) == "<" or source.at(use + 2) in ("bind", "call", "apply"):
            found.append(None)
    return found


def _listed(source: Source) -> list[Tool | None]:
    """The tools in the reply of a low-level `tools/list` handler."""
    found: list[Tool | None] = []
    for use in source.uses("setRequestHandler"):
        if source.contents.get(use + 2, source.at(use + 2)) not in (
            "ListToolsRequestSchema",
            "tools/list",
        ):
            continue
        keys = [
            key
            for key in source.uses("tools")
            if use < key < source.after(use + 1) and source.at(key - 1) in ("{", ",")
        ]
        for key in keys:
            start = key + 2 if source.at(key + 1) == ":" else key
            end = next(b for a, b in source.parts(source.parents[key]) if a <= key < b)
            found += [_tool(source, entry, key) for entry in _entries(source, (start, end))]
        found += [] if keys else [None]
    return found


def _entries(source: Source, span: Span) -> list[object]:
    """The items of a list, or their names where it is `table.map((row) => ({ name: ... }))`."""
    end = span[1]
    call = source.partners.get(end - 1, -1)
    if source.callee(call) != "map":
        tools = constant(source, span)
        return tools if isinstance(tools, list) else [None]
    result = source.partners.get(end - 3, -1)
    if source.texts[result - 2 : result + 1] != ["=>", "(", "{"]:
        return [None]
    parts = source.parts(result)
    names = [(a + 2 * (b > a + 1), b) for a, b in parts if source.at(a) == "name"]
    is_plain = len(names) == 1 and all(source.at(a) != "..." for a, _ in parts)
    return possible(source, names[0]) if is_plain else [None]


def _escapes(source: Source, made: int) -> bool:
    """Whether the server is handed to code outside this file, which may register more."""
    if source.at(made - 2) != "=":
        return source.at(made - 2) != "return"
    name = made - 5 if source.at(made - 4) == ":" else made - 3
    if source.at(name - 2) == "export":
        return not source.uses("connect") and not source.uses("start")
    for use in source.uses(source.at(name)):
        if source.at(use + 1) in (".", "=", ":") or source.at(use - 1) == "return":
            continue
        parent = source.parents[use]
        callee = source.callee(parent) or source.callee(source.parents[max(parent, 0)])
        if callee and scopes.parameters_of(source, callee) is None:
            return True
    return False
