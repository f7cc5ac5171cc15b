"""`skillsmith inspect`."""

import sys

import click

from skillsmith.cli.terminal import emit, has_colour, notice, progress
from skillsmith.core.location import display_path

_STYLES = click.Choice(["text", "json"])
_MOST_TREES = 12
_LEAST_WIDTH = 72
_PIPE_WIDTH = 120


@click.command()
@click.argument("paths", metavar="[PATH]...", nargs=-1, type=click.Path(readable=False))
@click.option("--format", "style", type=_STYLES, default="text", help="How to print the result.")
@click.option(
    "--view",
    type=click.Choice(["tree", "table"]),
    help=f"A tree for each skill, or a row; by default rows for over {_MOST_TREES} skills.",
)
def inspect(paths: tuple[str, ...], style: str, view: str | None) -> None:
    """Show what each skill at or under PATH costs, and which hosts will load it."""
    from skillsmith.jobs import inspect as inspection

    with progress("Reading skills") as advance:
        result = inspection.inspect(paths, advance)
    for path, fault in result.faults.items():
        notice(f"{display_path(path)} {fault}")
    if style == "json":
        emit(inspection.render_json(result))
        return
    import shutil

    from skillsmith.report.picture import render_picture

    table = view == "table" if view else len(result.skills) > _MOST_TREES
    columns = shutil.get_terminal_size().columns if sys.stdout.isatty() else _PIPE_WIDTH
    width = max(columns, _LEAST_WIDTH)
    emit(render_picture(result, table=table, width=width, colour=has_colour(sys.stdout)))
