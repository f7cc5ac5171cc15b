format: 1
title: Claude Code
package: "@anthropic-ai/claude-code"
version: "2.1.358"
# Seen with `claude plugin validate`: a skill counts as loading when that gives no error.
# The notes on the body, the cut and the keys come from Claude Code's documentation.
reading:
  opening: '---[ \t]*\n'
  closing: '---'
  types: [core]
  forgives: [control-character, tab-on-blank-line, tab-after-dash, tab-indent]
  second-try:
    after: bad-yaml
    how: quote
    # Under a top-level key: one line with a sign of YAML in it, unless quotes enclose it.
    values: '^[A-Za-z_-]+:[ \t]++(?!".*"$|''.*''$)(?P<value>(?=.*(?:: |[][{}*&#!|>%@`])).+)'
refuses:
  - lower-case-file
  - mixed-case-file
  - bad-yaml
  - unindented-quote
  - name-retyped
  - name-collection
  - description-collection
  - tools-not-text
  - unknown-shell
notes:
  no-frontmatter: the validator warns
  ends-early: the rest of it is lost
  description-missing: the validator warns
  description-comment: the rest is lost
  metadata-not-mapping: the validator warns
  model-invocation-disabled: the model is not offered the skill
  shell-command: what follows may run as a shell command
  argument-number: an argument is put in its place
cuts:
  - {keys: [description, when_to_use], over: 1536, where: "the model's list"}
keys:
  - agent
  - argument-hint
  - arguments
  - context
  - disable-model-invocation
  - disallowed-tools
  - effort
  - hooks
  - model
  - paths
  - shell
  - user-invocable
  - when_to_use
