"""`skillsmith i18n`."""

from pathlib import Path

import click

from skillsmith.cli.terminal import emit, notice, show
from skillsmith.core.location import display_path
from skillsmith.core.suggest import counted, listed

_Names = tuple[str, ...]

_PATH = click.Path(path_type=Path)
_STYLES = click.Choice(["text", "json"])
_names = click.argument("names", metavar="[NAME]...", nargs=-1)
_skill = click.option("--skill", "skills", metavar="NAME", multiple=True, help="Only this skill.")
_lang = click.option(
    "--lang", "languages", metavar="TAG", multiple=True, help="Only this language."
)


@click.group()
def i18n() -> None:
    """Keep translations in step with their sources."""


@i18n.command()
@_names
@_skill
@click.option(
    "--lang", "languages", metavar="TAG", multiple=True, help="Only this language; it may be new."
)
def sync(names: _Names, skills: _Names, languages: _Names) -> None:
    """Start a language, or add empty entries for new units."""
    from skillsmith.i18n import sync as job

    result = job.sync(names + skills, languages)
    for path, count in result.added.items():
        show(f"{display_path(path)}: {counted(count, 'unit')} to translate")
    for path in result.siblings:
        show(f"{display_path(path)}: write this file as the translation of its sibling")
    for orphan in result.orphans:
        notice(f"{orphan.location}: kept {orphan.key}, though its source is gone")
    if not result.languages:
        other = "another --lang than the source's own" if languages else "--lang TAG"
        show(f"Nothing is translated; start a language with {other}.")
    elif not result.added:
        show("Every unit has an entry.")


@i18n.command()
@_names
@_skill
@_lang
@click.option("--format", "style", type=_STYLES, default="text", help="How to print the status.")
def status(names: _Names, skills: _Names, languages: _Names, style: str) -> int:
    """Show coverage; exit 1 if a unit is stale or missing."""
    from skillsmith.i18n import status as job
    from skillsmith.report.translations import render_json, render_text

    result = job.status(names + skills, languages)
    if style == "json":
        emit(render_json(result))
    else:
        show(render_text(result))
    return 1 if result.tasks else 0


@i18n.command()
@click.argument("ids", metavar="ID...", nargs=-1, required=True)
@_skill
@_lang
def accept(ids: _Names, skills: _Names, languages: _Names) -> None:
    """Record that translations fit the present source.

    An ID is a unit's, such as rule.retry-cap. Name the language that you corrected with --lang;
    without it, every language is accepted.
    """
    from skillsmith.i18n import accept as job

    by_state, untouched = job.accept(ids, skills, languages)
    for item in by_state["missing"]:
        notice(f"{item} has no translation to accept")
    for item in by_state["stale"]:
        show(f"accepted {item}")
    for item in untouched:
        where = f"check it at {item.translation.location}, and next time name --lang"
        notice(f"{item} was accepted, though its text did not change; {where}")
    if not by_state["stale"]:
        show(f"{counted(len(by_state['current']), 'translation')} already current.")


@i18n.command()
@_names
@_skill
@_lang
@click.option(
    "--out", metavar="DIR", type=_PATH, help="Write into DIR instead of the project's po/."
)
@click.option("--force", is_flag=True, help="Overwrite edits that were never imported.")
def export(names: _Names, skills: _Names, languages: _Names, out: Path | None, force: bool) -> None:
    """Write a gettext PO file for each language."""
    from skillsmith.i18n import export as job

    for path, count in job.export(names + skills, languages, out=out, force=force).items():
        show(f"wrote {display_path(path)} ({counted(count, 'unit')})")


@i18n.command(name="import")
@click.argument("paths", metavar="[PATH]...", nargs=-1, type=_PATH)
@_skill
@_lang
@click.option("--force", is_flag=True, help="Take the imported text where both sides have changed.")
def import_po(paths: tuple[Path, ...], skills: _Names, languages: _Names, force: bool) -> None:
    """Bring translations from PO or JSON into the side files.

    A PATH is a PO file or a folder of them, by default the project's po/. It may also be a .json
    file, or - for stdin, with the JSON of `i18n status` and each unit's translation filled in.
    """
    from skillsmith.i18n.merge import merge

    result = merge(paths, skills, languages, force=force)
    if result.stale:
        reason = "being fuzzy or made from an older source"
        notice(f"came in as stale, {reason}: {listed(map(str, result.stale))}")
    if result.kept:
        notice(f"kept the side file's newer translation: {listed(map(str, result.kept))}")
    if result.unknown:
        notice(f"not imported, having no unit: {listed(result.unknown)}")
    for path in result.siblings:
        show(f"wrote {display_path(path)}")
    for path, changes in result.changes.items():
        show(f"{display_path(path)}: {counted(len(changes), 'unit')} updated")
    if not result.changes and not result.siblings:
        show("Nothing new to import.")
