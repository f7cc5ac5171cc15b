format: 1
title: Cursor
# From Cursor's published schemas and documentation. It was not run, so faults are warnings.
severity: warning
plugin:
  required: [name, author.name]
  name: &installable
    pattern: '[a-z0-9]([a-z0-9.-]*[a-z0-9])?'
    advice: use lower-case ASCII letters and digits, with . or - between them
  types:
    name: string
    displayName: string
    description: string
    version: string
    author: object
    publisher: string
    homepage: string
    repository: string
    license: string
    logo: string
    category: string
    keywords: strings
    tags: strings
    skills: string|strings
    agents: string|strings
    commands: string|strings
    rules: string|strings
    hooks: string|object
    mcpServers: string|list|object
    variables: object
  globs: true
  paths: {skills: any, agents: any, commands: any, rules: any, hooks: any, mcpServers: any, logo: any}
marketplace:
  required: [name, plugins, owner.name]
  types: {name: string, owner: object, plugins: list, metadata: object}
entry:
  required: [name, source]
  name: *installable
  types: {name: string, description: string}
hooks:
  plugin-files: [hooks/hooks.json]
  project-files: [.cursor/hooks.json]
  layouts: [flat, groups]
  also-events-of: claude
  events: [
    sessionStart, sessionEnd, preToolUse, postToolUse, postToolUseFailure, subagentStart,
    subagentStop, beforeShellExecution, afterShellExecution, beforeMCPExecution, afterMCPExecution,
    beforeReadFile, afterFileEdit, beforeSubmitPrompt, preCompact, stop, afterAgentResponse,
    afterAgentThought, beforeTabFileRead, afterTabFileEdit, workspaceOpen]
  types: {command: string, timeout: number}
  plugin-root: [CURSOR_PLUGIN_ROOT, CLAUDE_PLUGIN_ROOT]
  project-root: [CURSOR_PROJECT_DIR, CLAUDE_PROJECT_DIR]
  runs-in-plugin: true
