"""A translation is far shorter than its source, or lacks most of its sentences.

It was probably cut off, and is built as it is, so whoever reads that language gets part of a rule.
A long text that lacks as much is not current at all, and `stale-translation` reports it.

Failing:
    --- /skills/_src/greet/skill.yaml
    {format: 1, lang: en, title: Hi, summary: "Greets each new member of the team by name."}
    --- /skills/_src/greet/skill.de.yaml
    title: {from: Hi, text: Hallo}
    summary:
      from: "Greets each new member of the team by name."
      text: "Begrüßt"

Repaired:
    --- /skills/_src/greet/skill.de.yaml
    title: {from: Hi, text: Hallo}
    summary:
      from: "Greets each new member of the team by name."
      text: "Begrüßt jedes neue Teammitglied mit Namen."
"""

from skillsmith.core.finding import Hit, Hits
from skillsmith.i18n.brevity import too_brief
from skillsmith.i18n.by_state import in_state
from skillsmith.lint.scopes import Project

SEVERITY = "warning"
SCOPE = "project"


def check(project: Project) -> Hits:
    for _, lang, item in in_state(project.translations, "current"):
        # A whole file is measured by its headings and paragraphs instead.
        if not item.unit.file and (has := too_brief(item.unit.text, item.text)):
            found = f"the {lang} translation of {item.unit.id} has only {has}"
            yield Hit(item.location, f"{found}; translate the rest")
