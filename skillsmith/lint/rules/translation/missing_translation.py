"""A unit has no translation in a language that the skill is built in.

The build ships the source text in its place. `skillsmith i18n sync` adds the entries to fill in.

Failing:
    --- /skills/_src/greet/skill.yaml
    {format: 1, lang: en, title: Greeting, summary: Greets people.}
    --- /skills/_src/greet/skill.de.yaml
    title: {from: Greeting, text: Begrüßung}

Repaired:
    --- /skills/_src/greet/skill.de.yaml
    title: {from: Greeting, text: Begrüßung}
    summary: {from: Greets people., text: Begrüßt Menschen.}
"""

from skillsmith.core.finding import Hit, Hits
from skillsmith.core.location import Location
from skillsmith.i18n.by_state import in_state
from skillsmith.lint.scopes import Project

SEVERITY = "error"
SCOPE = "project"


def check(project: Project) -> Hits:
    for _, lang, item in in_state(project.translations, "missing"):
        advice = "write its text" if item.entry else "run `skillsmith i18n sync`, then write it"
        if item.sibling and item.entry:
            advice = f"write {item.sibling.name}"
        where = item.entry.location if item.entry else Location(str(item.path))
        yield Hit(where, f"the {lang} translation of {item.unit.id} is missing; {advice}")
