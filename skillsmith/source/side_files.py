"""Reads side files, and says whether each translation is current, stale or missing."""

import hashlib
import re
from collections.abc import Iterable
from pathlib import Path
from typing import Literal, NamedTuple

from skillsmith.core.errors import Problem, SourceError
from skillsmith.core.location import Location
from skillsmith.parsing.markdown.outline import cut_short
from skillsmith.parsing.yaml.nodes import Node, is_null
from skillsmith.source import keys, prose
from skillsmith.source.model import SHARED_FOLDER, Entry, SideFile, Source, Unit
from skillsmith.source.reader import Reader
from skillsmith.workspace.textfile import read_text


class Translation(NamedTuple):
    unit: Unit
    state: Literal["current", "stale", "missing"]
    path: Path
    """The side file that holds its entry, or should."""
    key: str
    """The entry's id in that file."""
    entry: Entry | None
    text: str
    """The stored translation, current or not."""
    location: Location
    sibling: Path | None = None
    """For a whole file, where its translation belongs."""
    inherited: bool = False
    """It is current, and comes from the source that this one extends."""


def read_side_files(folder: Path, stem: str, problems: list[Problem]) -> dict[str, SideFile]:
    paths = side_paths(folder, stem, problems).items()
    return {lang: read_side_file(Reader(path, problems), lang) for lang, path in paths}


def side_paths(folder: Path, stem: str, problems: list[Problem]) -> dict[str, Path]:
    found: dict[str, Path] = {}
    for path in sorted(folder.glob(f"{stem}.*.y*ml")):
        lang = path.name[len(stem) + 1 : -len(path.suffix)]
        if path.suffix != ".yaml" or not re.fullmatch(keys.LANGUAGE, lang):
            message = f"name a side file {stem}.<lang>.yaml, with a tag such as de or pt-BR"
            problems.append(Problem(Location(str(path)), message))
        else:
            found[lang] = path
    return found


def read_side_file(reader: Reader, lang: str) -> SideFile:
    found = reader.fields(reader.root, "a side file") if reader.check_format() else {}
    found.pop("format", None)
    if (declared := reader.language(node := found.pop("lang", None), lang)) != lang:
        reader.report(node, f"this file is named for {lang}, but says that it holds {declared}")
    entries = {unit_id: _entry(reader, unit_id, entry) for unit_id, entry in found.items()}
    return SideFile(reader.path, lang, entries)


def _entry(reader: Reader, unit_id: str, node: Node) -> Entry:
    parts = reader.fields(node, f"entry {unit_id}", keys.ENTRY)

    def field(name: str) -> str:
        """Programs write an empty value as `null`, which must not ship as a translation."""
        value = parts.get(name)
        text = reader.prose(value, f"{name} of {unit_id}", may_be_empty=True) if value else ""
        return "" if len(text) <= len("null") and is_null(value) else text

    where = reader.at(reader.key_of(node))
    text_at = reader.at(parts["text"]) if "text" in parts else where
    return Entry(field("from"), field("text"), where, text_at)


def recorded(unit: Unit) -> str:
    """What an entry's `from` says when it is current: the text, or for a whole file its digest."""
    return unit.text if unit.file is None else digest(unit.text)


def digest(text: str) -> str:
    return "sha256:" + hashlib.sha256(prose.squeeze(text).encode()).hexdigest()


def param_mistakes(source: Source, unit: Unit, text: str) -> list[str]:
    """Why `text` could not be filled in as the translation of `unit`."""
    if not unit.templated or "{" not in text:
        return []
    words = () if unit.id.startswith("word.") else source.words
    known = {*source.all_params, *words, *source.siblings, *dict(unit.bound)}
    return [message for _, message in prose.mistakes(text, known)]


def sibling(file: Path, lang: str) -> Path:
    return file.with_name(f"{file.stem}.{lang}{file.suffix}")


def translations(source: Source, lang: str) -> list[Translation]:
    """Every unit that is not already written in `lang`. Raises SourceError for a bad sibling."""
    return _translations(source, lang, source.units.values())


def translation_mistakes(source: Source, lang: str) -> list[Problem]:
    """A stale translation is never filled in, so it may name a param that is gone."""
    entries = source.side_files[lang].entries if lang in source.side_files else {}
    plain = {key for key, entry in entries.items() if entry.text and "{" not in entry.text}
    units = (unit for unit in source.units.values() if unit.file or unit.id not in plain)
    try:
        current = [t for t in _translations(source, lang, units) if t.state == "current"]
    except SourceError as error:
        return list(error.problems)
    return [Problem(t.location, m) for t in current for m in param_mistakes(source, t.unit, t.text)]


def _translations(source: Source, lang: str, units: Iterable[Unit]) -> list[Translation]:
    path = source.folder / f"skill.{lang}.yaml"
    return [_translation(source, unit, lang, path) for unit in units if unit.lang != lang]


def _translation(source: Source, unit: Unit, lang: str, path: Path) -> Translation:
    """The source's own translation, or failing that a current one of the source it extends."""
    own, base = _own_translation(source, unit, lang, path), source.base
    upstream = base.units.get(unit.id) if base and own.state == "missing" else None
    if base and upstream and (upstream.text, upstream.lang) == (unit.text, unit.lang):
        found = _translation(base, upstream, lang, path)
        if found.state == "current":
            text, where = found.text, found.location
            return own._replace(state="current", text=text, location=where, inherited=True)
    return own


def _own_translation(source: Source, unit: Unit, lang: str, path: Path) -> Translation:
    key, side, is_inherited = unit.id, source.side_files.get(lang), source.inherits(unit)
    if unit.shared and not is_inherited and not (side and key in side.entries):
        name, key = unit.shared
        path = source.sources / SHARED_FOLDER / f"{name}.{lang}.yaml"
        side = source.shared_side_files.get((name, lang))
    entry = side.entries.get(key) if side else None
    text, where = (entry.text, entry.text_location) if entry else ("", unit.location)
    file = unit.file and sibling(_local(source, unit.file) if is_inherited else unit.file, lang)
    if file:
        text = read_text(file) if file.exists() else ""
        where = Location(str(file)) if text else where
    if not text.strip():
        return Translation(unit, "missing", path, key, entry, "", where, file)
    is_of_this_text = entry is not None and prose.same(entry.source, recorded(unit))
    current = is_of_this_text and not cut_short(unit.text, text)
    return Translation(unit, "current" if current else "stale", path, key, entry, text, where, file)


def _local(source: Source, file: Path) -> Path:
    """Where an inherited file would be, were it the source's own."""
    owner = source.base
    while owner and not file.is_relative_to(owner.folder):
        owner = owner.base
    return source.folder / (file.relative_to(owner.folder) if owner else file.name)
