interface:
  display_name: "Doku-Prüfung"
  short_description: "Dokumentation mit dem Code abgleichen und aktualisieren."
  default_prompt: "Nutze $doc-check-de für diese Aufgabe."
