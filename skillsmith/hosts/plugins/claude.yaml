format: 1
title: Claude Code
# Seen with `claude plugin validate` and `claude plugin install`, in the version of ../claude.yaml.
severity: error
warns-of-unknown-keys: true
plugin:
  required: [name, author.name]
  name: {pattern: '[^ ]+', advice: join its words with hyphens}
  types:
    name: string
    version: string
    displayName: string
    description: string
    author: object
    author.name: string
    homepage: url
    repository: string
    license: string
    keywords: strings
    defaultEnabled: boolean
    dependencies: list
    channels: list
    settings: object
    userConfig: object
    skills: string|strings
    agents: string|strings
    commands: string|strings|object
    outputStyles: string|strings
    themes: string|strings
    workflows: string|strings
    monitors: string|list
    hooks: string|list|object
    mcpServers: string|list|object
    lspServers: string|list|object
  other-keys: [$schema, experimental, metadata, icon]
  # The validator refuses a fault in these, but an install only drops the value.
  dropped: [displayName, description, author, homepage, repository, license, keywords]
  dot-slash: error
  paths:
    skills: folder
    agents: .md
    commands: any
    outputStyles: any
    workflows: any
    hooks: .json
    mcpServers: any
    lspServers: .json
marketplace:
  required: [name, owner, plugins, owner.name]
  name: &installable
    pattern: '[A-Za-z0-9][A-Za-z0-9._-]*'
    advice: start with an ASCII letter or digit, and add only those and . _ -
  types:
    name: string
    owner: object
    owner.name: string
    plugins: list
    metadata: object
    metadata.version: string
    description: string
    version: string
  other-keys: [$schema, renames, forceRemoveDeletedPlugins, allowCrossMarketplaceDependenciesOn]
entry:
  required: [name, source, author.name]
  name: *installable
  types:
    name: string
    description: string
    version: string
    category: string
    license: string
    author: object
    homepage: url
    repository: string
    strict: boolean
    keywords: list
    tags: list
  other-keys: [source, relevance]
  dot-slash: error
  sources:
    github: [repo]
    url: [url]
    git-subdir: [url, path]
    npm: [package]
    archive: [url]
    command: [command]
hooks:
  plugin-files: [hooks/hooks.json]
  project-files: [.claude/settings.json]
  layouts: [groups]
  events: [
    SessionStart, SessionEnd, Setup, UserPromptSubmit, UserPromptExpansion, PreToolUse,
    PostToolUse, PostToolUseFailure, PostToolBatch, PermissionRequest, PermissionDenied,
    Notification, MessageDisplay, SubagentStart, SubagentStop, TaskCreated, TaskCompleted, Stop,
    StopFailure, TeammateIdle, InstructionsLoaded, ConfigChange, CwdChanged, DirectoryAdded,
    FileChanged, WorktreeCreate, WorktreeRemove, PreCompact, PostCompact, Elicitation,
    ElicitationResult, PreModelSwitch, PostModelSwitch]
  kinds: {command: [command], prompt: [prompt], agent: [prompt], http: [url], mcp_tool: [server, tool]}
  types: {matcher: string, command: string, prompt: string, url: string, timeout: number}
  plugin-root: [CLAUDE_PLUGIN_ROOT]
  project-root: [CLAUDE_PROJECT_DIR]
  never-set:
    CLAUDE_SKILL_DIR: start the path at ${CLAUDE_PLUGIN_ROOT}
    CLAUDE_PLUGIN_DIR|CLAUDE_PLUGIN_PATH: write ${CLAUDE_PLUGIN_ROOT}
    CLAUDE_PROJECT_ROOT|CLAUDE_PROJECT_PATH: write ${CLAUDE_PROJECT_DIR}
    (CLAUDE_)?TOOL_(NAME|INPUT|OUTPUT|RESULT|RESPONSE)\w*|CLAUDE_(FILE_PATHS?|USER_PROMPT):
      read the JSON on standard input
agents:
  project-folder: .claude/agents
  ignored-keys: {allowed-tools: tools, allowed_tools: tools, disallowed-tools: disallowedTools}
