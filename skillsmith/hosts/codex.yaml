format: 1
title: Codex
package: "@openai/codex"
version: "0.177.3"
reading:
  opening: '[^\S\n]*---[^\S\n]*\n'
  closing: '(?m)^[^\S\n]*+---[^\S\n]*$'
  types: [core]
  forgives: [tab-after-colon]
  second-try:
    after: refusal
    how: quote
    # At any depth: text with a colon in it, or text that starts like syntax and is not.
    values: '^[^:\n]+:[ \t]++(?!["''|>#])(?P<value>(?=.*:[ \t]|[@`]|\[\*|[\[{](?![^\]}\n]*[\]}]+[ \t]*$)).*)'
refuses:
  - lower-case-file
  - mixed-case-file
  - symlinked-file
  - dot-folder
  - bom
  - not-utf8
  - no-frontmatter
  - bad-yaml
  - surrogate-escape
  - unicode-line-break
  - duplicate-main-key
  - name-collection
  - name-too-long
  - description-missing
  - description-null
  - description-empty
  - description-blank
  - description-collection
  - metadata-not-mapping
  - short-description-collection
notes:
  ends-early: the rest of it is lost
  name-missing: the folder's name is used
  description-comment: the rest is lost
  nested-skill: it is loaded as another skill
  faulty-openai-yaml: the skill still loads
  explicit-only: the model is not offered the skill
unlisted: [explicit-only]
catalog:
  # Descriptions come only with `--disable omit_skill_descriptions`.
  room: 0
cuts:
  - {keys: [description], over: 1024, where: "the model's list"}
