"""Find the files and packages behind a program's imports."""

from __future__ import annotations

import posixpath
from typing import NamedTuple

from skillsmith.core.patterns import pattern
from skillsmith.interfaces.model import Files

_IMPORT = pattern(r"""(?:from|import|require)[ (]{0,3}["']([^"'\n]{1,200})["']""")
_SUFFIXES = ("", ".js", ".ts", ".mjs", ".cjs", "/index.js", "/index.ts")
_MAX_MODULES = 100


class Closure(NamedTuple):
    texts: dict[str, str]
    """The program's own files, but for the first."""
    packages: set[str]
    whole: bool
    """False when a file is missing, or there are too many to read."""


def imported_names(text: str) -> list[str]:
    return _IMPORT.findall(text)


def closure(path: str, text: str, files: Files) -> Closure:
    texts: dict[str, str] = {}
    packages: set[str] = set()
    pending = [(path, name) for name in imported_names(text)]
    while pending and len(texts) < _MAX_MODULES:
        importer, name = pending.pop()
        if not name.startswith("."):
            packages.add(name)
            continue
        stem = posixpath.normpath(posixpath.join(posixpath.dirname(importer), name))
        options = (*(stem + suffix for suffix in _SUFFIXES), stem.removesuffix(".js") + ".ts")
        found = next((one for one in options if files.text(one) is not None), None)
        if found is None:
            return Closure(texts, packages, whole=False)
        if found != path and found not in texts and not found.endswith(".json"):
            texts[found] = files.text(found) or ""
            pending += [(found, inner) for inner in imported_names(texts[found])]
    return Closure(texts, packages, whole=not pending)
