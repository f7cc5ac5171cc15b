"""`skillsmith test`."""

import click

from skillsmith.core.errors import SkillsmithError


@click.command()
def test() -> int:
    """Run the examples that a skill marks as tests."""
    raise SkillsmithError("test is not built yet")
