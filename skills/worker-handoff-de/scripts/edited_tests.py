"""Finds the tests that a branch deleted or edited."""

from __future__ import annotations

import posixpath
import re
from collections import Counter
from fnmatch import fnmatchcase
from pathlib import Path

import repository
from console import settings
from repository import Diff

COLOUR = re.compile(r"\x1b\[[0-9;]*m")


def _named(path: str, param: str) -> bool:
    name = posixpath.basename(path)
    return any(fnmatchcase(name, glob) for glob in settings().params[param].split())


def _is_test(path: str) -> bool:
    folders = settings().params["test_folders"].split()
    return _named(path, "test_files") or any(part in folders for part in path.split("/")[:-1])


def _hidden(old: str, new: str | None) -> bool:
    """Whether a test runner would no longer find the file."""
    if new is None:
        return True
    return not (_named(new, "test_files") if _named(old, "test_files") else _is_test(new))


def deleted(repo: Path, diff: Diff) -> list[str]:
    """Test files and single tests that are gone. One that moved to another test file is not."""
    files = sorted(
        path for path in diff.deleted if _is_test(path) and _hidden(path, diff.renamed.get(path))
    )
    gone: Counter[str] = Counter()
    # Rust keeps its tests in the source files.
    for path in sorted(diff.paths - set(files)):
        if _is_test(path) or path.endswith(".rs"):
            gone.update(_test_names(repository.content(repo, diff.start, path)))
            gone.subtract(_test_names(repository.content(repo, diff.end, path)))
    return files + sorted(+gone)


def _test_names(source: str) -> list[str]:
    patterns = [row["pattern"] for row in settings().tables["test_definition"].values()]
    return [found["name"] for one in patterns for found in re.finditer(one, source, re.MULTILINE)]


def edited(diff: Diff) -> list[str]:
    """The files through which a worker could make a failing test pass without a fix."""
    return sorted(
        path
        for path in diff.paths - diff.deleted
        if _named(path, "runner_files") or (_is_test(path) and path not in diff.added)
    )


def added(repo: Path, diff: Diff) -> list[str]:
    """The new files that a test runner loads by itself, and that can so affect other tests."""

    def is_loaded(path: str) -> bool:
        if posixpath.basename(path) == "__init__.py" and _is_test(path):
            return bool(repository.content(repo, diff.end, path).strip())
        return _named(path, "test_files")

    return sorted(filter(is_loaded, diff.added))


def names_other_test(output: str, paths: list[str]) -> bool:
    """Whether a command's output names a test file that is not among `paths`."""
    own = set(map(posixpath.basename, paths))
    names = re.findall(r"[\w.-]*\w", COLOUR.sub("", output))
    return any(_named(name, "test_files") and name not in own for name in names)
