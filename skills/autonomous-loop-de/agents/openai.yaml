interface:
  display_name: "Autonome Schleife"
  short_description: "Lange Aufgaben selbstständig und budgettreu erledigen."
  default_prompt: "Nutze $autonomous-loop-de für diese Aufgabe."
