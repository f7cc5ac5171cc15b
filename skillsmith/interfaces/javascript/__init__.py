"""JavaScript and TypeScript: commander, yargs, `parseArgs`, MCP servers and raw argv."""
