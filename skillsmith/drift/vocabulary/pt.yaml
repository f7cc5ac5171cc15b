# Without phrases for outputs, the language counts as having no vocabulary.
default:
  before: [padrão]
tool:
  before: [ferramenta]
