format: 1
title: npx skills
package: "skills"
version: "1.7.4"
reading:
  opening: '---\n'
  closing: '(?<=\n)---'
  types: [core]
  forgives: [control-character, tab-on-blank-line, tab-after-dash, tab-after-colon]
refuses:
  - lower-case-file
  - mixed-case-file
  - no-frontmatter
  - bad-yaml
  - duplicate-key
  - unindented-quote
  - name-missing
  - name-null
  - name-empty
  - name-retyped
  - name-collection
  - description-missing
  - description-null
  - description-empty
  - description-retyped
  - description-collection
  - internal
notes:
  name-gives-other-folder: the skill is installed there
  description-comment: the rest is lost
  metadata-json: files of that name are not copied
