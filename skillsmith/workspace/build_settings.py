"""The settings that all the sources of a project share."""

from collections.abc import Mapping
from typing import Any, NamedTuple

from skillsmith.workspace.toml_tables import TableReader

KEYS = ("version", "params")


class BuildSettings(NamedTuple):
    version: str | None = None
    params: Mapping[str, Any] = {}


def read(reader: TableReader, data: dict[str, Any]) -> BuildSettings:
    params = reader.table(data.get("params", {}), "params", None)
    return BuildSettings(reader.text(data, "version"), params)
