"""Loads whole sources."""

import os
import re
from collections.abc import Collection, Iterable
from dataclasses import replace
from pathlib import Path
from typing import Any

from skillsmith.core.errors import Problem, SkillsmithError, SourceError
from skillsmith.core.location import Location, display_path
from skillsmith.core.suggest import hint
from skillsmith.parsing.yaml.emit import as_written
from skillsmith.parsing.yaml.nodes import Mapping, Node, Scalar, descend, find
from skillsmith.source import keys
from skillsmith.source.files import read_files
from skillsmith.source.model import SHARED_FOLDER, SOURCES_FOLDER, Source, Unit
from skillsmith.source.params import read_params
from skillsmith.source.reader import Fields, Reader
from skillsmith.source.sections import read_sections
from skillsmith.source.side_files import param_mistakes, read_side_files, translations
from skillsmith.source.tables import read_tables
from skillsmith.source.units import Units

HOW_TO_START = "start a source with `skillsmith new NAME`"


def find_project(start: Path) -> Path | None:
    """The nearest folder at or above `start` that has `skills/_src`."""
    folders = (start, *start.parents)
    return next((one for one in folders if (one / "skills" / SOURCES_FOLDER).is_dir()), None)


def require_project(start: Path) -> Path:
    if (project := find_project(start)) is None:
        raise SkillsmithError(f"no skills/{SOURCES_FOLDER} folder here or above; {HOW_TO_START}")
    return project


def source_folders(sources: Path, names: Iterable[str] = ()) -> list[Path]:
    """The source folders in a `_src` folder: those named, or else all."""
    visible = (folder for folder in sorted(sources.iterdir()) if folder.name[0] not in "_.")
    known = {folder.name: folder for folder in visible if _holds_source(folder)}
    wanted = dict.fromkeys(Path(name).name for name in names)
    for name in wanted:
        if name not in known:
            advice = hint(name, known)
            raise SkillsmithError(f"{display_path(sources)} has no source {name}{advice}")
    return [known[name] for name in wanted or known]


def _holds_source(folder: Path) -> bool:
    """Raises for a dangling symlink: a build would take it for deleted and remove its output."""
    if folder.is_symlink() and not folder.exists():
        raise SkillsmithError(f"{display_path(folder)} is a dangling symlink; mend or remove it")
    return folder.is_dir() and bool(_source_files(folder))


def _source_files(folder: Path) -> list[str]:
    """skill.yaml and its likely misspellings."""
    return [name for name in os.listdir(folder) if name.lower() in ("skill.yaml", "skill.yml")]


def load_sources(folders: Iterable[Path]) -> list[Source]:
    """Raises one SourceError with the problems of all sources."""
    problems: list[Problem] = []
    sources = [read_source(folder, problems) for folder in folders]
    if problems:
        raise SourceError(problems)
    return [source for source in sources if source]


def load_source(folder: Path) -> Source:
    return load_sources([folder])[0]


def read_source(folder: Path, problems: list[Problem]) -> Source | None:
    """As much of a source as can be read. Its mistakes are added to `problems`."""
    path = folder / "skill.yaml"
    if not os.path.lexists(path) and (meant := _source_files(folder)):
        problems.append(Problem(Location(str(folder / meant[0])), f"rename this file {path.name}"))
        return None
    reader = Reader(path, problems)
    side_files = read_side_files(folder, "skill", problems)
    if reader.broken or not reader.check_format():
        return None
    source = _source(reader, side_files)
    if side := side_files.pop(source.lang, None):
        message = f"{source.lang} is the source's own language; it needs no side file"
        problems.append(Problem(Location(str(side.path)), message))
    shared = {unit.shared[0] for unit in source.units.values() if unit.shared}
    shared_side_files = {
        (name, lang): side
        for name in sorted(shared)
        for lang, side in read_side_files(folder.parent / SHARED_FOLDER, name, problems).items()
    }
    source = replace(source, side_files=side_files, shared_side_files=shared_side_files)
    _check_translations(source, problems)
    return source


