"""Watches sources for changes. Polling needs no library, and also works on network drives."""

import os
import time
from collections.abc import Iterator
from pathlib import Path

from skillsmith.build.locales import OWN_FOLDER
from skillsmith.build.run import locate
from skillsmith.source.files import is_scratch
from skillsmith.workspace.editor_files import is_editor_file

_INTERVAL = 0.2
_DEBOUNCE = 0.05

_Snapshot = dict[str, tuple[int, ...]]


def saves(*, bundled: bool) -> Iterator[None]:
    """Yields at once, and then after each change to anything that a build reads."""
    root, sources = locate(".", bundled)
    names = ("skillsmith.toml", "pyproject.toml")
    settings = [folder / name for folder in (root, *root.parents) for name in names]
    folders = [sources, root / OWN_FOLDER]
    seen = _snapshot(folders, settings)
    while True:
        yield
        while (now := _snapshot(folders, settings)) == seen:
            time.sleep(_INTERVAL)
        # Editors save in several steps, and git writes many files.
        while now != seen:
            time.sleep(_DEBOUNCE)
            seen, now = now, _snapshot(folders, settings)


def _snapshot(folders: list[Path], files: list[Path]) -> _Snapshot:
    paths = list(map(str, files))
    linked = [path for start in folders for path in start.glob("*") if path.is_symlink()]
    for start in (*folders, *linked):
        for folder, inner, names in os.walk(start):
            inner[:] = [name for name in inner if not is_editor_file(name)]
            saved = (name for name in names if not is_editor_file(name) and not is_scratch(name))
            paths += [os.path.join(folder, name) for name in saved]
    return {path: _state(path) for path in paths}


def _state(path: str) -> tuple[int, ...]:
    try:
        status = os.stat(path)
    except OSError:
        return ()
    return status.st_mtime_ns, status.st_ctime_ns, status.st_size, status.st_ino
