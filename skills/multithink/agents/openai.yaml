interface:
  display_name: "Multithink"
  short_description: "Merge independent reviews by evidence, never by vote."
  default_prompt: "Use $multithink for this task."
