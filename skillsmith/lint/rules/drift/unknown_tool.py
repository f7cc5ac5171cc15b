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

Passing:
    --- SKILL.md
    Start `scripts/server.py` (it needs `mcp`), then call `mcp__csv__row_total`.
    --- scripts/server.py
    from mcp.server.fastmcp import FastMCP
    mcp = FastMCP("csv")
    @mcp.tool()
    def row_total(path: str) -> int: ...
"""

from collections.abc import Iterator

from skillsmith.core.finding import Hit
from skillsmith.drift.advice import advice
from skillsmith.drift.tools import tool_verdicts
from skillsmith.subjects.folder import Folder
from skillsmith.workspace.settings import Settings

SEVERITY = "error"
SCOPE = "documents"


def check(folder: Folder, settings: Settings) -> Iterator[Hit]:
    for server, verdict in tool_verdicts(folder):
        if verdict.rule:
            ending = advice(name := verdict.claim.text, server.interface.tools)
            yield verdict.hit(f"{server.script} has no tool {name}{ending}")
