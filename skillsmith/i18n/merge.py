"""Imports translators' PO and JSON files into the side files."""

from collections.abc import Iterable, Sequence
from contextlib import suppress
from dataclasses import dataclass, field, replace
from functools import cache
from pathlib import Path

from skillsmith.core.errors import Problem, Refusal, SkillsmithError, SourceError
from skillsmith.core.location import display_path
from skillsmith.i18n import po
from skillsmith.i18n.catalogs import read_catalogs
from skillsmith.i18n.faults import faults
from skillsmith.i18n.filled import is_json, json_text
from skillsmith.i18n.rewrite import changed_sibling, layout_of, save
from skillsmith.i18n.selection import Item, distinct, select
from skillsmith.i18n.splice import Change, trimmed
from skillsmith.source import prose
from skillsmith.source.side_files import digest, recorded


@dataclass
class Merged:
    changes: dict[Path, list[Change]] = field(default_factory=dict)
    siblings: dict[Path, bytes] = field(default_factory=dict)
    stale: list[Item] = field(default_factory=list)
    """Imported, but fuzzy or translated from an older source."""
    kept: list[Item] = field(default_factory=list)
    """Not imported, since the side file's translation is newer."""
    unknown: list[str] = field(default_factory=list)
    """The addresses of translated messages that have no unit."""
    taken: dict[Path, dict[str, po.Stamp]] = field(default_factory=dict)
    """The imported messages, by PO file and address."""
    conflicts: list[Problem] = field(default_factory=list)
    mistakes: list[Problem] = field(default_factory=list)


def merge(
    paths: Sequence[Path], names: Sequence[str], languages: Iterable[str], *, force: bool
) -> Merged:
    merged = Merged()
    layouts = cache(layout_of)
    # Before the lock is taken, since `i18n status` may be writing into the pipe and needs it too.
    filled = {path: json_text(path) for path in paths if is_json(path)}
    with select(names) as selection:
        for lang, messages in read_catalogs(selection, paths, filled, names, languages).items():
            if lang not in selection.languages:
                continue  # JSON holds the languages of other skills too
            items = {item.address: item for item in distinct(selection.items([lang]))}
            if items.keys().isdisjoint(message.address for message in messages):
                shown = display_path(messages[0].location.path)
                advice = "each msgctxt or id must stay as skillsmith wrote it"
                raise SkillsmithError(f"{shown} has no unit of these skills; {advice}")
            for message in messages:
                if item := items.get(message.address):
                    comments = layouts(item.translation.path).comments(item.translation.key)
                    _take(merged, item, message.against(item.translation.text), comments)
                elif message.text and (not names or message.address.split("/")[0] in names):
                    merged.unknown.append(message.address or message.source[:40])
        if merged.mistakes:
            raise SourceError(merged.mistakes)
        if merged.conflicts and not force:
            advice = "Nothing was imported. Make the two agree, or take this text with --force."
            raise Refusal("\n".join([*map(str, merged.conflicts), advice]))
        save(merged.changes, merged.siblings)
        for path, taken in merged.taken.items():
            # The mark only avoids a conflict in the next import, so a failure is ignored.
            with suppress(OSError, SourceError):
                if path.resolve().is_relative_to(selection.project) and path not in filled:
                    po.mark_imported(path, taken)
    return merged


def _take(merged: Merged, item: Item, message: po.Message, comments: list[str]) -> None:
    found = item.translation
    change = Change(found.key)
    if _should_import(item, message):
        change = _translated(merged, item, message)
        merged.taken.setdefault(Path(message.location.path), {})[message.address] = message.stamp
    elif message.text and message.text != trimmed(found.text):
        merged.kept.append(item)
    if message.was_commented or not found.text:
        change = replace(change, comments=po.new_comments(message, comments))
    if not change.fields and not change.comments:
        return
    if found.entry is None and not change.fields:
        change = replace(change, source="" if found.text else recorded(found.unit))
    merged.changes.setdefault(found.path, []).append(replace(change, after=item.earlier_keys))


def _should_import(item: Item, message: po.Message) -> bool:
    """An empty message erases nothing, and an old one never replaces a current translation."""
    found = item.translation
    if not message.text or not found.text:
        return bool(message.text)
    if found.inherited and message.text == trimmed(found.text):
        return False  # a copy of it would no longer follow its upstream
    outdated = found.state == "current" and not prose.same(message.source, found.unit.text)
    return message.was_edited and not outdated


def _translated(merged: Merged, item: Item, message: po.Message) -> Change:
    found, origin = item.translation, _origin(item, message)
    is_new = message.text != trimmed(found.text)
    if is_new and found.text and message.base and po.fingerprint(found.text) != message.base.text:
        fault = f"{item} was changed both here and at {found.location} since the export"
        merged.conflicts.append(Problem(message.location, fault))
    moved = not found.entry or not prose.same(origin, found.entry.source)
    if prose.same(origin, recorded(found.unit)):
        mistakes = faults(item.source, found.unit, message.text)
        merged.mistakes += [Problem(message.location, f"{item}: {text}") for text in mistakes]
    elif is_new or moved:
        merged.stale.append(item)
    if is_new and found.unit.file:
        data = changed_sibling(item.file, message.text, found.unit.text)
        if merged.siblings.setdefault(item.file, data) != data:
            fault = f"another message also translates {display_path(found.unit.file)}"
            merged.mistakes.append(Problem(message.location, f"{fault}; make the two agree"))
    text = message.text if is_new and not found.unit.file else None
    return Change(found.key, origin if moved else None, text)


def _origin(item: Item, message: po.Message) -> str:
    """The `from` to record. For a fuzzy message it is never the current source text."""
    found = item.translation

    def as_recorded(source: str) -> str:
        is_text = found.unit.file and source and not source.startswith("sha256:")
        return digest(source) if is_text else source

    if not message.fuzzy:
        return as_recorded(message.source)
    known = found.entry.source if found.entry and found.text else ""
    earlier = (as_recorded(message.old_source or ""), known, as_recorded(message.source))
    return next((old for old in earlier if old and not prose.same(old, recorded(found.unit))), "")
