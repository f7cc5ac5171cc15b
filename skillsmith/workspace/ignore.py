"""Gitignore-style patterns."""

import os
import re
from collections.abc import Iterable
from fnmatch import fnmatchcase
from functools import cache, lru_cache

from skillsmith.workspace.settings import up_to_repository
from skillsmith.workspace.textfile import Unreadable, decode, read_bytes


class Patterns:
    """Patterns that apply below `base`."""

    def __init__(self, base: str, lines: Iterable[str]) -> None:
        self._prefix = os.path.join(base, "")
        written = [line for line in lines if line.strip() and not line.startswith("#")]
        self._lines = [(_plain_part(line), line) for line in reversed(written)]

    def verdict(self, path: str, is_folder: bool = False) -> bool | None:
        """True if the path is matched, False if a `!` pattern takes it back, else None."""
        if not path.startswith(self._prefix):
            return None
        relative = path[len(self._prefix) :].replace(os.sep, "/") + "/" * is_folder
        for plain, line in self._lines:
            could_match = plain in relative and _could_match(line, relative)
            if could_match and (regex := _compiled(line)) and regex.search(relative):
                return not line.startswith("!")
        return None


def _plain_part(line: str) -> str:
    """Text that every match must hold. Most patterns never get further, nor need pathspec."""
    return max(re.split(r"\[.*\]|[*?/\\!\s]", line), key=len)


def _could_match(line: str, relative: str) -> bool:
    """A pattern for one plain name must match some name in the path."""
    name = line.strip().lstrip("!").rstrip("/")
    is_plain = not any(sign in name for sign in "/\\^:")
    return not is_plain or any(fnmatchcase(part, name) for part in relative.split("/"))


@cache
def _compiled(line: str) -> re.Pattern[str] | None:
    from pathspec import GitIgnoreSpec

    try:
        return next((found.regex for found in GitIgnoreSpec.from_lines([line]).patterns), None)
    except (ValueError, re.error):  # git passes over a bad pattern too
        return None


@lru_cache(maxsize=256)
def parse_gitignore(folder: str, data: bytes) -> Patterns:
    return Patterns(folder, decode(data).text.split("\n"))


def read_gitignore(folder: str) -> tuple[Patterns, ...]:
    try:
        return (parse_gitignore(folder, read_bytes(os.path.join(folder, ".gitignore"))),)
    except Unreadable:
        return ()


def inherited(folder: str) -> tuple[Patterns, ...]:
    """The ignore files above a folder, nearest first; none, if they ignore the folder itself."""
    _, *above = up_to_repository(folder)
    found = tuple(patterns for outer in above for patterns in read_gitignore(outer))
    return () if is_ignored(found, folder, True) else found


def is_ignored(layers: Iterable[Patterns], path: str, is_folder: bool) -> bool:
    verdicts = (layer.verdict(path, is_folder) for layer in layers)
    return next((verdict for verdict in verdicts if verdict is not None), False)


def ignored_among(folder: str, names: Iterable[str]) -> list[str]:
    """Those of a folder's files that its own ignore file, or one above it, matches."""
    layers = read_gitignore(folder) + inherited(folder)
    return [name for name in names if is_ignored(layers, os.path.join(folder, name), False)]
