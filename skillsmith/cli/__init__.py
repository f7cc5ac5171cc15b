"""The command line. This package is the only user of click; commands import their work late."""

import importlib

import click

from skillsmith import __version__
from skillsmith.cli.boundary import guarded

_COMMANDS = "build capture explain export i18n import inspect lint new pack test".split()


class _Commands(click.Group):
    """Loads only the command that is asked for. Each has a module and a function of its name."""

    def list_commands(self, ctx: click.Context) -> list[str]:
        return _COMMANDS

    def get_command(self, ctx: click.Context, cmd_name: str) -> click.Command | None:
        # click suggests a name from among the loaded commands.
        for name in [cmd_name] if cmd_name in _COMMANDS else _COMMANDS:
            own = "import_" if name == "import" else name
            self.add_command(getattr(importlib.import_module(f"{__name__}.{own}"), own), name)
        return super().get_command(ctx, cmd_name)


@click.group(cls=_Commands, context_settings={"help_option_names": ["-h", "--help"]})
@click.version_option(__version__, prog_name="skillsmith")
def cli() -> None:
    """Build Agent Skills from YAML rules, and lint any skill for doc drift."""


def run() -> int:
    return guarded(lambda: cli.main(prog_name="skillsmith", standalone_mode=False))
