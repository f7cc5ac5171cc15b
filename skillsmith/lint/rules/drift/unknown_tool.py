"""A document names an MCP tool that the bundled server lacks.

It reads `mcp__server__tool`, `server:tool`, and a name that prose calls a tool or lists among real
ones. Only the first form gives an error.

Failing:
    --- SKILL.md
    Start `scripts/server.py` (it needs `mcp`), then call `mcp__csv__count_rows`.
    --- scripts/server.py
    from mcp.server.fastmcp import FastMCP
    mcp = FastMCP("csv")
    @mcp.tool()
    def row_total(path: str) -> int: ...

Repaired:
    --- SKILL.md
    Start `scripts/server.py` (it needs `mcp`), then call `mcp__csv__row_total`.
"""

from skillsmith.core.finding import Hits
from skillsmith.drift.advice import advice
from skillsmith.drift.tools import tool_verdicts
from skillsmith.subjects.folder import Folder

SEVERITY = "error"
SCOPE = "documents"


def check(folder: Folder) -> Hits:
    for server, verdict in tool_verdicts(folder):
        if verdict.rule:
            ending = advice(name := verdict.claim.text, server.interface.tools)
            shown = folder.program or folder.display_name(server.script)
            yield verdict.hit(f"{shown} has no tool {name}{ending}")
