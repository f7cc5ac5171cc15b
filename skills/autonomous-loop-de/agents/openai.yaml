interface:
  display_name: "Autonome Schleife"
  short_description: "Lange Aufgaben allein im Budget lösen und sicher anhalten."
  default_prompt: "Nutze $autonomous-loop-de für diese Aufgabe."
