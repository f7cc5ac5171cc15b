"""A translation links to other targets than its source.

Files keep their names in every language. An anchor within the skill may differ, since it follows
a translated heading.

Failing:
    --- /skills/_src/greet/skill.yaml
    {format: 1, lang: en, title: Hi, summary: "Greets as [agreed](https://example.com/style)."}
    --- /skills/_src/greet/skill.de.yaml
    title: {from: Hi, text: Hallo}
    summary:
      from: "Greets as [agreed](https://example.com/style)."
      text: "Begrüßt wie [vereinbart](https://example.com/stil)."

Repaired:
    --- /skills/_src/greet/skill.de.yaml
    title: {from: Hi, text: Hallo}
    summary:
      from: "Greets as [agreed](https://example.com/style)."
      text: "Begrüßt wie [vereinbart](https://example.com/style)."
"""

from skillsmith.core.finding import Hit, Hits
from skillsmith.i18n.by_state import in_state
from skillsmith.i18n.parts import contrast, parts
from skillsmith.lint.scopes import Project

SEVERITY = "warning"
SCOPE = "project"

_SIGNS = ("](", "]:", "://", "href=", "src=")


def check(project: Project) -> Hits:
    for _, lang, item in in_state(project.translations, "current"):
        texts = (item.unit.text, item.text)
        if not any(sign in text for sign in _SIGNS for text in texts):
            continue
        wanted, used = (parts(text).links for text in texts)
        if wanted != used:
            difference = contrast(wanted - used, used - wanted)
            found = f"the {lang} translation of {item.unit.id} {difference}"
            yield Hit(item.location, f"{found}; link to the targets that the source links to")
