"""Renders a source as one page."""

from collections.abc import Iterator
from dataclasses import replace
from pathlib import Path
from typing import NamedTuple

from skillsmith.build.locales import Locale, say
from skillsmith.build.pages import Pages
from skillsmith.build.wording import Wording
from skillsmith.core.suggest import counted, listed
from skillsmith.core.tokens import is_cjk
from skillsmith.jobs.exporting import joining
from skillsmith.jobs.exporting.joining import Chapter
from skillsmith.parsing.markdown.document import Document
from skillsmith.source.exported import for_export
from skillsmith.source.model import PARAMS_FILE, Section, Source, SupportFile, Unit
from skillsmith.subjects.folder import MARKDOWN


class Page(NamedTuple):
    name: str
    text: str
    notices: tuple[str, ...]


class _Recorded(Wording):
    """Remembers which units are on the page, so that a notice can name them."""

    def __init__(self, source: Source, lang: str) -> None:
        self.used: dict[str, str] = {}
        super().__init__(source, lang)
        self.used.clear()

    def of(self, unit: Unit) -> str:
        self.used[unit.id] = super().of(unit)
        return self.used[unit.id]


def render_page(original: Source, lang: str, locale: Locale) -> Page:
    """The router, then the sections that have files of their own, then the Markdown files."""
    name, wording = original.output_name(lang), _Recorded(original, lang)
    source = replace(for_export(original), list_files=False)
    pages = Pages(source, wording, locale)
    router = _router(source, name, pages)
    chapters = [_moved(section, pages) for section in source.sections if section.path]
    chapters += _documents(source, wording, [Chapter("", "", "", router), *chapters])
    text = joining.joined(router, chapters)
    paths = [file.path for file in original.files] + [PARAMS_FILE] * bool(original.files)
    paths += [section.path for section in original.sections if section.path]
    return Page(name, text, tuple(_notices(name, joining.files_named(text, "", paths), wording)))


def _router(source: Source, name: str, pages: Pages) -> str:
    """A page has no frontmatter, so the description goes below the title."""
    wording, units = pages.wording, source.units
    if source.verbatim:
        body = wording.of(units["body"]) if "body" in units else ""
    else:
        body = pages.router([])
    title, rest = joining.split_title(body)
    keys = ("description", "summary", "use_when")
    first, *more = (wording.line(units[key]) for key in keys if key in units)
    description = (pages.locale["space"] if is_cjk(first[-1:]) else " ").join([first, *more])
    return f"# {title or name}\n\n{description}\n\n{rest}"


def _moved(section: Section, pages: Pages) -> Chapter:
    assert section.path
    whole, is_template = pages.moved(section), section.path.startswith("templates/")
    title, text = joining.split_title(whole)
    if is_template and joining.has_headings(text):
        text = joining.fenced(text)  # its headings are to be copied, and are not the page's
    lead = ""
    if section.cue and section.export is None:
        when = pages.wording.line(section.cue).rstrip(".。")
        key = "copy_when" if is_template else "read_when"
        lead = say(pages.locale, key, path=f"`{section.path}`", when=when)
    return Chapter(section.path, title or section.id, lead, text)


def _documents(source: Source, wording: Wording, present: list[Chapter]) -> list[Chapter]:
    """The Markdown files that the router describes or the page names, and those that they name."""
    files = {file.path: file for file in source.files if file.path.lower().endswith(MARKDOWN)}
    found = {path: _chapter(file, wording) for path, file in files.items() if file.about}
    unread = [*present, *found.values()]
    for chapter in unread:
        for path in joining.files_named(chapter.text, chapter.path, files):
            if path not in found:
                found[path] = _chapter(files[path], wording)
                unread.append(found[path])
    return [found[path] for path in files if path in found]


def _chapter(file: SupportFile, wording: Wording) -> Chapter:
    text = wording.document(file)
    lead = wording.of(file.about) if file.about else ""
    title, rest = joining.split_title(text)
    if file.path.startswith(("templates/", "assets/")) or Document("", text).body_start:
        rest = joining.fenced(text)
    return Chapter(file.path, title or Path(file.path).stem, lead, rest)


def _notices(name: str, needed: list[str], wording: _Recorded) -> Iterator[str]:
    if needed:
        ids = [key for key, text in wording.used.items() if joining.files_named(text, "", needed)]
        where = f" (in {listed(ids)})" if ids else ""
        advice = "the key `export` gives a rule or section other wording"
        yield f"{name}: the page names {listed(needed)}, which it does not hold{where}; {advice}"
    for state in ("stale", "missing"):
        behind = (found.unit.id for found in wording.behind if found.state == state)
        if ids := [unit_id for unit_id in behind if unit_id in wording.used]:
            count = counted(len(ids), f"{state} translation")
            yield f"{name}: {count}, printed from the source text: {listed(ids)}"
