"""A translation has other code spans than its source.

An agent runs what stands in backticks, so it must be the same in every language. In code blocks
only long flags are compared. A stand-in such as `<file>` may be translated.

Failing:
    --- /skills/_src/greet/skill.yaml
    {format: 1, lang: en, title: Hi, summary: "Greets with `hello --loud`."}
    --- /skills/_src/greet/skill.de.yaml
    title: {from: Hi, text: Hallo}
    summary:
      from: "Greets with `hello --loud`."
      text: "Begrüßt mit `hallo --laut`."

Repaired:
    --- /skills/_src/greet/skill.de.yaml
    title: {from: Hi, text: Hallo}
    summary:
      from: "Greets with `hello --loud`."
      text: "Begrüßt mit `hello --loud`."
"""

from skillsmith.core.finding import Hit, Hits
from skillsmith.i18n.by_state import in_state
from skillsmith.i18n.parts import contrast, parts
from skillsmith.lint.scopes import Project

SEVERITY = "warning"
SCOPE = "project"


def check(project: Project) -> Hits:
    for _, lang, item in in_state(project.translations, "current"):
        texts = (item.unit.text, item.text)
        if not any("`" in text or "--" in text for text in texts):
            continue
        wanted, used = (parts(text).code for text in texts)
        lost = [f"`{code}`" for code in wanted - used]
        # Backticks around a name that the source leaves bare change no meaning.
        gained = [f"`{code}`" for code in used - wanted if lost or code not in item.unit.text]
        if lost or gained:
            found = f"the {lang} translation of {item.unit.id} {contrast(lost, gained)}"
            yield Hit(item.location, f"{found}; copy code from the source unchanged")
