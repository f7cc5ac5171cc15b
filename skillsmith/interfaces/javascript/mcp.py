"""Read the tools of an MCP server written with the TypeScript SDK or FastMCP."""

from __future__ import annotations

from skillsmith.core.patterns import pattern
from skillsmith.interfaces.javascript import scopes
from skillsmith.interfaces.javascript.constants import Record, arguments, constant
from skillsmith.interfaces.javascript.imports import Closure
from skillsmith.interfaces.javascript.rows import possible
from skillsmith.interfaces.javascript.tokens import Source, Span
from skillsmith.interfaces.model import Interface, Tool

_Holder = tuple[Source, int]
_SERVERS = ("McpServer", "Server", "FastMCP")
_REGISTERS = ("tool", "registerTool", "registerToolTask", "addTool", "addTools")
_SIGN = pattern(rf"\.(?:{'|'.join(_REGISTERS)}|setRequestHandler)\b|McpServer")
_LOADS_CODE = pattern(r'\b(?:import|require) \( (?!" \))')


def read_server(source: Source, program: Closure) -> Interface | None:
    made = [
        use
        for name in _SERVERS
        for use in source.uses(name)
        if source.at(use - 1) == "new" and source.at(use + 1) == "("
    ]
    if not made:
        return None
    others = [Source(path, text) for path, text in program.texts.items() if _SIGN.search(text)]
    sources = [source, *others]
    found = [tool for one in sources for tool in (*_registered(one), *_listed(one))]
    tools = tuple(tool for tool in found if tool)
    whole = bool(tools) and None not in found and all(one.balanced for one in sources)
    whole &= program.whole and not _LOADS_CODE.search(source.joined(0, len(source.texts)))
    settings = [*arguments(source, made[0] + 1), None][0]
    name = settings.get("name") if isinstance(settings, Record) else None
    return Interface(
        "mcp",
        tools=tools,
        tools_complete=whole and not any(_escapes(source, use - 1, sources) for use in made),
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


def _escapes(source: Source, start: int, sources: list[Source]) -> bool:
    """Whether the server that is made at `start` reaches code that may register more unseen."""
    pending, seen = [(source, start)], set()
    while pending:
        if (holder := pending.pop()) not in seen:
            seen.add(holder)
            following = _next_holders(*holder, sources)
            if following is None:
                return True
            pending += following
    return False


def _next_holders(source: Source, start: int, sources: list[Source]) -> list[_Holder] | None:
    """Where the value of the expression at `start` turns up next; None if that is not known."""
    start -= source.at(start - 1) == "await"
    while source.at(start - 1) == ".":
        start -= 2
    before, parent = source.at(start - 1), source.parents[max(start, 0)]
    if before == "=":
        name = start - 4 if source.at(start - 3) == ":" else start - 2
        is_started = source.uses("connect") or source.uses("start")
        return None if source.at(name - 2) == "export" and not is_started else _uses(source, name)
    if before in ("return", "=>"):
        function = scopes.enclosing_function(source, start)
        return (
            [(source, call - 1) for call in scopes.calls_of(source, function[0])]
            if function
            else []
        )
    if source.at(parent) == "(" and (callee := source.callee(parent)):
        if scopes.function_body(source, parent):
            return []
        position = source.position_in(parent, start)
        for other in (source, *sources):
            opener = scopes.parameters_of(other, callee)
            if opener is not None and (given := other.parts(opener)[position:]):
                return _uses(other, given[0][0]) if other.is_word(given[0][0]) else None
        return None
    return None if source.callee(source.parents[max(parent, 0)]) else []


def _uses(source: Source, name: int) -> list[_Holder]:
    """Those that hand the value on, and neither call a method of it nor declare it."""
    uses = source.uses(source.at(name))
    return [(source, use) for use in uses if source.at(use + 1) not in (".", "=", ":")]
