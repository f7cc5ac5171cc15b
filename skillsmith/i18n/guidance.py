"""Notes for translators: context that a unit's text does not show."""

from functools import cache
from pathlib import Path

from skillsmith.build.locales import Locale, load_locale, say
from skillsmith.core.errors import SkillsmithError
from skillsmith.i18n.faults import shortfall
from skillsmith.i18n.parts import slots
from skillsmith.i18n.selection import Item
from skillsmith.source import prose


def guidance(item: Item, project: Path) -> list[str]:
    unit, notes = item.translation.unit, []
    kind, part = unit.id.partition(".")[0], unit.id.rpartition(".")[2]
    if unit.id == "summary":
        notes.append("Hermes's index shows 60 characters of this.")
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
