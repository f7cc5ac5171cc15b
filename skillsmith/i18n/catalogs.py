"""Finds the PO and JSON files to import, and checks the language of each."""

import re
from collections.abc import Iterable, Mapping, Sequence
from pathlib import Path

from skillsmith.core.errors import Problem, SkillsmithError, SourceError
from skillsmith.core.location import display_path
from skillsmith.core.suggest import listed
from skillsmith.i18n import po
from skillsmith.i18n.filled import read_filled
from skillsmith.i18n.selection import Selection
from skillsmith.source.tags import language_tag


def read_catalogs(
    selection: Selection,
    paths: Sequence[Path],
    filled: Mapping[Path, str],
    names: Sequence[str],
    languages: Iterable[str],
) -> dict[str, list[po.Message]]:
    """Messages by language. Filters skip files in a folder, but a named file must match them.

    `filled` has the text of those paths that hold JSON.
    """
    wanted = [language_tag(tag).lower() for tag in languages]
    found: dict[str, dict[str, po.Message]] = {}
    places = paths or [selection.project / po.FOLDER]
    for place in places:
        if place in filled:
            for lang, message in read_filled(place, filled[place], selection):
                if not wanted or lang.lower() in wanted:
                    _add(found.setdefault(lang, {}), message)
            continue
        if not place.exists():
            advice = "" if paths else "; name a PO file, or run `skillsmith i18n export` first"
            raise SkillsmithError(f"{display_path(place)} does not exist{advice}")
        for path in sorted(place.glob("*.po")) if place.is_dir() else [place]:
            catalog = po.read(path)
            owners = {message.address.partition("/")[0] for message in catalog.messages}
            if names and place.is_dir() and owners.isdisjoint(s.name for s in selection.sources):
                continue
            tag = _stated(catalog, wanted)
            if wanted and _match(tag, wanted) is None:
                if place.is_dir():
                    continue
                po.fail(path, f"this file is for {tag}, not for {listed(wanted)}")
            lang = _language(catalog, tag, selection.languages)
            for message in catalog.messages:
                _add(found.setdefault(lang, {}), message)
    if not found and not filled:
        which = f" for {listed(wanted)}" if wanted else ""
        raise SkillsmithError(f"no PO entries{which} in {listed(map(display_path, places))}")
    return {lang: list(messages.values()) for lang, messages in found.items()}


def _stated(catalog: po.PoCatalog, wanted: list[str]) -> str:
    tag = catalog.language or catalog.exported_language or (wanted[0] if len(wanted) == 1 else "")
    if not tag:
        po.fail(catalog.path, "the header names no Language; say which it is with --lang")
    return re.split("[.@]", tag)[0].replace("_", "-")


def _language(catalog: po.PoCatalog, tag: str, known: list[str]) -> str:
    path, exported = catalog.path, catalog.exported_language
    lang, named = _match(tag, known), _match(path.stem, known)
    if exported and exported.lower() != (lang or tag).lower():
        advice = f"for {tag}, run `skillsmith i18n sync --lang {tag}` and export that"
        po.fail(path, f"this file was exported for {exported}, but says {tag}; {advice}")
    if named and named != lang:
        po.fail(path, f"this file is named for {named}, but says that it holds {tag}")
    if lang is None:
        advice = f"start it with `skillsmith i18n sync --lang {tag}`, or pick files with --lang"
        po.fail(path, f"this file is for {tag}, which these skills lack; {advice}")
    return lang


def _match(tag: str, known: Iterable[str]) -> str | None:
    """Translators' tools add a region, so `de_DE` stands for `de` unless `de-DE` is known."""
    spelt = f"{tag.lower().replace('_', '-')}-"
    fitting = [lang for lang in known if spelt.startswith(f"{lang.lower()}-")]
    return max(fitting, key=len, default=None)


def _add(messages: dict[str, po.Message], message: po.Message) -> None:
    first = messages.setdefault(message.address or message.source, message)
    if (first.source, first.stamp) != (message.source, message.stamp):
        text = f"{message.address} is translated twice; the first is at {first.location}"
        raise SourceError([Problem(message.location, text)])
