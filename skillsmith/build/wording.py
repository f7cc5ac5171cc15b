"""What each unit says in one language, with params and words filled in."""

from skillsmith.source import prose
from skillsmith.source.model import Source, Unit, Value
from skillsmith.source.side_files import translations


class Wording:
    def __init__(self, source: Source, lang: str) -> None:
        found = translations(source, lang)
        self.behind = [item for item in found if item.state != "current"]
        """Units that are built from the source text, since their translation is not current."""
        self._translated = {item.unit.id: item for item in found if item.state == "current"}
        self._values: dict[str, Value] = {name: p.value for name, p in source.params.items()}
        self.words = {name: self.of(unit) for name, unit in source.words.items()}
        self._values |= self.words

    def of(self, unit: Unit) -> str:
        text = self._translated[unit.id].text if unit.id in self._translated else unit.text
        return prose.fill(text, self._values) if unit.templated else text

    def line(self, unit: Unit) -> str:
        return " ".join(line.strip() for line in self.of(unit).strip().split("\n"))

    def origin(self, unit: Unit) -> tuple[str, int]:
        """The file and line that an author changes to change this unit."""
        place = self._translated[unit.id].location if unit.id in self._translated else unit.location
        return place.path, place.line
