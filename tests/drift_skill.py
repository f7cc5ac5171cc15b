"""A skill with a parser, an MCP server and a sibling, whose SKILL.md a test fills in."""

import re

from harness import skill_md, write

from skillsmith.api import lint

TOOL = """\
    #!/usr/bin/env python3
    import argparse
    parser = argparse.ArgumentParser()
    parser.add_argument("--verbose", action="store_true")
    commands = parser.add_subparsers(required=True)
    stats = commands.add_parser("stats")
    stats.add_argument("path")
    stats.add_argument("-n", "--max-rows", type=int, default=250)
    stats.add_argument("--format", choices=["json", "text"], default="text")
    stats.add_argument("--wait", type=int, default=300)
    commands.add_parser("save").add_argument("--to", required=True)
    args = parser.parse_args()
    """
SERVER = """\
    # dependencies = ["mcp"]
    from mcp.server.fastmcp import FastMCP
    mcp = FastMCP("csv")
    @mcp.tool()
    def row_total(path: str) -> int: ...
    @mcp.tool()
    def list_columns(path: str) -> int: ...
    """
FILES = {
    "tidy/scripts/tool.py": TOOL,
    "tidy/scripts/server.py": SERVER,
    "tidy/scripts/go.sh": "echo Hello\n",
    "tidy/scripts/wrap.sh": '#!/bin/sh\nexec pandoc "$@"\n',
    "tidy/references/guide.md": "# Guide\n\n## 日期 格式\n\n## Größe & more\n",
    "other/SKILL.md": skill_md("other"),
    "other/references/models.md": "Models.\n",
    "other/scripts/tool.py": "",
}


def sh(text):
    return f"```bash\n{text}\n```"


def drift(root, body, **options):
    """Each error and warning, with the text that it underlines."""
    if not (root / "tidy").exists():
        write(root, FILES)
    text = skill_md("tidy", "") + body + "\n"
    (root / "tidy/SKILL.md").write_text(text, "utf-8")
    rules = ["drift", "outside-path", "missing-shebang", "engine"]
    report = lint([root / "tidy"], select=rules, cache=False, advice=False, **options)
    return [
        (
            f.rule,
            text.split("\n")[f.location.line - 1][f.location.column - 1 :][: f.location.length],
        )
        for f in report.findings
        if f.severity != "info"
    ]


def twins(case):
    """A case marks where it differs from its twin as ⟦quiet¦firing⟧."""
    return [re.sub("⟦(.*?)¦(.*?)⟧", side, case, flags=re.S) for side in (r"\1", r"\2")]
