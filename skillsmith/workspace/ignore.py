"""Gitignore-style patterns."""

import os
import re
from collections.abc import Iterable, Sequence
from fnmatch import fnmatchcase
from functools import cache, lru_cache

from skillsmith.core.patterns import pattern
from skillsmith.workspace.settings import up_to_repository
from skillsmith.workspace.textfile import Unreadable, decode, read_bytes

_END = "\ue000"
_TRAILING_SPACES = pattern(r"(\\ )? *$")
_INTRICATE = pattern(r"\*\*|[\[\\\s]")
_CLASSES = {
    "alnum": "a-zA-Z0-9",
    "alpha": "a-zA-Z",
    "blank": " \t",
    "digit": "0-9",
    "lower": "a-z",
    "space": " \t\n\r",
    "upper": "A-Z",
    "xdigit": "0-9a-fA-F",
}


class Patterns:
    """Patterns of a settings file, which apply below `base`. A folder covers its contents."""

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


class Gitignore:
    """One .gitignore as git reads it: a line matches a path itself, never what lies below it."""

    def __init__(self, base: str, text: str) -> None:
        self._prefix = os.path.join(base, "")
        lines = (_TRAILING_SPACES.sub(r"\1", line) for line in reversed(text.split("\n")))
        self._lines = [
            (_plain_part(line), line) for line in lines if line.strip("/!") and line[0] != "#"
        ]

    def verdict(self, path: str, is_folder: bool) -> bool | None:
        """True if the path is matched, False if a `!` pattern takes it back, else None."""
        if not path.startswith(self._prefix):
            return None
        relative = path[len(self._prefix) :].replace(os.sep, "/")
        for plain, line in self._lines:
            applies = plain in relative and (is_folder or not line.endswith("/"))
            if applies and _matches(line, relative):
                return not line.startswith("!")
        return None


def _matches(line: str, relative: str) -> bool:
    """A line that has only names, `*` and `?` needs no pathspec, which is slow to import."""
    name = line.removeprefix("!").removesuffix("/")
    if _INTRICATE.search(name):
        regex = _whole_path(line) if _could_match(line, relative) else None
        return bool(regex and regex.search(relative + _END))
    wanted, steps = name.removeprefix("/").split("/"), relative.split("/")
    steps = steps if "/" in name else steps[-1:]
    return len(steps) == len(wanted) and all(map(fnmatchcase, steps, wanted))


@cache
def _whole_path(line: str) -> re.Pattern[str] | None:
    """pathspec also matches everything below a match, unless both end in a mark."""
    line = re.sub(r"\[:(\w+):\]", lambda name: _CLASSES.get(name[1], ""), line.removesuffix("/"))
    return _compiled(f"{line}/*{_END}" if line.endswith("/**") else line + _END)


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
def parse_gitignore(folder: str, data: bytes) -> Gitignore:
    return Gitignore(folder, decode(data).text)


def read_gitignore(folder: str) -> tuple[Gitignore, ...]:
    try:
        return (parse_gitignore(folder, read_bytes(os.path.join(folder, ".gitignore"))),)
    except Unreadable:
        return ()


def inherited(folder: str) -> tuple[Gitignore, ...]:
    """The ignore files above a folder, nearest first; none, if they ignore the folder itself."""
    _, *above = up_to_repository(folder)
    found = tuple(patterns for outer in above for patterns in read_gitignore(outer))
    return () if lies_in_ignored(found, folder, True) else found


def is_ignored(layers: Iterable[Gitignore], path: str, is_folder: bool) -> bool:
    """For a walk that has already left out the ignored folders above the path."""
    verdicts = (layer.verdict(path, is_folder) for layer in layers)
    return next((verdict for verdict in verdicts if verdict is not None), False)


def lies_in_ignored(layers: Sequence[Gitignore], path: str, is_folder: bool) -> bool:
    """No pattern takes back what lies in an ignored folder."""
    while layers and path != os.path.dirname(path):
        if is_ignored(layers, path, is_folder):
            return True
        path, is_folder = os.path.dirname(path), True
    return False


def ignored_among(folder: str, names: Iterable[str]) -> list[str]:
    """Those of a folder's files that its own ignore file, or one above it, matches."""
    layers = read_gitignore(folder) + inherited(folder)
    paths = {name: os.path.normpath(os.path.join(folder, name)) for name in names}
    return [name for name, path in paths.items() if lies_in_ignored(layers, path, False)]
