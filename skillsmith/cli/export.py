"""`skillsmith export`."""

import sys
from pathlib import Path

import click

from skillsmith.cli.terminal import emit, notice, show
from skillsmith.core.location import display_path
from skillsmith.core.printable import printable

_CHECK_LINES = {
    "behind": "{at}: {name} is behind its source; run this without --check",
    "edited": "{at}: {name} was edited by hand; move the edit into its source",
    "absent": "{file} does not hold {name}; run this without --check",
}


@click.command()
@click.argument("name")
@click.option("--bundled", is_flag=True, help="Take a skill that ships with skillsmith.")
@click.option("--lang", metavar="TAG", help="The page's language; by default the source's.")
@click.option(
    "--into",
    metavar="FILE",
    type=click.Path(path_type=Path),
    help="Keep the page current in FILE, between markers.",
)
@click.option("--check", is_flag=True, help="Write nothing; exit 1 if FILE's page is behind.")
@click.option("--force", is_flag=True, help="Overwrite a page in FILE that was edited by hand.")
def export(
    name: str, bundled: bool, lang: str | None, into: Path | None, check: bool, force: bool
) -> int:
    """Print a skill as one Markdown page.

    The page needs no script or file, so it can go into AGENTS.md, CLAUDE.md or a chat's
    instructions.
    """
    from skillsmith.jobs.exporting.run import export_page

    if into is None and (check or force):
        raise click.UsageError(f"{'--check' if check else '--force'} needs --into FILE")
    if check and force:
        raise click.UsageError("--check cannot go with --force")
    page = export_page(name, lang, bundled=bundled)
    for text in page.notices:
        notice(text)
    if into is None:
        emit(printable(page.text) if sys.stdout.isatty() else page.text)
        return 0
    return _keep_current(into.absolute(), page.name, page.text, check, force)


def _keep_current(path: Path, name: str, text: str, check: bool, force: bool) -> int:
    from skillsmith.jobs.exporting.into import write_page
    from skillsmith.workspace.markers import plan_update

    update, file = plan_update(path, {name: text}, append=True), display_path(path)
    if update.data is None:
        show(f"{name} is up to date in {file}.")
    elif check:
        for block in update.blocks:
            if line := _CHECK_LINES.get(block.state):
                show(line.format(at=block.location, name=name, file=file))
        return 1
    else:
        for remark in write_page(update, force=force):
            notice(remark)
        show(f"wrote {name} into {file}")
    return 0
