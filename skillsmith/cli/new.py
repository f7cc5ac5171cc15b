"""`skillsmith new`."""

import click

from skillsmith.cli.terminal import show
from skillsmith.core.location import display_path


@click.command()
@click.argument("name")
@click.option("--lang", metavar="TAG", default="en", show_default=True, help="Its language.")
def new(name: str, lang: str) -> None:
    """Start the source of a skill in skills/_src/NAME."""
    from skillsmith.jobs.new import new_source

    show(f"wrote {display_path(new_source(name, lang))}")
    show("Edit it, then run `skillsmith build`.")
