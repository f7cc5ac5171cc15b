"""Adds what the settings say about a program to what its help shows."""

from collections.abc import Iterable
from dataclasses import replace

from skillsmith.interfaces.model import Command, Interface, Option
from skillsmith.workspace.program_settings import OutsideProgram


def with_hidden(interface: Interface | None, entries: Iterable[OutsideProgram]) -> Interface | None:
    if interface is None or (root := interface.root) is None:
        return interface
    for entry in entries:
        for written in (*entry.hidden_commands, *entry.hidden_flags):
            root = _with(root, written.split())
    return replace(interface, root=root)


def _with(command: Command, words: list[str]) -> Command:
    """The words lead to a subcommand, which then accepts anything, or to a flag."""
    if not words:
        return command
    if words[0].startswith("-"):
        takes = int(len(words) > 1)
        flag = Option((words[0],), command.place, takes, takes, hidden=True, inherited=True)
        return replace(command, options=(*command.options, replace(flag, counted=bool(takes))))
    named = (sub for sub in command.subcommands if words[0] in (sub.name, *sub.aliases))
    found = next(named, None) or Command(words[0], command.place, hidden=True).opened()
    others = (sub for sub in command.subcommands if sub is not found)
    return replace(command, subcommands=(*others, _with(found, words[1:])))
