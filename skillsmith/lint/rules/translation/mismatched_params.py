"""A translation uses other params than its source, or a word has other slots.

A param that is written out no longer follows its value, and a script cannot fill in a `{slot}`
that was renamed. A reference to a word that is left out or added is only a warning.

Failing:
    --- /skills/_src/greet/skill.yaml
    {format: 1, lang: en, title: Hi, params: {most: 3}, summary: "Greets {{ most }} people."}
    --- /skills/_src/greet/skill.de.yaml
    title: {from: Hi, text: Hallo}
    summary:
      from: "Greets {{ most }} people."
      text: "Begrüßt drei Menschen."

Repaired:
    --- /skills/_src/greet/skill.de.yaml
    title: {from: Hi, text: Hallo}
    summary:
      from: "Greets {{ most }} people."
      text: "Begrüßt {{ most }} Menschen."
"""

from skillsmith.core.finding import Hit, Hits
from skillsmith.i18n.by_state import in_state
from skillsmith.i18n.parts import contrast, slots
from skillsmith.lint.scopes import Project

SEVERITY = "error"
SCOPE = "project"


def check(project: Project) -> Hits:
    for source, lang, item in in_state(project.translations, "current"):
        from skillsmith.source.prose import names

        unit = item.unit
        if not unit.templated:
            continue
        wanted, used = (
            {f"{{{{ {name} }}}}" for name in names(text)} | slots(unit, text)
            for text in (unit.text, item.text)
        )
        if wanted != used:
            words = {f"{{{{ {name} }}}}" for name in source.words}
            found = f"the {lang} translation of {unit.id} {contrast(wanted - used, used - wanted)}"
            message = f"{found}; keep what the source has in braces"
            yield Hit(item.location, message, "warning" if wanted ^ used <= words else None)
