"""Notes for translators: context that a unit's text does not show."""

import re
from functools import cache
from pathlib import Path

from skillsmith.build.locales import Locale, load_locale, say
from skillsmith.core.errors import SkillsmithError
from skillsmith.i18n.faults import shortfall
from skillsmith.i18n.parts import slots
from skillsmith.i18n.selection import Item
from skillsmith.source import prose

_TEST_BLOCK = re.compile(r"(?:```|~~~)[ \t]*(?:console|(?:ba)?sh|shell)\b.*[ ,{]test\b")
_TEST_NOTE = (
    "This holds a test: keep its commands. Its expected output must match what the scripts print in"
    " this language, so copy that from your translations of the `word.` units. Check it with"
    " `skillsmith build`, then `skillsmith test`."
)
_NOTES = {
    "summary": "Hermes's index shows 60 characters of this.",
    "word.decimal_mark": (
        "The sign that the scripts put before the decimals of a number:"
        ' "." as in 1.5, or "," as in 1,5. It does not end a sentence.'
    ),
}


def guidance(item: Item, project: Path) -> list[str]:
    unit, notes = item.translation.unit, []
    kind, part = unit.id.partition(".")[0], unit.id.rpartition(".")[2]
    if unit.id in _NOTES:
        notes.append(_NOTES[unit.id])
    if _TEST_BLOCK.search(unit.text):
        notes.append(_TEST_NOTE)
    if kind == "section" and part.endswith("_when") and (words := _words(item.lang, project)):
        notes.append(f"Fills the gap in: {say(words, part, path='FILE', when='___')}")
    kept = [f"{{{{ {name} }}}}" for name in prose.names(unit.text)] if unit.templated else []
    kept += sorted(slots(unit, unit.text))
    if kept:
        notes.append(f"Keep unchanged: {', '.join(dict.fromkeys(kept))}")
    if short := shortfall(unit, item.translation.text):
        notes.append(f"The translation is not current: {short}.")
    return notes


@cache
def _words(lang: str, project: Path) -> Locale | None:
    try:
        return load_locale(lang, project)
    except SkillsmithError:
        return None  # `build` and `lint` say what is wrong with them
