"""An entry of a side file translates no unit.

Its unit was removed or renamed, or its id is misspelt. No command deletes a translation, so the
entry stays until you rename or delete it.

Failing:
    --- /skills/_src/greet/skill.yaml
    {format: 1, lang: en, title: Greeting, summary: Greets people.}
    --- /skills/_src/greet/skill.de.yaml
    title: {from: Greeting, text: Begrüßung}
    summary: {from: Greets people., text: Begrüßt Menschen.}
    rule.smile: {from: Smile first., text: Lächle zuerst.}

Repaired:
    --- /skills/_src/greet/skill.de.yaml
    title: {from: Greeting, text: Begrüßung}
    summary: {from: Greets people., text: Begrüßt Menschen.}
"""

from skillsmith.core.finding import Hit, Hits
from skillsmith.lint.scopes import Project

SEVERITY = "warning"
SCOPE = "project"


def check(project: Project) -> Hits:
    if not project.sources:
        return
    from skillsmith.i18n.orphans import orphans

    for orphan in orphans(project.sources):
        advice = f"did you mean {orphan.successor}?" if orphan.successor else "delete the entry"
        yield Hit(orphan.location, f"the source has no unit {orphan.key}; {advice}")
