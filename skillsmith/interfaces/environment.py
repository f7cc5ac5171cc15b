"""The environment variables that a script reads."""

import importlib
from collections.abc import Iterator
from typing import Protocol

from skillsmith.interfaces.model import EnvironmentVariable, Files
from skillsmith.interfaces.read import MAX_CHARACTERS, reader_for

__all__ = ["EnvironmentVariable", "variables_read"]

_LANGUAGES = ("python", "javascript", "shell")


class _VariableReader(Protocol):
    def reads(self, path: str, text: str, files: Files) -> Iterator[EnvironmentVariable]:
        """Every read of a variable whose name is known, in any order."""


def variables_read(path: str, files: Files) -> list[EnvironmentVariable]:
    """The first read of each variable in one Python, JavaScript or shell file.

    A name that is computed at run time is left out, and so is all of a file that does not parse.
    """
    text = (files.text(path) or "").removeprefix("\ufeff").replace("\r\n", "\n")
    language = (reader_for(path, text) or "").partition(".")[0]
    if language not in _LANGUAGES or len(text) > MAX_CHARACTERS:
        return []
    reader: _VariableReader = importlib.import_module(f"skillsmith.interfaces.{language}.variables")
    first: dict[str, EnvironmentVariable] = {}
    for found in sorted(reader.reads(path, text, files), key=lambda one: one.place):
        if found.name.isidentifier():
            first.setdefault(found.name, found)
    return list(first.values())
