"""The settings that all the sources of a project share."""

import math
import re
from collections.abc import Mapping
from typing import Any, NamedTuple

from skillsmith.workspace.toml_tables import TableReader

KEYS = ("version", "params", "versioned")


class BuildSettings(NamedTuple):
    version: str | None = None
    params: Mapping[str, Any] = {}
    versioned: tuple[str, ...] = ()
    """Hand-written JSON manifests in which `build` sets the version."""


def read(reader: TableReader, data: dict[str, Any]) -> BuildSettings:
    params = reader.table(data.get("params", {}), "params", None)
    for name, value in params.items():
        is_finite = not isinstance(value, float) or math.isfinite(value)
        if not re.fullmatch(r"[A-Za-z_]\w*", name, re.A):
            reader.report(name, f"'{name}' cannot name a param; use ASCII letters, digits and _")
        elif not isinstance(value, str | int | float) or not is_finite:
            reader.report(name, f"the param {name} must be a string, a number, true or false")
        elif name == "version" and "version" in data:
            reader.report(name, "version is set twice, here and under [params]; keep this one")
    version, versioned = reader.text(data, "version"), reader.names(data, "versioned")
    if versioned and "version" not in data:
        reader.report("versioned", 'versioned needs a version to set, such as version = "1.0.0"')
    return BuildSettings(version, params, versioned)
