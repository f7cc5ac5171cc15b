"""Writes one PO file for each language."""

import os
from collections.abc import Iterable
from functools import cache
from pathlib import Path

from skillsmith.core.errors import Refusal, SkillsmithError, SourceError
from skillsmith.core.location import Location, display_path, relative_path
from skillsmith.core.suggest import listed
from skillsmith.i18n import po
from skillsmith.i18n.guidance import guidance
from skillsmith.i18n.history import old_source
from skillsmith.i18n.rewrite import layout_of
from skillsmith.i18n.selection import NOTHING_TRANSLATED, Item, distinct, select
from skillsmith.i18n.splice import trimmed
from skillsmith.source import prose
from skillsmith.workspace import bundled
from skillsmith.workspace.atomic import write_file

_ADVICE = "export into another folder, or overwrite it with --force"


def export(
    names: Iterable[str], languages: Iterable[str], *, out: Path | None, force: bool
) -> dict[Path, int]:
    """The files written, with the number of units in each."""
    layouts = cache(layout_of)
    catalogs: dict[str, list[po.Message]] = {}
    with select(names) as selection:
        for item in distinct(selection.items(languages)):
            comments = layouts(item.translation.path).comments(item.translation.key)
            catalogs.setdefault(item.lang, []).append(_message(item, comments, selection.project))
    if not catalogs:
        raise SkillsmithError(NOTHING_TRANSLATED)
    folder = out or selection.project / po.FOLDER
    if folder.suffix == ".po" or (folder.exists() and not folder.is_dir()):
        raise SkillsmithError(f"--out {display_path(folder)} must be a folder, for <lang>.po")
    paths = {lang: folder / f"{lang}.po" for lang in catalogs}
    earlier = {lang: _earlier(path, force) for lang, path in paths.items()}
    for lang, catalog in earlier.items():
        if catalog and not force:
            sides = (s.side_files[lang] for s in selection.sources if lang in s.side_files)
            texts = {entry.text for side in sides for entry in side.entries.values() if entry.text}
            _guard(catalog, catalogs[lang], texts)
    for lang, path in paths.items():
        write_file(path, po.render(lang, catalogs[lang], earlier[lang]))
    return {path: len(catalogs[lang]) for lang, path in paths.items()}


def _message(item: Item, comments: list[str], project: Path) -> po.Message:
    found, stale = item.translation, item.translation.state == "stale"
    # If a whole file's old text cannot be found, show its digest.
    before = (old_source(found) or found.entry.source) if stale and found.entry else ""
    place, file = found.unit.location, Path(found.unit.location.path)
    is_bundled = file.is_relative_to(bundled.SOURCES) and item.source.sources != bundled.SOURCES
    start = bundled.SOURCES if is_bundled else project
    shown = "bundled:" * is_bundled + relative_path(file, start)
    return po.Message(
        item.address,
        trimmed(found.unit.text),
        trimmed(found.text),
        stale,
        trimmed(before) or None,
        tuple(comments),
        Location(shown, place.line),
        tuple(guidance(item, project)),
    )


def _earlier(path: Path, force: bool) -> po.PoCatalog | None:
    try:
        return po.read(path) if os.path.lexists(path) else None
    except SourceError as error:
        if force:
            return None
        raise Refusal(f"{error}\nIt may hold somebody's work; {_ADVICE}.") from None


def _guard(earlier: po.PoCatalog, messages: list[po.Message], recorded_texts: set[str]) -> None:
    """Refuse to overwrite a translator's work."""
    coming = {message.address: message for message in messages}
    lost = [m for m in earlier.messages if _would_lose(m, coming.get(m.address), recorded_texts)]
    if lost:
        addresses = listed(message.address for message in lost)
        fault = f"{display_path(earlier.path)} has edits that the side files lack ({addresses})"
        raise Refusal(f"{fault}; run `skillsmith i18n import` first, {_ADVICE}")


def _would_lose(old: po.Message, new: po.Message | None, recorded_texts: set[str]) -> bool:
    if new is None and old.text in recorded_texts:
        return False  # its unit is gone, and the side file keeps the entry
    old = old.against(new.text) if new else old
    if old.was_commented and po.new_comments(old, new.comments if new else ()):
        return True
    if not old.text or not old.was_edited:
        return False
    if new is None:
        return True
    if prose.same(old.source, new.source):
        return (old.text, old.fuzzy) != (new.text, new.fuzzy)
    superseded = bool(new.text) and not new.fuzzy
    return old.text != new.text and not superseded
