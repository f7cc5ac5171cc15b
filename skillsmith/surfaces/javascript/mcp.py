"""Read the tools of an MCP server written with the TypeScript SDK or FastMCP."""

from __future__ import annotations

from skillsmith.surfaces.javascript import scopes
from skillsmith.surfaces.javascript.constants import Record, arguments, constant
from skillsmith.surfaces.javascript.tokens import Source
from skillsmith.surfaces.model import Surface, Tool

_SERVERS = ("McpServer", "Server", "FastMCP")


def read_server(source: Source) -> Surface | None:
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
    uses = sorted(use for name in ("tool", "registerTool", "addTool") for use in source.uses(name))
    return [
        _tool(source, constant(source, [*source.parts(use + 1), (0, 0)][0]), use + 1)
        for use in uses
        if source.at(use - 1) == "." and source.at(use + 1) == "("
    ]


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
            reply = constant(source, (source.parents[key], source.after(source.parents[key])))
            tools = reply.get("tools") if isinstance(reply, Record) else None
            entries = tools if isinstance(tools, list) else [None]
            found += [
                _tool(source, one, key) if isinstance(one, Record) else None for one in entries
            ]
        found += [] if keys else [None]
    return found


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
