"""Adds languages, and an empty side-file entry for each untranslated unit."""

from collections.abc import Iterable
from dataclasses import dataclass
from pathlib import Path

from skillsmith.build.compare import was_generated
from skillsmith.build.locales import load_locale
from skillsmith.core.errors import SkillsmithError
from skillsmith.core.location import display_path
from skillsmith.i18n.orphans import Orphan, orphans
from skillsmith.i18n.rewrite import save
from skillsmith.i18n.selection import Item, Selection, distinct, select
from skillsmith.i18n.splice import Change
from skillsmith.source import prose
from skillsmith.source.side_files import recorded, translations
from skillsmith.source.tags import language_tag
from skillsmith.workspace.discovery import ENTRY


@dataclass(frozen=True)
class Synced:
    added: dict[Path, int]
    """By side file, how many entries are new or show a new source text."""
    siblings: list[Path]
    """The translated files that are still to be written."""
    orphans: list[Orphan]
    languages: list[str]


def sync(names: Iterable[str], languages: Iterable[str]) -> Synced:
    with select(names) as selection:
        tags = [_spelling(language_tag(tag), selection.languages) for tag in languages]
        for tag in tags:
            _check_startable(selection, tag)
        items = distinct(
            Item(source, lang, found)
            for source in selection.sources
            for lang in [_spelling(tag, source.languages) for tag in tags] or source.languages
            for found in translations(source, lang)
        )
        changes: dict[Path, list[Change]] = {}
        for item in items:
            if change := _blank_entry(item):
                changes.setdefault(item.translation.path, []).append(change)
        for item in items:
            # The side file is what starts a language, even if all its text is inherited.
            if item.lang not in item.source.languages:
                changes.setdefault(item.source.folder / f"skill.{item.lang}.yaml", [])
        save(changes)
    missing = (item for item in items if item.translation.state == "missing")
    unwritten = [item.file for item in missing if item.translation.unit.file]
    covered = sorted({item.lang for item in items})
    added = {path: len(wanted) for path, wanted in changes.items()}
    return Synced(added, unwritten, orphans(selection.sources, covered), covered)


def _blank_entry(item: Item) -> Change | None:
    """Add an entry, or update its `from`, but only while the entry has no translation."""
    found = item.translation
    if found.inherited:
        return None
    if found.entry and (found.text or prose.same(found.entry.source, recorded(found.unit))):
        return None
    if found.entry:
        return Change(found.key, recorded(found.unit))
    # If a translated file exists without an entry, we do not know which source it translates.
    source = "" if found.text else recorded(found.unit)
    return Change(found.key, source, None if found.unit.file else "", after=item.earlier_keys)


def _spelling(tag: str, known: Iterable[str]) -> str:
    return next((lang for lang in known if lang.lower() == tag.lower()), tag)


def _check_startable(selection: Selection, lang: str) -> None:
    """Refuse a language whose side file would make every build of the project fail."""
    if any(source.needs_words for source in selection.sources):
        load_locale(lang, selection.project)
    for source in selection.sources:
        namesake = source.folder.with_name(source.output_name(_spelling(lang, source.languages)))
        if namesake != source.folder and (namesake / "skill.yaml").exists():
            raise SkillsmithError(
                f"{source.name} in {lang} would be built as {namesake.name}, which is the name of"
                f" {display_path(namesake)}; rename that source, or name the skills to translate"
            )
        output = source.output_folder(_spelling(lang, source.languages))
        is_new = _spelling(lang, source.languages) not in source.languages
        if is_new and (output / ENTRY).exists() and not was_generated(output):
            shown = display_path(output)
            way = f"run `skillsmith import {shown} --translation-of {source.name}`"
            raise SkillsmithError(
                f"{source.name} in {lang} would be built as {shown}, which is hand-written;"
                f" {way if source.as_written else 'move it away'}, or name the skills to translate"
            )
