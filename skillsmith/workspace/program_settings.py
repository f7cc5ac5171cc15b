"""The settings that name the outside programs which skills drive."""

import os
import re
from collections.abc import Iterator
from pathlib import Path
from typing import Any, NamedTuple

from skillsmith.workspace.toml_tables import TableReader

KEYS = ("programs",)
_SUBCOMMANDS = r"(?:\w[\w:.-]* +)*"
_FORMS = {
    "hidden-flags": (
        rf"{_SUBCOMMANDS}--?\w[\w.-]*(?: +[^\s-]\S*)?",
        'a flag, such as "--debug", "--level N" or "pr list --debug"',
    ),
    "hidden-commands": (rf"{_SUBCOMMANDS}\w[\w:.-]*", 'a subcommand, such as "pr sync"'),
}


class OutsideProgram(NamedTuple):
    command: str
    against: str
    """Relative to the settings file."""
    hidden_flags: tuple[str, ...] = ()
    hidden_commands: tuple[str, ...] = ()

    def file(self, settings: Path | None) -> str:
        return os.path.abspath(os.path.join(os.path.dirname(settings or ""), self.against))


def read(reader: TableReader, data: dict[str, Any]) -> tuple[OutsideProgram, ...]:
    entries = reader.entries(data, "programs", ("command", "against"), tuple(_FORMS))
    found = tuple(
        OutsideProgram(
            " ".join(_filled(reader, entry, "command").split()),
            _filled(reader, entry, "against"),
            tuple(_hidden(reader, entry, "hidden-flags")),
            tuple(_hidden(reader, entry, "hidden-commands")),
        )
        for entry in entries
    )
    commands = [program.command for program in found if program.command]
    for command in {one for one in commands if commands.count(one) > 1}:
        reader.report(command, f"programs has two entries for {command}; keep one")
    return found


def _filled(reader: TableReader, entry: dict[str, Any], key: str) -> str:
    if (value := reader.text(entry, key)) is not None and not value.strip():
        reader.report(key, f"{key} must not be empty")
    return value or ""


def _hidden(reader: TableReader, entry: dict[str, Any], key: str) -> Iterator[str]:
    form, wanted = _FORMS[key]
    for written in reader.names(entry, key):
        if re.fullmatch(form, written.strip()):
            yield written
        else:
            reader.report(key, f'"{written}" in {key} must be {wanted}')
