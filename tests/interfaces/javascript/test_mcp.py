import pytest

SERVER = """
    import { McpServer } from "@modelcontextprotocol/sdk/server/mcp.js";
    const server = new McpServer({ name: "csv", version: "1" });
    server.tool("count", {}, async () => ({}));
    server.registerTool(`total`, {}, async () => ({}));
"""


MORE = """
    export function add(to: McpServer) { to.tool("late"); }
    export function lend(lent: McpServer) { plugin(lent); }
"""


def test_mcp_server(program):
    tool = program("s.ts", SERVER)
    assert (tool.tools, tool.interface.server_name) == (["count", "total"], "csv")
    assert tool.interface.tools_complete
    for more in ("registerMore(server);", "for (const n of names) server.tool(n);"):
        assert not program("s.ts", SERVER + more).interface.tools_complete


def test_low_level_mcp_server(program):
    source = """
        import { Server } from "@modelcontextprotocol/sdk/server/index.js";
        const B: Tool = { name: "b", inputSchema: { properties: { name: {} } } };
        const server = new Server({ name: "x" });
        server.setRequestHandler(ListToolsRequestSchema, () => ({ tools: [{ name: "a" }, B] }));
    """
    tool = program("s.ts", source)
    assert (tool.tools, tool.interface.tools_complete) == (["a", "b"], True)


@pytest.mark.parametrize(
    "code",
    [
        "for (const row of ROWS) server.tool(row.name);",
        "ROWS.forEach(({ name }) => server.tool(name));",
        "ROWS.forEach(row => { server.registerTool(row.name, {}); });",
        "for (const [name, run] of Object.entries({ a: f, b: g })) server.tool(name, run);",
        'const name = "c"; function add(name: string) { server.tool(name); } add("a"); add("b");',
        'enum N { A = "a" } const M = { B: "b" } as const; server.tool(N.A); server.tool(M.B);',
        'server.tool("a"); server.experimental.tasks.registerToolTask("b");',
        "server.setRequestHandler(ListToolsRequestSchema, () => ({"
        " tools: ROWS.map((row) => ({ name: row.name })) }));",
    ],
)
def test_tables_of_tools(program, code):
    tool = program("s.ts", SERVER + 'const ROWS = [{ name: "a", run() {} }, { name: "b" }];' + code)
    assert (tool.tools, tool.interface.tools_complete) == (["count", "total", "a", "b"], True)


@pytest.mark.parametrize(
    "code",
    [
        "await import(`./tools/${name}.js`);",
        'import { lend } from "./more.js"; lend(server);',
        "function get() { return server; } const same = get(); plugin(same);",
        'import "./missing.js";',
        "const add = server.tool.bind(server);",
        'export function add(name) { server.tool(name); } add("a");',
        'function add(name) { server.tool(name); } add("a"); names.forEach(add);',
        'const ROWS = [{ name: "a" }]; ROWS.push(b); for (const r of ROWS) server.tool(r.name);',
    ],
)
def test_servers_that_may_have_more_tools(program, code):
    tool = program("s.ts", SERVER + code, {"more.ts": MORE})
    assert not tool.interface.tools_complete


@pytest.mark.parametrize(
    "code", ['await import("./more.js");', 'import { add } from "./more.js"; add(server);']
)
def test_tools_in_other_files(program, code):
    tool = program("s.ts", SERVER + code, {"more.ts": MORE})
    assert (tool.tools, tool.interface.tools_complete) == (["count", "total", "late"], True)
    assert tool.interface.tools[-1].place.file == "more.ts"