def _source(reader: Reader, translated_into: Collection[str]) -> Source:
    root, folder = reader.root, reader.path.parent
    switch = find(root, "verbatim")
    verbatim = switch is not None and reader.flag({"verbatim": switch}, "verbatim")
    found = reader.fields(root, "skill.yaml", keys.VERBATIM if verbatim else keys.RENDERED)
    needed = ("description", "body") if verbatim else ("title", "summary")
    reader.require(found, root, "skill.yaml", "format", "lang", *needed)
    if not verbatim and not re.fullmatch(keys.SKILL_NAME, folder.name):
        advice = "use lower-case ASCII letters, digits and single hyphens"
        reader.report(0, f"the folder's name, {folder.name}, is the skill's name; {advice}")
    params = read_params(reader, found.get("params"))
    lang = reader.language(found.get("lang"), "en")
    units = Units(reader, lang, None if verbatim else set(params))
    words = _words(units, found.get("words"))
    for key in ("title", "summary", "use_when", "intro", "description"):
        units.optional(key, found, key)
    export = units.export("export", found, may_be_empty=True)
    body = units.named_file("body", found["body"]) if "body" in found else None
    tables = read_tables(units, found.get("tables"))
    sections = read_sections(units, found.get("sections"), tables)
    files = read_files(units, found.get("files"), translated_into)
    return Source(
        name=folder.name,
        folder=folder,
        lang=units.lang,
        units=dict(sorted(units.by_id.items(), key=lambda item: item[0].startswith("word."))),
        frontmatter=_frontmatter(reader, found, verbatim),
        params=params,
        words=words,
        tables=tables,
        sections=tuple(sections),
        files=tuple(files),
        export=export,
        openai=reader.flag(found, "openai", not verbatim),
        list_files=reader.flag(found, "list_files", not verbatim),
        verbatim=verbatim,
        body_file=body.file if body else None,
        declared_name=reader.prose(found["name"], "name") if "name" in found else None,
        imported=tuple(reader.prose(n, "imported") for n in reader.items(found.get("imported"))),
    )


def _words(units: Units, node: Node | None) -> dict[str, Unit]:
    """Words may use params; all later prose may use the words as well."""
    entries = units.reader.named(node, "words", keys.VARIABLE)
    words = {name: units.text(f"word.{name}", entry) for name, entry in entries.items()}
    if units.names is not None:
        for name in words.keys() & units.names:
            units.reader.report_key(entries[name], f"{name} is already a param")
        units.names = {*units.names, *words}
    return words


def _frontmatter(reader: Reader, found: Fields, verbatim: bool) -> dict[str, Any]:
    root = found.get("frontmatter")
    entries = reader.fields(root, "frontmatter")
    origins = {"name": "the folder's name", "description": "summary and use_when"}
    for key in entries.keys() & origins.keys():
        origin = f"the top-level key {key}" if verbatim else origins[key]
        reader.report_key(entries.pop(key), f"the frontmatter's {key} comes from {origin}")
    for key, value in entries.items():
        for path, node in descend(value, (key,)):
            if isinstance(node, Mapping):
                reader.fields(node, ".".join(path))
            elif isinstance(node, Scalar) and not node.style:
                reader.prose(node, ".".join(path), may_be_empty=True)
    written = as_written(root, legacy=verbatim) if isinstance(root, Mapping) else {}
    return {key: value for key, value in written.items() if key in entries}


def _check_translations(source: Source, problems: list[Problem]) -> None:
    """A stale translation is never filled in, so it may name a param that is gone."""
    for lang in source.languages:
        try:
            current = [t for t in translations(source, lang) if t.state == "current"]
        except SourceError as error:
            problems += error.problems
            continue
        for found in current:
            mistakes = param_mistakes(source, found.unit, found.text)
            problems += [Problem(found.location, message) for message in mistakes]
