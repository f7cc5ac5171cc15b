"""The export job, from a skill's name to its page."""

from pathlib import Path

from skillsmith.build.locales import load_locale
from skillsmith.build.run import locate
from skillsmith.core.errors import SkillsmithError
from skillsmith.core.location import display_path
from skillsmith.core.suggest import hint
from skillsmith.jobs.exporting.page import Page, render_page
from skillsmith.source.folders import find_project, source_folders
from skillsmith.source.load import load_source
from skillsmith.source.model import Source
from skillsmith.source.tags import language_tag
from skillsmith.workspace import bundled as shipped
from skillsmith.workspace.discovery import ENTRY


def export_page(name: str, lang: str | None, *, bundled: bool) -> Page:
    """`name` is a source's, or an edition's such as notes-de."""
    start, name = Path.cwd().resolve(), Path(name).name
    if not bundled:
        _check_has_source(start, name)
    project, sources = locate(start, bundled)
    folder, suffix = _edition(sources, name) or (source_folders(sources, [name])[0], "")
    source = load_source(folder)
    default = source.lang if source.lang in source.languages else source.languages[0]
    tag = _language(source, lang or suffix or default)
    if suffix and tag.lower() != suffix:
        raise SkillsmithError(f"{name} is not in {tag}; write {source.name} --lang {tag}")
    # An imported source may be in a language that has no generated words, and needs none.
    needs_words = source.needs_words or any(section.path for section in source.sections)
    return render_page(source, tag, load_locale(tag if needs_words else "en", project))


def _edition(sources: Path, name: str) -> tuple[Path, str] | None:
    """The source's folder, and the language that the name ends in."""
    folders = {folder.name: folder for folder in source_folders(sources)}
    if name in folders:
        return folders[name], ""
    for own, folder in folders.items():
        if name.startswith(f"{own}-"):
            suffix = name.removeprefix(f"{own}-")
            if suffix in map(str.lower, load_source(folder).languages):
                return folder, suffix
    return None


def _check_has_source(start: Path, name: str) -> None:
    """Name the way out for a skill that is hand-written, or that ships with skillsmith."""
    project = find_project(start)
    if project and _edition(locate(project, False)[1], name):
        return
    if (folder := (project or start) / "skills" / name).joinpath(ENTRY).is_file():
        advice = f"make one with `skillsmith import {display_path(folder)}`"
        raise SkillsmithError(f"{name} has no source; {advice}")
    if _edition(shipped.SOURCES, name):
        raise SkillsmithError(f"{name} has no source here; for the shipped skill, add --bundled")


def _language(source: Source, written: str) -> str:
    tag = language_tag(written)
    for lang in source.languages:
        if lang.lower() == tag.lower():
            return lang
    raise SkillsmithError(f"--lang: {source.name} is not in {tag}{hint(tag, source.languages)}")
