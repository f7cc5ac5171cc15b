"""Why a text cannot count as the translation of a unit."""

from skillsmith.parsing.markdown.outline import cut_short
from skillsmith.source.model import Source, Unit
from skillsmith.source.side_files import param_mistakes


def faults(source: Source, unit: Unit, text: str) -> list[str]:
    short = shortfall(unit, text)
    return param_mistakes(source, unit, text) + ([short] if short else [])


def shortfall(unit: Unit, text: str) -> str | None:
    has = cut_short(unit.text, text) if text else None
    return f"it is cut short, with {has}; translate the rest" if has else None
