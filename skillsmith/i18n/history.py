"""Recovers the text that a translation was made from."""

import subprocess
from functools import cache
from pathlib import Path

from skillsmith.source.side_files import Translation, digest
from skillsmith.workspace.textfile import decode

_MAX_COMMITS = 30
_TIMEOUT_SECONDS = 10


def old_source(found: Translation) -> str | None:
    """For a whole file only the digest is recorded, so its old text is looked up in git."""
    if found.state != "stale" or not found.entry or not found.entry.source:
        return None
    if found.unit.file is None:
        return found.entry.source
    return _committed(found.unit.file, found.entry.source)


@cache
def _committed(file: Path, wanted: str) -> str | None:
    commits = _git(file.parent, "rev-list", f"-{_MAX_COMMITS}", "HEAD", "--", file.name)
    for commit in commits.split():
        text = _git(file.parent, "cat-file", "blob", f"{commit}:./{file.name}")
        if digest(text) == wanted:
            return text
    return None


def _git(folder: Path, *args: str) -> str:
    command = ["git", "--literal-pathspecs", "-C", str(folder), *args]
    try:
        done = subprocess.run(command, capture_output=True, check=True, timeout=_TIMEOUT_SECONDS)
    except (OSError, subprocess.SubprocessError):
        return ""
    return decode(done.stdout).text
