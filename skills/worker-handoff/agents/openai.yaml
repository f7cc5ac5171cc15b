interface:
  display_name: "Worker handoff"
  short_description: "Delegate subtasks to workers and judge their reports."
  default_prompt: "Use $worker-handoff for this task."
