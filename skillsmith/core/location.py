"""Places in files. Lines and columns count characters from 1."""

import os
from pathlib import Path
from typing import NamedTuple


class Location(NamedTuple):
    path: str
    line: int = 1
    column: int = 1
    length: int = 0

    def __str__(self) -> str:
        return f"{display_path(self.path)}:{self.line}:{self.column}"


def locate(path: str, text: str, offset: int, length: int = 0) -> Location:
    line = text.count("\n", 0, offset) + 1
    return Location(path, line, offset - text.rfind("\n", 0, offset), length)


def display_path(path: str | Path) -> str:
    """The path as a user sees it: relative to the working directory, with forward slashes."""
    here = os.getcwd()
    below = str(path).removeprefix(here + os.sep)
    if below == str(path):
        return relative_path(path, here)
    return os.path.normpath(below).replace(os.sep, "/")


def relative_path(path: str | Path, start: str | Path) -> str:
    """With forward slashes. A path on another Windows drive stays absolute."""
    try:
        return os.path.relpath(path, start).replace(os.sep, "/")
    except ValueError:
        return str(path).replace(os.sep, "/")
