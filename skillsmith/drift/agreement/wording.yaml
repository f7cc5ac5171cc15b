# Each entry is a list of alternatives, and each of those a regular expression. Case does not count.

# What a number may count.
skill: ['(?:sub-?)?skills', 技能, スキル, 스킬]
agent: ['(?:sub-?)?agents', 智能体, エージェント, 에이전트]
command: ['(?:slash[ -])?commands', 命令, コマンド]
plugin: [plugins, 插件, プラグイン, 플러그인]
reference: ['reference (?:files|docs|documents)']
counter-word: [个, 個の, 個, 개의, 개]
# Between the number and its noun, these words do not narrow what is counted.
praise: [
  'speciali[sz]ed', specialist, curated, expert, ai, agent, 'claude(?: code)?', production-ready,
  ready-to-use, reusable, bundled, built-in, total, available, professional, modular, focused,
  installable, custom, powerful, comprehensive]
# Directly before the number: it is rough, a part, or a change.
not-a-total: [
  '[~≈>+<]', over, about, around, nearly, almost, approximately, than, up to, least, most, top,
  first, last, next, other, remaining, these, those, only, add, adds, added, remove, removed, plus, from, to,
  of, was, were, had, max, spawn, spawns, launch, launches, per]
# Directly after the noun: the same.
narrowed: [per, each, that, which, added, removed, updated, were, have, use, in parallel]
# Before the number, in its clause: it is the whole.
total: [
  all, total, 'contains?', 'includes?', 'ships?', 'provides?', 'bundles?', 'offers?', has, library of,
  collection of, pack of, suite of, set of, orchestrates, 共, 包含, 全部]
# A heading over a record of the past, or over plans.
other-times: [
  'change ?log', "what's new", news, 'releases?', history, 'updates?', roadmap, planned, upcoming,
  coming soon, future, deprecated, removed, retired, renamed, migrat\w+, 'v\d+\.\d+', 更新]
# In an item's name or description: users are not meant to be offered it.
set-aside: [
  deprecated, internal, template, archive, archived, legacy, experimental, draft, wip, shared, common,
  retired, superseded, alias, moved, renamed]
# A name in an install command that stands for any name.
placeholder: ['(?:\w+-)*(?:name|names|id)', '(?:my|your|some|another|example|new|other)-.*', 'skill\d?', 'plugin\d?', foo, bar, '.']
# A difference between copies that mentions one of these is taken to be meant.
host: [
  claude\w*, anthropic, codex, openai, cursor, copilot, gemini, opencode, openclaw, hermes, kiro,
  windsurf, cline, antigravity, '\.agents?/', '\.github/', plugin_root, skill_dir]
