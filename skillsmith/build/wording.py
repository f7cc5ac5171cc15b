"""What each unit says in one language, with params and words filled in."""

from skillsmith.source import pieces, prose
from skillsmith.source.model import Source, SupportFile, TextBlock, Unit, Value
from skillsmith.source.side_files import translations
from skillsmith.workspace.textfile import read_text


def values_of(source: Source, lang: str) -> dict[str, Value]:
    """The params, and the name of each sibling's edition in `lang`, or else of its first."""
    values: dict[str, Value] = {name: param.value for name, param in source.all_params.items()}
    for name, sibling in source.siblings.items():
        wanted = (lang.lower(), lang.lower().partition("-")[0])
        tags = (tag for one in wanted for tag in sibling.languages if tag.lower() == one)
        values[name] = sibling.skill_name(next(tags, next(iter(sibling.languages), sibling.lang)))
    return values


class Wording:
    def __init__(self, source: Source, lang: str) -> None:
        found = translations(source, lang)
        self.behind = [item for item in found if item.state != "current"]
        """Units that are built from the source text, since their translation is not current."""
        self._translated = {item.unit.id: item for item in found if item.state == "current"}
        self._values = values_of(source, lang)
        self.words = {name: self.of(unit) for name, unit in source.words.items()}
        self._values |= self.words

    def of(self, unit: Unit) -> str:
        text = self._translated[unit.id].text if unit.id in self._translated else unit.text
        return self._filled(unit, text)

    def _filled(self, unit: Unit, text: str) -> str:
        values = self._values | dict(unit.bound) if unit.bound else self._values
        return prose.fill(text, values) if unit.templated else text

    def block(self, block: TextBlock) -> str:
        """With its list marker and indentation."""
        text = self.of(block.text)
        if block.text.id in self._translated:
            return pieces.marked_like(block.written, text)
        return self._filled(block.text, block.written)

    def document(self, file: SupportFile) -> str:
        """A text file, translated if it is marked for that."""
        if file.blocks is None:
            return self.of(file.content) if file.content else read_text(file.origin)
        blocks = (f"{block.gap}{self.block(block)}" for block in file.blocks.items)
        original = read_text(file.origin)
        return ("".join(blocks) + original[len(original.rstrip()) :]).removeprefix("\n")

    def line(self, unit: Unit) -> str:
        return " ".join(line.strip() for line in self.of(unit).strip().split("\n"))

    def origin(self, unit: Unit) -> tuple[str, int]:
        """The file and line that an author changes to change this unit."""
        place = self._translated[unit.id].location if unit.id in self._translated else unit.location
        return place.path, place.line
