"""`skillsmith capture`."""

import click

from skillsmith.core.errors import SkillsmithError


@click.command()
def capture() -> int:
    """Run a program's help, and print a file for --against."""
    raise SkillsmithError("capture is not built yet")
