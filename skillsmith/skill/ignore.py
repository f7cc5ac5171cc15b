"""Gitignore-style patterns."""

import os
import re
from collections.abc import Iterable
from contextlib import suppress
from typing import Any

from skillsmith.textfile import Unreadable, decode, read_bytes


class Patterns:
    """Patterns that apply below `base`."""

    def __init__(self, base: str, lines: Iterable[str]) -> None:
        from pathspec import GitIgnoreSpec

        self._prefix = os.path.join(base, "")
        patterns: list[Any] = []
        for line in lines:
            with suppress(ValueError, re.error):  # git passes over a bad pattern too
                patterns += GitIgnoreSpec.from_lines([line]).patterns
        self._rules = [(p.regex, p.include) for p in reversed(patterns) if p.regex]

    def verdict(self, path: str, is_folder: bool = False) -> bool | None:
        """True if the path is matched, False if a `!` pattern takes it back, else None."""
        if not path.startswith(self._prefix):
            return None
        relative = path[len(self._prefix) :].replace(os.sep, "/") + "/" * is_folder
        return next((include for regex, include in self._rules if regex.search(relative)), None)


def read_gitignore(folder: str) -> tuple[Patterns, ...]:
    try:
        text = decode(read_bytes(os.path.join(folder, ".gitignore"))).text
    except Unreadable:
        return ()
    return (Patterns(folder, text.split("\n")),)


def inherited(folder: str) -> tuple[Patterns, ...]:
    """The ignore files above a folder, nearest first; none, if they ignore the folder itself."""
    found: tuple[Patterns, ...] = ()
    current = folder
    while not os.path.exists(os.path.join(current, ".git")) and current != os.path.dirname(current):
        current = os.path.dirname(current)
        found += read_gitignore(current)
    return () if is_ignored(found, folder, True) else found


def is_ignored(layers: Iterable[Patterns], path: str, is_folder: bool) -> bool:
    verdicts = (layer.verdict(path, is_folder) for layer in layers)
    return next((verdict for verdict in verdicts if verdict is not None), False)
