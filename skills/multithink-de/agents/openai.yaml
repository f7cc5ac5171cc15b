interface:
  display_name: "Multithink"
  short_description: "Unabhängige Reviews nach Belegen statt Stimmen auswerten."
  default_prompt: "Nutze $multithink-de für diese Aufgabe."
