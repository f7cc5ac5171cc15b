interface:
  display_name: "Doc check"
  short_description: "Check docs against the code, and bring them up to date."
  default_prompt: "Use $doc-check for this task."
