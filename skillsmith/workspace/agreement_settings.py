"""The settings that declare which files must agree."""

from typing import Any, NamedTuple

from skillsmith.workspace.toml_tables import TableReader

KEYS = ("mirrors", "version-groups")


class Agreements(NamedTuple):
    mirrors: tuple[tuple[str, ...], ...] = ()
    version_groups: tuple[tuple[str, ...], ...] = ()


def read(reader: TableReader, data: dict[str, Any]) -> Agreements:
    def groups(key: str) -> tuple[tuple[str, ...], ...]:
        return tuple(
            reader.names(one, "paths") for one in reader.entries(data, key, ("paths",), ())
        )

    return Agreements(*map(groups, KEYS))
