"""The versioned JSON files in which a job records what it wrote."""

import json
from collections.abc import Callable
from pathlib import Path
from typing import Any, TypeVar

from skillsmith.core.errors import SkillsmithError
from skillsmith.core.location import display_path
from skillsmith.workspace.textfile import read_text

_Decoded = TypeVar("_Decoded")

_MAX_BYTES = 256 * 2**20


def read_stored(
    path: Path, version: int, decode: Callable[[Any], _Decoded], advice: str
) -> _Decoded:
    """`decode` need not check the data's shape. `advice` says how to repair a damaged file."""
    shown = display_path(path)
    try:
        data = json.loads(read_text(path, _MAX_BYTES))
        found = data["version"]
        if isinstance(found, int) and found > version:
            fault = f"{shown} has version {found}, and this skillsmith reads version {version}"
            raise SkillsmithError(f"{fault}; upgrade skillsmith")
        if found != version:
            raise ValueError(f"{found!r} is no version")
        return decode(data)
    except (ValueError, KeyError, TypeError, AttributeError, RecursionError) as error:
        cause = f"it lacks the key {error}" if isinstance(error, KeyError) else error
        raise SkillsmithError(f"{shown} is damaged ({cause}); {advice}") from None


def inner_path(path: str) -> str:
    """Reject a path that leaves its folder, since the recorded files may be deleted."""
    for name in path.split("/"):
        plain_name(name)
    return path


def plain_name(name: str) -> str:
    if name in ("", ".", "..") or "\0" in name or Path(name).name != name:
        raise ValueError(f"{name!r} is no plain file name")
    return name
