format: 1
title: Claude Code
package: "@anthropic-ai/claude-code"
version: "2.1.358"
# Seen in the list that it sends to the model, and in the commands that it offers the user.
# The keys come from its documentation.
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
  - synced-folder
notes:
  no-frontmatter: the body's first line becomes the description
  bad-yaml: all of it is lost, and the body's first line becomes the description
  unindented-quote: "`claude plugin validate` gives an error"
  ends-early: the rest of it is lost
  name-retyped: "`claude plugin validate` gives an error"
  name-collection: "`claude plugin validate` gives an error"
  description-missing: the body's first line takes its place
  description-collection: "`claude plugin validate` gives an error"
  description-comment: the rest is lost
  tools-not-text: "`claude plugin validate` gives an error"
  unknown-shell: "`claude plugin validate` gives an error"
  metadata-not-mapping: "`claude plugin validate` warns"
  user-only: the model is not offered the skill
  only-for-paths: the model is offered the skill once it has read a file that matches
  shell-command: it runs as a shell command
  argument-number: an argument is put in its place
unlisted: [user-only, only-for-paths]
catalog:
  # Of 8,000 columns with a window of 200,000 tokens; its own skills take the rest.
  room: 1686
cuts:
  - {keys: [description, when_to_use], over: 1536, where: "the model's list"}
keys:
  - agent
  - argument-hint
  - arguments
  - background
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
