interface:
  display_name: "Übergabe an Worker"
  short_description: "Teilaufgaben an Worker geben und ihre Berichte prüfen."
  default_prompt: "Nutze $worker-handoff-de für diese Aufgabe."
