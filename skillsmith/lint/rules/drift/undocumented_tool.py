"""A bundled MCP server has a tool that no document mentions.

Failing:
    --- SKILL.md
    Start `scripts/server.py`, which needs `mcp`.
    --- scripts/server.py
    from mcp.server.fastmcp import FastMCP
    mcp = FastMCP("csv")
    @mcp.tool()
    def row_total(path: str) -> int: ...

Repaired:
    --- SKILL.md
    Start `scripts/server.py`, which needs `mcp`, then call `csv:row_total`.
"""

from skillsmith.core.finding import Hit, Hits
from skillsmith.drift.documented import is_mentioned, location_of
from skillsmith.drift.tools import servers
from skillsmith.subjects.folder import Folder

SEVERITY = "info"
SCOPE = "documents"


def check(folder: Folder) -> Hits:
    # A skill need not use every tool of an outside server.
    own = (folder.program, *folder.scripts)
    for server in (one for one in servers(folder) if one.script in own):
        for tool in server.interface.tools:
            if not is_mentioned(folder, tool.name):
                message = f"no document mentions the tool {tool.name} of {server.script}"
                yield Hit(location_of(folder, tool.place), message)
