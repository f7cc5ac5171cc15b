"""A translation was made from an earlier source text, or is cut short.

The build ships the source text in its place. Correct the translation, then record that with
`skillsmith i18n accept ID --lang TAG`.

Failing:
    --- /skills/_src/greet/skill.yaml
    {format: 1, lang: en, title: Greeting, summary: Greets people warmly.}
    --- /skills/_src/greet/skill.de.yaml
    title: {from: Greeting, text: Begrüßung}
    summary: {from: Greets people., text: Begrüßt Menschen.}

Repaired:
    --- /skills/_src/greet/skill.de.yaml
    title: {from: Greeting, text: Begrüßung}
    summary: {from: Greets people warmly., text: Begrüßt Menschen herzlich.}
"""

from skillsmith.core.finding import Hit, Hits
from skillsmith.i18n.by_state import in_state
from skillsmith.i18n.faults import shortfall
from skillsmith.lint.scopes import Project

SEVERITY = "error"
SCOPE = "project"


def check(project: Project) -> Hits:
    for source, lang, item in in_state(project.translations, "stale"):
        where = item.entry.location if item.entry else item.location
        command = f"skillsmith i18n accept {item.unit.id} --lang {lang} --skill {source.name}"
        advice = f"{shortfall(item.unit, item.text) or 'correct it'}, then run `{command}`"
        yield Hit(where, f"the {lang} translation of {item.unit.id} is stale; {advice}")
