# Without phrases for outputs, the language counts as having no vocabulary.
run:
  before: [запустите]
default:
  before: [по умолчанию]
tool:
  before: [инструмент]
