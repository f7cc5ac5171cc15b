import json

import pytest
from harness import findings, write
from installer import NO_NODE, find_node, npm_package

SDK_SERVER = """
    const {Server} = require("@modelcontextprotocol/sdk/server/index.js");
    const {StdioServerTransport} = require("@modelcontextprotocol/sdk/server/stdio.js");
    const {ListToolsRequestSchema} = require("@modelcontextprotocol/sdk/types.js");
    const server = new Server({name: "csv", version: "1"}, {capabilities: {tools: {}}});
    const pages = new Map([[undefined, ["peek", "2"]], ["2", ["join", ""]], ["", ["row_total"]]]);
    server.setRequestHandler(ListToolsRequestSchema, async request => {
      await server.ping();
      const [name, nextCursor] = pages.get(request.params?.cursor);
      return {tools: [{name, inputSchema: {type: "object", properties: {path: {}}}}], nextCursor};
    });
    console.log("Starting");
    server.connect(new StdioServerTransport());
"""
ANSWERING = """
import json, sys
for message in map(json.loads, sys.stdin):
    if "id" in message:
        answer = {"result": {}} if message["method"] == "initialize" else %s
        print(json.dumps({"id": message["id"], **answer}), flush=True)
"""


def test_every_page_of_the_official_sdks_server(tmp_path, capture):
    if find_node() is None:
        pytest.skip(NO_NODE)
    write(tmp_path, {"server.cjs": SDK_SERVER, "doc.md": "`mcp__csv__row_total`, `mcp__csv__sum`"})
    env = {"NODE_PATH": str(npm_package("@modelcontextprotocol/sdk", "1.32.3"))}
    done = capture(find_node(), "server.cjs", options=["--mcp"], env=env)
    assert json.loads(done.stdout) == {
        "skillsmith-capture": 1,
        "mcp-server": "csv",
        "tools": [{"name": name, "parameters": ["path"]} for name in ("join", "peek", "row_total")],
    }
    (found,) = findings(tmp_path, "doc.md", "--against", "program.json")
    assert found["message"].startswith("program.json has no tool sum")


def test_a_server_that_always_gives_an_empty_cursor(capture):
    source = ANSWERING % {"result": {"tools": [{"name": "a"}], "nextCursor": ""}}
    assert "listed 1 tool\n" in capture("python", "-c", source, options=["--mcp"]).stderr


@pytest.mark.parametrize(
    ("source", "message"),
    [
        ("import time; time.sleep(600)", "did not answer initialize within 3 seconds"),
        ("raise SystemExit('API_KEY is not set')", "ended before it answered initialize: API_KEY"),
        ("while True: print('x' * 99999)", "printed more than 20,000,000 bytes"),
        (ANSWERING % {"error": {"message": "No tools"}}, "refused tools/list: No tools"),
        (ANSWERING % {"result": {"tools": [1]}}, "no list of named tools"),
        (ANSWERING % {"result": {"tools": [], "nextCursor": "a"}}, "the same cursor twice"),
    ],
    ids=["hangs", "exits", "floods", "refuses", "malformed", "endless"],
)
def test_a_failing_server_gives_no_file(capture, source, message):
    done = capture("python", "-c", source, options=["--mcp", "--timeout", "3"])
    assert (done.returncode, done.stdout) == (2, "")
    assert message in done.stderr
