"""`skillsmith import`."""

from pathlib import Path
from typing import TYPE_CHECKING, Any

import click

from skillsmith.cli.terminal import complain, notice, show
from skillsmith.core.location import display_path
from skillsmith.core.suggest import counted

if TYPE_CHECKING:
    from skillsmith.jobs.importing.run import Imported


@click.command("import")
@click.argument("path", type=click.Path(path_type=Path))
@click.option(
    "--split",
    is_flag=True,
    help="Move the costliest sections to references/ until the router fits its budget.",
)
@click.option(
    "--structured",
    is_flag=True,
    help="Make a unit of each paragraph, list item, table row and code block."
    " Also converts a verbatim source.",
)
@click.option("--in-place", is_flag=True, help="Build each skill in the folder where it is now.")
@click.option("--lang", metavar="TAG", help="The skill's language, instead of detecting it.")
@click.option("--name", metavar="NAME", help="Give the skill another name.")
@click.option(
    "--translation-of", metavar="NAME", help="Add it to the source NAME as a translation."
)
@click.option(
    "--translations",
    is_flag=True,
    help="Add each folder named like NAME-de to the source NAME as a translation.",
)
def import_(path: Path, **given: Any) -> int:
    """Turn the hand-written skills at or under PATH into sources."""
    from skillsmith.jobs.importing.run import Imported, Options, import_skills

    options = Options(**given)
    if options.name and (options.translation_of or options.translations):
        message = "--name cannot go with a translation, which is named after its source"
        raise click.UsageError(message)
    done = refused = 0
    for outcome in import_skills(path, options):
        if isinstance(outcome, Imported):
            _report(outcome)
            done += 1
        elif outcome.refused:
            complain(f"cannot import {display_path(outcome.original)}: {outcome.cause}")
            refused += 1
        else:
            notice(f"passed over {display_path(outcome.original)}: {outcome.cause}")
    summary = f"{counted(done, 'skill')} imported" + (f", {refused:,} refused" if refused else "")
    show(f"{summary}; run `skillsmith build`." if done else f"{summary}.")
    return int(refused > 0)


def _report(outcome: "Imported") -> None:
    original = display_path(outcome.original)
    if outcome.converted:
        show(f"converted {original} into sections ({outcome.lang})")
    else:
        show(f"imported {original} as {display_path(outcome.path)} ({outcome.lang})")
    if result := outcome.split:
        for path in result.moved:
            show(f"  moved a section to {path}")
        show(f"  router: {result.tokens_before} tokens before, {result.tokens_after} after")
        if result.obstacle:
            notice(f"{original}: the router is still over its budget: {result.obstacle}")
    for text in outcome.notices:
        notice(f"{original}: {text}")
