format: 1
title: Hermes
package: "hermes-agent"
version: "0.19.0"
reading:
  opening: '---'
  closing: '(?<=\n)---[ \t]*\n'
  types: [core, boolean, number, date]
  forgives: [bare-cr, tab-after-colon]
  second-try: {after: bad-yaml, how: lines}
refuses:
  - lower-case-file
  - mixed-case-file
  - not-utf8
  - hermes-not-mapping
  - unquoted-date
  - other-platforms
  - kanban-only
notes:
  no-frontmatter: the index has no description for it
  name-missing: the folder's name is used
  name-retyped: skills_list leaves the skill out
  description-missing: the index has no description for it
  description-null: the index has no description for it
  description-empty: the index has no description for it
  description-retyped: skills_list may leave the skill out
  description-comment: the rest is lost
  some-environments: elsewhere the skill is hidden
  nested-skill-outside-support: it is loaded as another skill
  unfetchable-path: an install from GitHub fails
  unfetched-file: an install from GitHub is incomplete
  guarded-content: the guard blocks an install from a community source
cuts:
  - {keys: [description], over: 60, where: "the model's index"}
keys:
  - author
  - environments
  - platforms
  - prerequisites
  - related_skills
  - required_credential_files
  - required_environment_variables
  - setup
  - tags
  - version
