"""Ask a program what it accepts, by running its help or listing its MCP tools."""
