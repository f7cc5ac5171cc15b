"""What the imitations of argparse, click and typer have in common."""

from __future__ import annotations

from skillsmith.interfaces.model import Command
from skillsmith.interfaces.python.values import Argv, Call, Model, strings


class Parser(Model):
    kind = ""
    attached = False
    """Serves as a subcommand or a parent of another parser."""

    def command(self) -> Command:
        raise NotImplementedError

    def parse(self, given: object, call: Call, *, final: bool = True) -> None:
        """Note that this parser is run on `given`, which is None for the command line itself."""
        if isinstance(given, list | tuple) and (given == [] or strings(given) is not None):
            return
        if given is not None and given != Argv(1):
            call.trace.changes_argv = True
        call.trace.parse_with(self, final=final)
