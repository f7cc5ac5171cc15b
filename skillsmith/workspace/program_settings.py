"""The settings that name the outside programs which skills drive."""

from typing import Any, NamedTuple

from skillsmith.workspace.toml_tables import TableReader

KEYS = ("programs",)


class OutsideProgram(NamedTuple):
    command: str
    against: str
    hidden_flags: tuple[str, ...]


def read(reader: TableReader, data: dict[str, Any]) -> tuple[OutsideProgram, ...]:
    return tuple(
        OutsideProgram(
            reader.text(entry, "command") or "",
            reader.text(entry, "against") or "",
            reader.names(entry, "hidden-flags"),
        )
        for entry in reader.entries(data, "programs", ("command", "against"), ("hidden-flags",))
    )
