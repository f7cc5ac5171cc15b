format: 1
title: OpenClaw
package: openclaw
version: "2026.9.6"
reading:
  opening: '---[^\S\n]*\n'
  closing: '(?m)^---[^\S\n]*$'
  types: [core]
  forgives: [bare-cr, tab-after-colon, control-character, tab-on-blank-line, tab-after-dash]
  second-try:
    after: bad-yaml
    how: quote
    # Only the description is repaired, and only where it is one line.
    values: '^description:[ \t]++(?P<value>.+)$(?!\n[ \t])'
refuses:
  - lower-case-file
  - mixed-case-file
  - dot-folder
  - no-frontmatter
  - bad-yaml
  - duplicate-key
  - unindented-quote
  - description-missing
  - description-bare
  - description-empty
  - description-blank
notes:
  name-missing: the folder's name is used
  description-comment: the rest is lost
  openclaw-requires: it is offered only where all of that is present
  user-only: the model is not offered the skill
