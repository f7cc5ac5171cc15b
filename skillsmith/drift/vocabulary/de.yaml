filler:
  before: [die|eine|neue|datei|das|skript]
joiner:
  before: [und|oder]
wrong:
  before: [statt|anstatt, nicht|niemals]
  label: [fehler|vorher, nicht so]
  heading: [falsch]
example:
  before: [z. b., zum beispiel, etwa|beispielsweise]
  heading: [beispiel|beispiele]
output:
  before: [erstelle|erzeuge|erzeugt|lege, speichere|speichert|schreibe|schreibt|lege … in|nach|als|unter]
  after: [erstellen|anlegen|speichern|gespeichert|geschrieben, wird … erzeugt|erstellt|angelegt]
  heading: [ausgabe|ausgaben]
optional:
  after: [geplant, falls|wenn vorhanden]
past:
  before: [früher|ehemals]
  after: [entfernt|veraltet, wurde entfernt|umbenannt]
  heading: [änderungen|änderungsprotokoll]
absent:
  before: [kein|keine|ohne]
foreign:
  before: [dein|deine, im|deinem projekt]
  after: [im|in … projekt|repository, des projekts]
clone:
  before: [klone]
pointer:
  before: [siehe]
read:
  before: [lies]
run:
  before: [führe|starte]
  after: [ausführen]
pass:
  before: [nutze|verwende|mit]
with:
  before: [mit]
inventory:
  heading: [ressourcen|skripte|dateien]
options:
  heading: [optionen|parameter]
default:
  before: [standard|standardwert|standardmäßig|vorgabe, standard ist]
  label: [standard|standardwert]
tool:
  before: [werkzeug]
