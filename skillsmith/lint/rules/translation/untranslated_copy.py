"""A translation is a copy of its source.

Names, code, lists of terms and single words are often the same in two languages and pass, as does
anything between two variants of one language.

Failing:
    --- /skills/_src/greet/skill.yaml
    {format: 1, lang: en, title: Hi, summary: "Greets people by name."}
    --- /skills/_src/greet/skill.de.yaml
    title: {from: Hi, text: Hallo}
    summary:
      from: "Greets people by name."
      text: "Greets people by name."

Repaired:
    --- /skills/_src/greet/skill.de.yaml
    title: {from: Hi, text: Hallo}
    summary:
      from: "Greets people by name."
      text: "Begrüßt Menschen mit Namen."
"""

import re

from skillsmith.core.finding import Hit, Hits
from skillsmith.core.patterns import pattern
from skillsmith.core.tokens import is_cjk
from skillsmith.i18n.by_state import in_state
from skillsmith.i18n.parts import parts
from skillsmith.lint.scopes import Project

SEVERITY = "warning"
SCOPE = "project"

_FEWEST_CJK = 7
_COMMAND = pattern(r"^[a-z].{0,200} (?:\[?--?[a-z]|\[?<\w).*", re.M)
_WORD = pattern(r"[^\W\d_]+(?:['’][^\W\d_]+)?")


def check(project: Project) -> Hits:
    for _, lang, item in in_state(project.translations, "current"):
        unit = item.unit
        related = lang.partition("-")[0] == unit.lang.partition("-")[0]
        if not related and item.text.split() == unit.text.split() and _is_prose(unit.text):
            message = f"the {lang} translation of {unit.id} is a copy of its source; translate it"
            yield Hit(item.location, message)


def _is_prose(text: str) -> bool:
    prose = _COMMAND.sub("", parts(text).prose)
    if sum(is_cjk(character) and character.isalpha() for character in prose) >= _FEWEST_CJK:
        return True
    if prose.rstrip().endswith((".", "!", "?")) and _ordinary_words(prose):
        return True
    # One is not enough: a name such as Ruby on Rails has that, and so do the terms of a list.
    return any(_ordinary_words(phrase) > 1 for phrase in re.split(r"[,;:|\n]", prose))


def _ordinary_words(text: str) -> int:
    """How many words after the first are in lower case."""
    tokens = (token.strip("()[]*_\"'.,;:!?") for token in text.split())
    words = [token for token in tokens if _WORD.fullmatch(token)]
    return sum(word == word.lower() for word in words[1:])
