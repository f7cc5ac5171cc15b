format: 1
title: Codex
# Seen with `codex plugin add`, in the version of ../codex.yaml. The events are its schema's.
severity: error
plugin:
  name: &installable
    pattern: '[A-Za-z0-9._-]+'
    advice: use only ASCII letters, digits and . _ -
  types:
    name: string
    version: string
    description: string|null
    keywords: strings
    apps: string|strings
    interface: object
  other-keys: [author, homepage, repository, license, skills, hooks, mcpServers]
  # It installs the plugin, and looks in the usual place instead.
  dot-slash: warning
  paths:
    skills: any
    hooks: any
    mcpServers: any
    apps: any
    interface.logo: any
    interface.composerIcon: any
    interface.screenshots: any
marketplace:
  required: [name, plugins]
  types: {name: string, plugins: list, interface: object}
entry:
  required: [name, source]
  name: *installable
  same-name: true
  types: {name: string, category: string, policy: object}
  choices:
    policy.installation: [AVAILABLE, NOT_AVAILABLE, INSTALLED_BY_DEFAULT]
  dot-slash: error
hooks:
  plugin-files: [hooks/hooks.json]
  project-files: [.codex/hooks.json]
  layouts: [groups]
  events: [
    SessionStart, SessionEnd, UserPromptSubmit, PreToolUse, PostToolUse, PermissionRequest,
    SubagentStart, SubagentStop, PreCompact, PostCompact, Stop, PreModelRequest, PostModelRequest,
    Interrupt]
  types: {matcher: string|null, command: string, timeout: number}
  plugin-root: [PLUGIN_ROOT, CLAUDE_PLUGIN_ROOT]
