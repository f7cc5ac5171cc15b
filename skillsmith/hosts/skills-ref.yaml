format: 1
title: skills-ref
package: "skills-ref"
version: "0.1.1"
reading:
  opening: '---'
  closing: '---'
  types: []
  forgives: [bare-cr]
refuses:
  - mixed-case-file
  - bom
  - not-utf8
  - no-frontmatter
  - bad-yaml
  - duplicate-key
  - flow-style
  - anchor-or-tag
  - bare-tab
  - uneven-indent
  - host-key
  - unknown-key
  - name-missing
  - name-empty
  - name-blank
  - name-collection
  - name-too-long
  - name-malformed
  - name-unlike-folder
  - description-missing
  - description-empty
  - description-blank
  - description-collection
  - description-too-long
  - compatibility-collection
  - compatibility-too-long
notes:
  ends-early: the rest of it is lost
  description-comment: the rest is lost
