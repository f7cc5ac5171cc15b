format: 1
title: opencode
package: "opencode-ai"
version: "1.19.5"
reading:
  opening: '---[ \t]*+(?:yaml)?[ \t]*\n'
  closing: '(?<=\n)---|\Z'
  types: [core, number, date]
  forgives: [tab-after-dash, tab-after-colon, mixed-indent]
  second-try:
    after: bad-yaml
    how: quote
    # Under a top-level key without a hyphen: unquoted text with a colon on its first line.
    values: '^[A-Za-z_]\w*[ \t]*:[ \t]++(?!["''])(?P<value>(?=.*:).*(?:\n  .*)*)'
    if-starts: '---\r?\n'
refuses:
  - lower-case-file
  - mixed-case-file
  - no-frontmatter
  - bad-yaml
  - duplicate-key
  - custom-tag
  - name-missing
  - name-null
  - name-retyped
  - name-collection
  - description-null
  - description-retyped
  - description-collection
notes:
  description-missing: the model cannot tell when to use the skill
  description-empty: the model cannot tell when to use the skill
  description-comment: the rest is lost
  nested-skill: it is loaded as another skill
