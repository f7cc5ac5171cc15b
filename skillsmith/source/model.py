"""A source as data. docs/source-format.md describes what authors write."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any, Literal, NamedTuple

from skillsmith.core.location import Location

FORMAT = 1
SOURCES_FOLDER = "_src"
SHARED_FOLDER = "_shared"
PARAMS_FILE = "scripts/params.json"
OPENAI_FILE = "agents/openai.yaml"

Value = bool | int | float | str


@dataclass(frozen=True)
class Unit:
    """One piece of text to translate."""

    id: str
    text: str
    lang: str
    location: Location
    templated: bool = True
    """Whether `{{ name }}` is filled in."""
    file: Path | None = None
    """Set when the unit is a whole file, which is translated as a sibling file."""
    shared: tuple[str, str] | None = None
    """For a shared rule, its name and the unit's id in that rule's own side files."""


Export = Unit | Literal[False] | None
"""The key `export`: other wording for `skillsmith export`, or False to leave the part out."""


@dataclass(frozen=True)
class Param:
    value: Value
    location: Location
    minimum: float | None = None
    maximum: float | None = None
    choices: tuple[Value, ...] = ()


@dataclass(frozen=True)
class Rule:
    level: str
    text: Unit
    why: Unit | None
    export: Export = None


@dataclass(frozen=True)
class Table:
    headers: Mapping[str, Unit]
    rows: Mapping[str, Mapping[str, Any]]
    """A cell is a Unit where it is translated, and plain data elsewhere."""


@dataclass(frozen=True)
class Section:
    title: Unit
    parts: tuple[Unit | Table | tuple[Rule, ...], ...]
    ordered: bool = False
    cue: Unit | None = None
    path: str | None = None
    """Its own file, if `read_when` or `copy_when` (the cue) moves it out of SKILL.md."""
    export: Export = None


@dataclass(frozen=True)
class SupportFile:
    path: str
    origin: Path
    location: Location
    about: Unit | None = None
    content: Unit | None = None
    """Set when the file is translated."""


class Entry(NamedTuple):
    """A unit's translation in a side file."""

    source: str
    """`from`: the source text that was translated, or a file's digest."""
    text: str
    location: Location
    text_location: Location


@dataclass(frozen=True)
class SideFile:
    path: Path
    lang: str
    entries: Mapping[str, Entry]


@dataclass(frozen=True)
class Source:
    name: str
    folder: Path
    lang: str
    units: Mapping[str, Unit]
    """By id, in the order of the source. Holds title, summary, use_when and intro, or a verbatim
    source's description and body, where they are given."""
    frontmatter: Mapping[str, Any]
    params: Mapping[str, Param]
    words: Mapping[str, Unit]
    tables: Mapping[str, Table]
    sections: tuple[Section, ...]
    files: tuple[SupportFile, ...]
    export: Export = None
    """Applies to the intro."""
    openai: bool = True
    list_files: bool = True
    verbatim: bool = False
    body_file: Path | None = None
    """A verbatim source's body. If it is blank, there is no unit for it."""
    declared_name: str | None = None
    imported: tuple[str, ...] = ()
    """Digests of the hand-written folders that `build` may take over."""
    side_files: Mapping[str, SideFile] = field(default_factory=dict)
    shared_side_files: Mapping[tuple[str, str], SideFile] = field(default_factory=dict)
    """By shared rule and language."""

    @property
    def path(self) -> Path:
        return self.folder / "skill.yaml"

    @property
    def languages(self) -> tuple[str, ...]:
        return (self.lang, *self.side_files)

    @property
    def needs_words(self) -> bool:
        """Whether a build adds generated words, so that the language needs a locale file."""
        return not self.verbatim or self.list_files or self.openai

    def path_for(self, lang: str) -> Path:
        """skill.yaml for the source's own language, otherwise the side file for `lang`."""
        return self.path if lang == self.lang else self.side_files[lang].path

    def output_name(self, lang: str) -> str:
        return self.name if lang == self.lang else f"{self.name}-{lang.lower()}"
