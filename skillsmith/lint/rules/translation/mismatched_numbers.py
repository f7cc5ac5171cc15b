"""A translation has other numbers than its source.

Order, separators (`0,5`, `1.000`), full-width digits, scales (`20k`, `2万`) and small numbers in
words make no difference. A number that lives in a param cannot drift.

Failing:
    --- /skills/_src/greet/skill.yaml
    {format: 1, lang: en, title: Hi, summary: "Greets 1,000 people in 30 seconds."}
    --- /skills/_src/greet/skill.de.yaml
    title: {from: Hi, text: Hallo}
    summary:
      from: "Greets 1,000 people in 30 seconds."
      text: "Begrüßt in 60 Sekunden 1.000 Menschen."

Repaired:
    --- /skills/_src/greet/skill.de.yaml
    title: {from: Hi, text: Hallo}
    summary:
      from: "Greets 1,000 people in 30 seconds."
      text: "Begrüßt in 30 Sekunden 1.000 Menschen."
"""

from skillsmith.core.finding import Hit, Hits
from skillsmith.i18n.by_state import in_state
from skillsmith.i18n.parts import contrast
from skillsmith.lint.scopes import Project

SEVERITY = "warning"
SCOPE = "project"


def check(project: Project) -> Hits:
    for _, lang, item in in_state(project.translations, "current"):
        from skillsmith.i18n.numbers import differences

        lost, gained = differences(item.unit.text, item.unit.lang, item.text, lang)
        if lost or gained:
            found = f"the {lang} translation of {item.unit.id} {contrast(lost, gained)}"
            yield Hit(item.location, f"{found}; give the numbers that the source gives")
