interface:
  display_name: "Autonomous loop"
  short_description: "Work alone on a long task within limits, and stop safely."
  default_prompt: "Use $autonomous-loop for this task."
