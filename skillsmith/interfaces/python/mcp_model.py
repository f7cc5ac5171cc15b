"""A model of the Python MCP servers that records their tools."""

from skillsmith.interfaces.model import Named
from skillsmith.interfaces.python.definitions import Function, Instance, Method
from skillsmith.interfaces.python.operations import items
from skillsmith.interfaces.python.trace import Call, Model
from skillsmith.interfaces.python.values import UNKNOWN

_STARTS = {"run", "run_async", "run_stdio_async", "sse_app", "streamable_http_app", "http_app"}
_UNRELATED = {
    "resource", "prompt", "call_tool", "list_resources", "read_resource", "list_prompts",
    "get_prompt", "list_resource_templates", "custom_route", "completion", "add_resource",
    "add_prompt", "create_initialization_options", "get_capabilities", "set_logging_level",
    "get_context", "remove_tool",
}  # fmt: skip


def mcp_call(name: str, call: Call) -> object:
    if name in ("FastMCP", "MCPServer", "Server"):
        return call.trace.add(McpServer(call))
    if name == "Tool":
        title = call.get("name")
        # A member of an enumeration of strings.
        title = title.names.get("value") if isinstance(title, Instance) else title
        return Named(title, call.place) if isinstance(title, str) else UNKNOWN
    return call.get("tools", default=UNKNOWN) if name == "ListToolsResult" else NotImplemented


class McpServer(Model):
    takes_plugins = True

    def __init__(self, call: Call) -> None:
        name = call.get("name", 0)
        self.name = name if isinstance(name, str) else None
        self.tools: list[Named] = []
        self.listers: list[tuple[object, Call]] = []
        self.complete = not call.has("tools", "providers", "transforms")
        if (lister := call.keywords.get("on_list_tools")) is not None:
            self.list_with(lister, call)

    def escape(self, reason: str) -> None:
        self.complete = False

    def attribute(self, name: str) -> object:
        return UNKNOWN if name in ("settings", "name") else super().attribute(name)

    def method(self, name: str, call: Call) -> object:
        first = call.get("name", 0)
        if name == "add_tool":
            return self.add(call.get("fn", 0), call.get("name", 1))
        if name == "tool" and isinstance(first, Function | Method):
            return self.add(first, call.get("name"))
        if name == "tool":
            # An unknown first argument may be the tool's function rather than its name.
            self.complete &= first is None or isinstance(first, str)
            return lambda inner: self.add(inner.get("fn", 0), first)
        if name == "list_tools":
            return lambda inner: self.list_with(inner.get("fn", 0), call)
        if name in _UNRELATED:
            return lambda inner: inner.get("fn", 0)
        self.complete &= name in _STARTS
        return UNKNOWN

    def add(self, given: object, name: object) -> object:
        function = given.function if isinstance(given, Method) else given
        title = name or getattr(function, "name", None)
        if isinstance(function, Function) and isinstance(title, str) and title:
            self.tools.append(Named(title, function.place))
        else:
            self.complete = False
        return given

    def list_with(self, function: object, call: Call) -> object:
        self.listers.append((function, call))
        return function

    def list_tools(self) -> None:
        """Call the handlers of `tools/list`, as a client does once the program has started."""
        while self.listers:
            function, call = self.listers.pop(0)
            listed = items(call.trace.invoke(function, call.bare())) or [UNKNOWN]
            self.tools += [tool for tool in listed if isinstance(tool, Named)]
            self.complete &= all(isinstance(tool, Named) for tool in listed)
