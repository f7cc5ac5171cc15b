"""The settings that declare which files must agree."""

import posixpath
import re
from typing import Any, NamedTuple

from skillsmith.workspace.toml_tables import TableReader

KEYS = ("mirrors", "version-groups")


class Agreements(NamedTuple):
    """Paths start at the folder of the settings. The first of a group is the one to follow."""

    mirrors: tuple[tuple[str, ...], ...] = ()
    version_groups: tuple[tuple[str, ...], ...] = ()


def read(reader: TableReader, data: dict[str, Any]) -> Agreements:
    def groups(key: str) -> tuple[tuple[str, ...], ...]:
        entries = reader.entries(data, key, ("paths",), ())
        return tuple(_paths(reader, key, entry) for entry in entries if "paths" in entry)

    return Agreements(*map(groups, KEYS))


def _paths(reader: TableReader, key: str, entry: dict[str, Any]) -> tuple[str, ...]:
    known = len(reader.problems)
    written = reader.names(entry, "paths")
    paths = tuple(dict.fromkeys(posixpath.normpath(path.replace("\\", "/")) for path in written))
    for path in paths:
        if re.match(r"/|[A-Za-z]:/", path):
            reader.report(path, f"{path} is absolute; give it from the folder of these settings")
    if len(reader.problems) == known and len(paths) < 2 and "*" not in "".join(paths):
        reader.report(key, f"each entry of {key} needs two or more different paths")
    return paths
