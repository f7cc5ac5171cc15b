"""A source as data. docs/source-format.md describes what authors write."""

from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any, Literal, NamedTuple

from skillsmith.core.errors import Problem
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
    """For a shared rule or section, its name and the unit's id in its own side files."""
    bound: tuple[tuple[str, Value], ...] = ()
    """The params that a shared section has in this use of it."""


Export = Unit | Literal[False] | None
"""The key `export`: other wording for `skillsmith export`, or False to leave the part out."""


class Template(str):
    """A frontmatter value in which `{{ name }}` is filled in."""


@dataclass(frozen=True)
class Param:
    value: Value
    location: Location
    minimum: float | None = None
    maximum: float | None = None
    choices: tuple[Value, ...] = ()


@dataclass(frozen=True)
class Rule:
    id: str
    level: str
    text: Unit
    why: Unit | None
    export: Export = None


@dataclass(frozen=True)
class Table:
    id: str
    headers: Mapping[str, Unit]
    rows: Mapping[str, Mapping[str, Any]]
    """A cell is a Unit where it is translated, and plain data elsewhere."""


@dataclass(frozen=True)
class TextBlock:
    """A paragraph, list item, table row or code block."""

    id: str
    written: str
    text: Unit
    """`written` without its list marker and indentation, which a translation does not repeat."""
    gap: str | None = None
    """The whitespace before it, where that is not the usual."""


@dataclass(frozen=True)
class Blocks:
    items: tuple[TextBlock, ...]


Part = Unit | Table | Blocks | tuple[Rule, ...]


@dataclass(frozen=True)
class Section:
    id: str
    location: Location
    title: Unit | None = None
    """Without one it has no heading, and its subsections take its level."""
    parts: tuple[Part, ...] = ()
    sections: tuple["Section", ...] = ()
    ordered: bool = False
    cue: Unit | None = None
    path: str | None = None
    """Its own file, if `read_when` or `copy_when` (the cue) moves it out of SKILL.md."""
    export: Export = None
    level: int | None = None
    gap: str | None = None


def nested(sections: Iterable[Section]) -> Iterator[Section]:
    """The sections and all those inside them, in reading order."""
    for section in sections:
        yield section
        yield from nested(section.sections)


@dataclass(frozen=True)
class SupportFile:
    path: str
    origin: Path
    location: Location
    about: Unit | None = None
    content: Unit | None = None
    """Set when the file is translated as a whole."""
    blocks: Blocks | None = None
    """Set when it is translated by the paragraph."""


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


@dataclass(frozen=True, kw_only=True)
class Editions:
    """The languages in which a source is built, and the name and folder of each edition."""

    name: str
    sources: Path
    """The `_src` folder."""
    lang: str
    languages: tuple[str, ...]
    outputs: Mapping[str, str] = field(default_factory=dict)
    """By language, the folders that `output` names, relative to the project."""
    declared_name: str | None = None

    def output_name(self, lang: str) -> str:
        """Unique in the project; the folder's name wherever `output` does not apply."""
        return self.name if lang == self.lang else f"{self.name}-{lang.lower()}"

    def output_folder(self, lang: str) -> Path:
        project = self.sources.parent.parent
        if lang in self.outputs:
            return project / self.outputs[lang]
        if self.lang in self.outputs:
            return project / f"{self.outputs[self.lang]}-{lang.lower()}"
        return self.sources.parent / self.output_name(lang)

    def skill_name(self, lang: str) -> str:
        """The name in the edition's frontmatter."""
        return (lang == self.lang and self.declared_name) or self.output_folder(lang).name


@dataclass(frozen=True, kw_only=True)
class Source(Editions):
    folder: Path
    units: Mapping[str, Unit]
    """By id, in the order of the source. Holds title, summary, use_when and intro, or an imported
    source's description and body, where they are given."""
    frontmatter: Mapping[str, Any]
    params: Mapping[str, Param]
    """Declared here or inherited."""
    own_params: Mapping[str, Param]
    """Those declared here that only prose or a script could use."""
    project_params: Mapping[str, Param]
    words: Mapping[str, Unit]
    tables: Mapping[str, Table]
    sections: tuple[Section, ...]
    files: tuple[SupportFile, ...]
    export: Export = None
    """Applies to the intro."""
    openai: bool = True
    list_files: bool = True
    verbatim: bool = False
    structured: bool = False
    body_file: Path | None = None
    """A verbatim source's body. If it is blank, there is no unit for it."""
    newline: str = "\n"
    end: str = "\n"
    """The whitespace after the body's last line."""
    imported: tuple[str, ...] = ()
    """Digests of the hand-written folders that `build` may take over."""
    base: "Source | None" = None
    """The source that this one extends."""
    siblings: Mapping[str, Editions] = field(default_factory=dict)
    """The skills that its text names, by `skill.NAME`."""
    side_files: Mapping[str, SideFile] = field(default_factory=dict)
    shared_side_files: Mapping[tuple[str, str], SideFile] = field(default_factory=dict)
    """By shared rule or section, and language."""
    notices: tuple[Problem, ...] = ()

    @property
    def path(self) -> Path:
        return self.folder / "skill.yaml"

    @property
    def as_written(self) -> bool:
        """Whether the description and the headings are the author's own, as after an import."""
        return self.verbatim or self.structured

    @property
    def all_params(self) -> dict[str, Param]:
        return {**self.project_params, **self.params}

    @property
    def needs_words(self) -> bool:
        """Whether a build adds generated words, so that the language needs a locale file."""
        parts = (part for section in nested(self.sections) for part in section.parts)
        is_laid_out = any(isinstance(part, Table | tuple) for part in parts)
        return not self.as_written or self.list_files or self.openai or is_laid_out

    def inherits(self, unit: Unit) -> bool:
        return self.base is not None and self.base.units.get(unit.id) is unit

    def path_for(self, lang: str) -> Path:
        """The side file for `lang` if there is one, and otherwise skill.yaml."""
        return self.side_files[lang].path if lang in self.side_files else self.path
