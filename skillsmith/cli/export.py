"""`skillsmith export`."""

import click

from skillsmith.core.errors import SkillsmithError


@click.command()
def export() -> int:
    """Print a skill as one Markdown page."""
    raise SkillsmithError("export is not built yet")
