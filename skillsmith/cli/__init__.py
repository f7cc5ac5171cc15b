"""The command line. This package is the only user of click; commands import their work late."""

import click

from skillsmith import __version__
from skillsmith.cli.boundary import guarded
from skillsmith.cli.build import build
from skillsmith.cli.explain import explain
from skillsmith.cli.lint import lint


@click.group(context_settings={"help_option_names": ["-h", "--help"]})
@click.version_option(__version__, prog_name="skillsmith")
def cli() -> None:
    """Build Agent Skills from YAML rules, and lint any skill for doc drift."""


cli.add_command(build)
cli.add_command(lint)
cli.add_command(explain)


def main() -> None:
    guarded(lambda: cli.main(prog_name="skillsmith", standalone_mode=False))
