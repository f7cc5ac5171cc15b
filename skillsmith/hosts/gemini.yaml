format: 1
title: Gemini CLI
package: "@google/gemini-cli"
version: "0.72.0"
reading:
  opening: '---[ \t]*\n'
  closing: '(?m)^---[ \t]*$'
  types: [core, date]
  forgives: [utf-16]
  second-try: {after: refusal, how: lines-in-any-case}
refuses:
  - lower-case-file
  - mixed-case-file
  - dot-folder
  - no-frontmatter
  - name-missing
  - name-null
  - name-retyped
  - name-collection
  - description-missing
  - description-null
  - description-retyped
  - description-collection
notes:
  description-comment: the rest is lost
  description-empty: the model cannot tell when to use the skill
