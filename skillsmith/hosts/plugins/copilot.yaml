format: 1
title: GitHub Copilot
# From GitHub's reference and the types of Copilot CLI 1.0.102. That release installs a plugin
# despite most faults in its manifest, so they are warnings.
severity: warning
plugin:
  required: [name]
  name: &installable
    pattern: '[A-Za-z0-9.-]+'
    advice: use only ASCII letters, digits, hyphens and dots
  types:
    name: string
    description: string
    version: string
    author: object
    keywords: strings
    skills: string|strings|object
    agents: string|strings|object
    commands: string|strings|object
    hooks: string|list|object
    mcpServers: string|list|object
  other-keys: [homepage, repository, license, category, tags, lspServers, extensions]
  paths: {skills: any, agents: any, commands: any, hooks: any, mcpServers: any, lspServers: any}
marketplace:
  required: [name, owner, plugins, owner.name]
  name: *installable
  types: {name: string, owner: object, plugins: list, metadata: object}
entry:
  required: [name, source]
  types: {name: string, description: string, version: string}
hooks:
  plugin-files: [hooks.json, hooks/hooks.json]
  project-files: [.github/hooks/*.json]
  layouts: [flat, groups]
  also-events-of: claude
  events: [
    sessionStart, sessionEnd, userPromptSubmitted, userPromptTransformed, preToolUse,
    preMcpToolCall, postToolUse, postToolUseFailure, postResult, prePRDescription, errorOccurred,
    agentStop, subagentStart, subagentStop, preCompact, permissionRequest, notification]
  commands: [bash, powershell, command]
  types: {bash: string, powershell: string, command: string, timeoutSec: number}
  plugin-root: [PLUGIN_ROOT, COPILOT_PLUGIN_ROOT, CLAUDE_PLUGIN_ROOT]
  runs-in-plugin: true
