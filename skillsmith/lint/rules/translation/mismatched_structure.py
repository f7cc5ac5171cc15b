"""A translation has fewer headings, code blocks, list items, table rows or cells than its source.

Whoever reads that language misses a step or a rule. A translation that lacks much of its source is
not current at all, and `stale-translation` reports it.

Failing:
    --- /skills/_src/greet/skill.yaml
    {format: 1, lang: en, title: Hi, summary: Greets., intro: "- Bow.\\n- Smile."}
    --- /skills/_src/greet/skill.de.yaml
    title: {from: Hi, text: Hallo}
    summary: {from: Greets., text: Grüßt.}
    intro: {from: "- Bow.\\n- Smile.", text: "- Verbeuge dich."}

Repaired:
    --- /skills/_src/greet/skill.de.yaml
    title: {from: Hi, text: Hallo}
    summary: {from: Greets., text: Grüßt.}
    intro: {from: "- Bow.\\n- Smile.", text: "- Verbeuge dich.\\n- Lächle."}
"""

from skillsmith.core.finding import Hit, Hits
from skillsmith.i18n.by_state import in_state
from skillsmith.lint.scopes import Project
from skillsmith.parsing.markdown.outline import lacking, lacking_cells, outline

SEVERITY = "error"
SCOPE = "project"


def check(project: Project) -> Hits:
    for _, lang, item in in_state(project.translations, "current"):
        if "\n" not in item.unit.text and not item.unit.text.startswith("|"):
            continue
        source, translation = outline(item.unit.text), outline(item.text)
        if has := lacking(source, translation) or lacking_cells(source, translation):
            # A whole file ships as it is, so a comment that allows this belongs in the side file.
            where = item.entry.location if item.entry and item.unit.file else item.location
            found = f"the {lang} translation of {item.unit.id} has {has}"
            yield Hit(where, f"{found}; translate the rest, in the source's form")
