"""Recovers the text that a translation was made from."""

import subprocess
from functools import cache
from pathlib import Path

from skillsmith.source.side_files import Translation, digest
from skillsmith.workspace.textfile import decode

_MOST_VERSIONS = 30
_PATIENCE = 10


def old_source(found: Translation) -> str | None:
    """Of a whole file only the digest is on record, so its text comes from git, or not at all."""
    if found.state != "stale" or not found.entry or not found.entry.source:
        return None
    if found.unit.file is None:
        return found.entry.source
    return _committed(found.unit.file, found.entry.source)


@cache
def _committed(file: Path, wanted: str) -> str | None:
    commits = _git(file.parent, "rev-list", f"-{_MOST_VERSIONS}", "HEAD", "--", file.name)
    for commit in commits.split():
        text = _git(file.parent, "cat-file", "blob", f"{commit}:./{file.name}")
        if digest(text) == wanted:
            return text
    return None


def _git(folder: Path, *args: str) -> str:
    command = ["git", "--literal-pathspecs", "-C", str(folder), *args]
    try:
        done = subprocess.run(command, capture_output=True, check=True, timeout=_PATIENCE)
    except (OSError, subprocess.SubprocessError):
        return ""
    return decode(done.stdout).text
