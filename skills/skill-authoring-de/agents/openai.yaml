interface:
  display_name: "Skills schreiben"
  short_description: "Agent-Skills schreiben, umbauen, prüfen oder weitergeben."
  default_prompt: "Nutze $skill-authoring-de für diese Aufgabe."
