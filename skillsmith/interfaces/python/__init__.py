"""Python programs: argparse, click, typer, MCP servers and hand-parsed `sys.argv`."""
