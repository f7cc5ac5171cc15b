"""What earlier versions of the files show about a stale translation."""

import os
from collections.abc import Mapping
from functools import cache
from pathlib import Path

from skillsmith.core.errors import SkillsmithError
from skillsmith.source import prose
from skillsmith.source.model import Entry
from skillsmith.source.reader import Reader
from skillsmith.source.side_files import Translation, digest, read_side_file, recorded
from skillsmith.workspace.git import git
from skillsmith.workspace.textfile import decode

_MAX_COMMITS = 30
_SAVED_TOGETHER_SECONDS = 0.05


def old_source(found: Translation) -> str | None:
    """For a whole file only the digest is recorded, so its old text is looked up in git."""
    if found.state != "stale" or not found.entry or not found.entry.source:
        return None
    if found.unit.file is None:
        return found.entry.source
    if found.entry.source == recorded(found.unit):
        return found.unit.text
    texts = (_text_at(commit, found.unit.file) for commit in _commits(found.unit.file))
    return next((text for text in texts if digest(text) == found.entry.source), None)


def is_untouched(found: Translation, lang: str) -> bool:
    """Whether a stale translation still has the text that was written for its old source.

    Without a commit of it, the only sign is that its file is older than the source's.
    """
    if not found.entry or not found.entry.source:
        return False
    file, first = Path(found.location.path), None
    for commit in _commits(found.path):
        entry = _entries_at(commit, found.path, lang).get(found.key)
        if entry is None or not prose.same(entry.source, found.entry.source):
            break
        first = (_text_at(commit, file) if found.unit.file else entry.text) or first
    if first:
        return prose.same(first, found.text)
    changed = os.path.getmtime(found.unit.location.path)
    return os.path.getmtime(file) < changed - _SAVED_TOGETHER_SECONDS


@cache
def _commits(file: Path) -> list[str]:
    """Those that changed the file, newest first."""
    return _git(file.parent, "rev-list", f"-{_MAX_COMMITS}", "HEAD", "--", file.name).split()


@cache
def _text_at(commit: str, file: Path) -> str:
    return _git(file.parent, "cat-file", "blob", f"{commit}:./{file.name}")


@cache
def _entries_at(commit: str, side_file: Path, lang: str) -> Mapping[str, Entry]:
    return read_side_file(Reader(side_file, [], _text_at(commit, side_file)), lang).entries


def _git(folder: Path, *args: str) -> str:
    try:
        return decode(os.fsencode(git(str(folder), "--literal-pathspecs", *args))).text
    except SkillsmithError:  # git is not installed, or has no such file
        return ""
