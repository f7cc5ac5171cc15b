SERVER = """
from mcp.server.fastmcp import FastMCP
mcp = FastMCP("csv")
@mcp.tool()
def count(): ...
@mcp.tool(name="row-total")
async def total(): ...
"""


def test_mcp_tools(program):
    tool = program("s.py", SERVER + "mcp.run()")
    assert (tool.tools, tool.interface.server_name) == (["count", "row-total"], "csv")
    assert tool.interface.tools_complete
    assert not program("s.py", SERVER + "import x\nx.register(mcp)").interface.tools_complete
    assert not program("s.py", SERVER + "def late(): mcp.add_tool(len)").interface.tools_complete


def test_low_level_mcp_server(program):
    source = """
        from mcp.server import Server
        from mcp import types
        app = Server("x")
        @app.list_tools()
        async def tools():
            return [types.Tool(name="a"), types.Tool(name="b")]
        async def main():
            await app.run(None, None, app.create_initialization_options())
    """
    tool = program("s.py", source)
    assert (tool.tools, tool.interface.tools_complete) == (["a", "b"], True)


def test_mcp_tools_added_after_the_arguments_are_parsed(program):
    tail = """
import argparse
class More:
    def write(self): ...
def extend(server): server.tool(More().write)
if argparse.ArgumentParser().parse_args().write: extend(mcp)
"""
    tool = program("s.py", SERVER + tail)
    assert (tool.tools, tool.interface.tools_complete) == (["count", "row-total", "write"], True)


def test_mcp_tool_with_a_computed_name(program):
    tail = "def f(): ...\nf.__name__ = input()\nmcp.tool()(f)"
    assert not program("s.py", SERVER + tail).interface.tools_complete


def test_mcp_server_built_in_a_function_that_another_file_calls(program):
    source = """
        from mcp.server import Server
        from mcp.types import Tool
        async def serve():
            server = Server("x")
            server.list_tools()(lambda: [Tool(name="a")])
    """
    # The library may be installed in a folder beside the program.
    assert program("s.py", source, {"mcp/server.py": "", "mcp/types.py": ""}).tools == ["a"]


def test_mcp_tools_in_code_that_is_never_followed(program):
    others = {"more.py": "from s import mcp\n@mcp.tool()\ndef late(): ..."}
    assert not program("s.py", SERVER + "def hook(): import more", others).interface.tools_complete


def test_low_level_list_is_read_after_start_up(program):
    source = """
        import enum
        from mcp.server import Server
        from mcp.types import ListToolsResult, Tool
        class Name(str, enum.Enum):
            A = "a"
        TOOLS = [Tool(name=Name.A)]
        @Server("x").list_tools()
        async def tools(): return ListToolsResult(tools=TOOLS)
        TOOLS.append(Tool(name="b"))
    """
    tool = program("s.py", source)
    assert (tool.tools, tool.interface.tools_complete) == (["a", "b"], True)
