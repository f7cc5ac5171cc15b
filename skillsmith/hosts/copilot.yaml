format: 1
title: GitHub Copilot CLI
package: "@github/copilot"
version: "1.0.102"
reading:
  opening: '---[^\S\n]*\n'
  closing: '(?m)^---[^\S\n]*$'
  types: [core, binary]
  forgives: [tab-after-colon, not-a-mapping, leading-zero]
refuses:
  - lower-case-file
  - mixed-case-file
  - dot-folder
  - no-frontmatter
  - bad-yaml
  - duplicate-key
  - surrogate-escape
  - unicode-line-break
  - name-null
  - name-empty
  - name-blank
  - name-retyped
  - name-collection
  - name-too-long
  - name-beyond-ascii
  - description-null
  - description-retyped
  - description-collection
  - description-over-utf16-limit
  - tools-null
  - tools-not-text
  - hint-not-text
  - switch-not-boolean
notes:
  name-missing: the folder's name is used
  description-comment: the rest is lost
