interface:
  display_name: "Skill authoring"
  short_description: "Write, restructure, audit or share an agent skill."
  default_prompt: "Use $skill-authoring for this task."
