"""The sources, languages and translations that a command is about."""

from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path

from skillsmith.build.lock import locked
from skillsmith.core.errors import SkillsmithError
from skillsmith.core.location import display_path
from skillsmith.core.suggest import hint
from skillsmith.source.folders import HOW_TO_START, require_project, source_folders
from skillsmith.source.load import load_sources
from skillsmith.source.model import SHARED_FOLDER, SOURCES_FOLDER, Source
from skillsmith.source.side_files import Translation, translations
from skillsmith.source.tags import language_tag

NOTHING_TRANSLATED = "nothing is translated; start with `skillsmith i18n sync --lang TAG`"


@dataclass(frozen=True)
class Item:
    """One unit of one skill in one language."""

    source: Source
    lang: str
    translation: Translation

    @property
    def address(self) -> str:
        """Unique within a language, and the same for all the skills that share the unit."""
        found = self.translation
        if found.unit.shared and found.path.parent != self.source.folder:
            return f"{SHARED_FOLDER}/{found.unit.shared[0]}/{found.key}"
        return f"{self.source.name}/{found.key}"

    @property
    def file(self) -> Path:
        """Where the translated text belongs."""
        return self.translation.sibling or self.translation.path

    @property
    def earlier_keys(self) -> tuple[str, ...]:
        """The keys that come before its own in the side file, if that is in the source's order."""
        found, ids = self.translation, tuple(self.source.units)
        if found.unit.shared and found.path.parent != self.source.folder:
            shared = (unit.shared for unit in self.source.units.values() if unit.shared)
            ids = tuple(key for name, key in shared if name == found.unit.shared[0])
        return ids[: ids.index(found.key)]

    def __str__(self) -> str:
        return f"{self.translation.unit.id} of {self.source.name} ({self.lang})"


@dataclass(frozen=True)
class Selection:
    project: Path
    sources: tuple[Source, ...]

    @property
    def languages(self) -> list[str]:
        """The languages into which something is translated."""
        return sorted({lang for source in self.sources for lang in _target_languages(source)})

    def items(self, wanted: Iterable[str] = ()) -> list[Item]:
        """The items in the `wanted` languages; by default, in all."""
        chosen = {self._known(tag).lower() for tag in wanted}
        return [
            Item(source, lang, found)
            for source in self.sources
            for lang in source.languages
            if not chosen or lang.lower() in chosen
            for found in translations(source, lang)
        ]

    def _known(self, written: str) -> str:
        tag, known = language_tag(written), self.languages
        if tag.lower() not in map(str.lower, known):
            advice = f"`skillsmith i18n sync --lang {tag}` starts a language"
            raise SkillsmithError(f"nothing is translated into {tag}{hint(tag, known)} ({advice})")
        return tag


@contextmanager
def select(names: Iterable[str]) -> Iterator[Selection]:
    """Holds a lock, so that two commands never rewrite a side file from the same old text."""
    project = require_project(Path.cwd().resolve())
    sources = project / "skills" / SOURCES_FOLDER
    with locked(sources):
        folders = source_folders(sources, names)
        if not folders:
            raise SkillsmithError(f"{display_path(sources)} holds no source; {HOW_TO_START}")
        yield Selection(project, tuple(load_sources(folders)))


def _target_languages(source: Source) -> list[str]:
    """Includes the source's own language if it shares or inherits text in another."""
    written_in = {unit.lang for unit in source.units.values()}
    return [lang for lang in source.languages if written_in - {lang}]


def distinct(items: Iterable[Item]) -> list[Item]:
    """Drop duplicates, so that a shared rule appears once however many skills use it."""
    first: dict[tuple[str, str], Item] = {}
    for item in items:
        first.setdefault((item.lang, item.address), item)
    return list(first.values())
