# Wording is in lower case. That in other languages than English is model-written.

# Before a number that must follow the one before it.
step: [step, phase, stage, part, section, schritt, teil, paso, fase, passo, etapa, étape,
  шаг, этап, 步骤, 步驟, 阶段, 第, ステップ, 手順, 단계]
# In a title, they make a step another form of the one before it.
variant: [alternative, alternate, alt, fallback, option, variant, continued, cont, bis,
  fortsetzung, 续, 続き]
# Before a step's name, they send the reader there.
jump: [go to, go back to, return to, skip to, jump to, proceed to, continue to,
  continue with, continue at, weiter mit, zurück zu, 回到, 跳到, 跳至]
# They show that a passage is about damaged text.
encoding: [mojibake, garbled, encoding, encodings, encoded, decode, decoded, utf-8, utf8,
  unicode, u+fffd, replacement character, charset, code page, kodierung, 乱码, 编码, 文字化け, 인코딩]
# In a sentence of a program's own documents, they explain why its help lacks a name.
unlisted: [hidden, undocumented, experimental, deprecated, versteckt, 隐藏, 实验性]
# In a section, they show that its subcommands may come from another package.
plugin: [plugin, plugins, plug-in, extension, extensions, add-on, alias, 插件]

# Beside a name, they say what it names.
skill: [skill, 技能, スキル, 스킬]
agent: [agent, subagent, sub-agent, 子代理, エージェント]
# A heading or label above a list of other skills.
related: [related skills, companion skills, other skills, sibling skills, see also,
  verwandte skills, 相关技能, 関連スキル, 관련 스킬]
# At the start of an instruction, they tell the agent to start a skill.
call: [invoke, call, load, activate, delegate to, 调用]
# They show that a sentence is about what a person does.
person: [user, users, human, operator, manually, nutzer, 用户, ユーザー, 사용자]
# In a sentence or the heading above it, they show that a skill is known to be gone or yet to come.
absent: [future, planned, backlog, roadmap, v2, former, formerly, previously, old, older,
  legacy, removed, retired, deprecated, renamed, replaces, replaced, merged, absorbed,
  migration, 已废弃, 已移除]
# In a sentence or the next, they show that a skill without a plugin's name is somebody else's.
elsewhere: [upstream, external, third-party, built-in, builtin, personal, separate, install,
  installed, installs, available, 外部, 安装]

# The subagents that hosts bring with them.
host_agents: [general-purpose, statusline-setup, claude-code-guide, output-style-setup]

# What starts a diagram in Mermaid 11, which refuses `radar` and the like without their `-beta`.
mermaid: [graph, flowchart, sequenceDiagram, classDiagram, stateDiagram, erDiagram,
  gitGraph, gantt, pie, quadrantChart, xychart, requirement, journey, timeline, mindmap,
  kanban, sankey, packet, block, treemap, architecture, C4Context, C4Container, C4Component,
  C4Dynamic, C4Deployment, radar-beta, venn-beta, wardley-beta]
