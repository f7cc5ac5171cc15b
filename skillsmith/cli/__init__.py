"""The command line. This package is the only user of click; commands import their work late."""

import click

from skillsmith import __version__
from skillsmith.cli.boundary import guarded
from skillsmith.cli.build import build
from skillsmith.cli.capture import capture
from skillsmith.cli.explain import explain
from skillsmith.cli.export import export
from skillsmith.cli.i18n import i18n
from skillsmith.cli.import_ import import_
from skillsmith.cli.inspect import inspect
from skillsmith.cli.lint import lint
from skillsmith.cli.new import new
from skillsmith.cli.pack import pack
from skillsmith.cli.test import test


@click.group(
    commands=[build, lint, inspect, explain, new, import_, export, pack, i18n, capture, test],
    context_settings={"help_option_names": ["-h", "--help"]},
)
@click.version_option(__version__, prog_name="skillsmith")
def cli() -> None:
    """Build Agent Skills from YAML rules, and lint any skill for doc drift."""


def run() -> int:
    return guarded(lambda: cli.main(prog_name="skillsmith", standalone_mode=False))
