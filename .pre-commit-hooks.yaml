- id: skillsmith
  name: skillsmith lint
  description: Checks the skills that the changed files belong to.
  entry: skillsmith lint --allow-empty
  language: python
  # One run, so that a skill is checked once and descriptions can be compared.
  require_serial: true
  types_or: [file, symlink]
  types: []
  # lint does not search these, but it checks any file that it is given.
  exclude: (^|/)(\.well-known|node_modules|bower_components|vendor|vendored|third[_-]party)/

- id: skillsmith-build
  name: skillsmith build --check
  description: Fails when the generated skills are out of step with their sources.
  entry: skillsmith build --check
  language: python
  files: (^|/)skills/
  pass_filenames: false
