"""Converts a verbatim source, with its translations, into a structured one."""

import shutil
from collections.abc import Iterator
from dataclasses import replace
from pathlib import Path

from skillsmith.core.errors import Refusal
from skillsmith.core.suggest import listed
from skillsmith.i18n.history import old_source
from skillsmith.i18n.rewrite import changed_side_file
from skillsmith.i18n.splice import Change
from skillsmith.jobs.importing.amend import as_structured, without_entries
from skillsmith.jobs.importing.draft import built
from skillsmith.jobs.importing.entries import BODY, Translated, entries_for
from skillsmith.jobs.importing.sections import sections_yaml
from skillsmith.jobs.new import drafted
from skillsmith.source import prose
from skillsmith.source.load import load_source
from skillsmith.source.model import Source
from skillsmith.source.side_files import Translation, translations
from skillsmith.workspace import atomic
from skillsmith.workspace.textfile import read_bytes

_Step = tuple[str, bytes | None]
"""A file of the source with its new content, or None to delete it."""


def convert(source: Source) -> list[str]:
    """Changes nothing unless the source then builds the same bytes. Returns notices."""
    with drafted(source.sources, {}, source.name) as draft:
        with atomic.blamed_on(source.folder):
            shutil.copytree(source.folder, draft)
        steps, notices = _try(source, draft)
    _apply(source.folder, steps)
    return notices


def _apply(folder: Path, steps: list[_Step]) -> None:
    for name, data in steps:
        if data is None:
            (folder / name).unlink()
        else:
            atomic.write_file(folder / name, data)


def _try(source: Source, draft: Path) -> tuple[list[_Step], list[str]]:
    """Converts the draft. The steps are in an order in which a kill loses nothing."""
    body = read_bytes(source.body_file).decode("utf-8-sig") if source.body_file else ""
    switch = ("skill.yaml", as_structured(source.path, sections_yaml(body)))
    _apply(draft, [switch, *((side.path.name, None) for side in source.side_files.values())])
    converted = load_source(draft, source.sources)
    additions: list[_Step] = []
    removals: list[_Step] = []
    notices, spent = [], [source.body_file] if source.body_file else []
    for lang, side in source.side_files.items():
        found = translations(source, lang)
        wholes = {path: item for item in found if (path := _cut_up(item, converted))}
        changes = list(_with_escapes(found))
        for path, item in wholes.items():
            if item.text and item.sibling:
                stale = item.state == "stale"
                document = Translated(path, item.text, stale, old_source(item))
                entries, remarks = entries_for(converted, lang, document, side.entries)
                changes += [replace(entry, after=tuple(side.entries)) for entry in entries]
                notices += remarks
                spent.append(item.sibling)
        additions.append((side.path.name, changed_side_file(side.path, changes)))
        _apply(draft, additions[-1:])
        keys = [item.key for item in wholes.values()]
        removals.append((side.path.name, without_entries(draft / side.path.name, keys)))
    shipped = {file.origin for file in source.files if file.origin == source.body_file}
    removals += [(p.relative_to(source.folder).as_posix(), None) for p in {*spent} - shipped]
    _apply(draft, removals)
    _prove(source, load_source(draft, source.sources))
    return [*additions, switch, *removals], notices


def _cut_up(item: Translation, converted: Source) -> str | None:
    """The file that was one unit and now has one for each paragraph."""
    path = item.unit.id.removeprefix("content.")
    if item.unit.id == "body":
        return BODY
    return path if any(file.path == path and file.blocks for file in converted.files) else None


def _with_escapes(found: list[Translation]) -> Iterator[Change]:
    """Braces meant nothing in the verbatim source."""
    for item in (item for item in found if not item.unit.file):
        if (entry := item.entry) and "{" in entry.source + entry.text:
            yield Change(item.key, prose.escaped(entry.source), prose.escaped(entry.text))


def _prove(source: Source, converted: Source) -> None:
    for lang in source.languages:
        old, new = (built(one, lang).files for one in (source, converted))
        reworded = {BODY, *(file.path for file in converted.files if file.blocks)}
        paths = old.keys() & new.keys() - (set() if lang == source.lang else reworded)
        changed = (old.keys() ^ new.keys()) | {p for p in paths if old[p].data != new[p].data}
        if changed:
            raise Refusal(f"in sections it would not build the same {listed(sorted(changed))}")
