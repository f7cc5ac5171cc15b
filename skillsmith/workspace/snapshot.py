"""A commit's files in a temporary folder, and how the work tree differs from them.

The blobs are written as they are stored. A checkout would run the repository's filters and hooks.
"""

import os
import posixpath
import shutil
import tempfile
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path
from typing import NamedTuple

from skillsmith.core.errors import SkillsmithError
from skillsmith.workspace.git import base_commit, git, start_git
from skillsmith.workspace.textfile import MAX_BYTES, Unreadable, read_bytes

_SYMLINK, _EXECUTABLE, _SUBMODULE = "120000", "100755", "160000"


class _Entry(NamedTuple):
    mode: str
    blob: str
    size: int


@dataclass(frozen=True)
class Snapshot:
    """Names are relative to either root, and written with `/`."""

    ref: str
    root: str
    past_root: str
    blobs: Mapping[str, str]
    """The commit's regular files, each with git's digest of its content."""
    present: frozenset[str]
    """The work tree's files, tracked or new, without those that git ignores."""
    edited: frozenset[str]
    """By their names in the commit. Other line endings alone are no edit."""
    moved: Mapping[str, str]
    """The new name of each file that was moved."""

    def past(self, path: str) -> str:
        """The same place in the commit's folder, for an absolute path of the work tree."""
        return os.path.normpath(os.path.join(self.past_root, os.path.relpath(path, self.root)))

    def present_name(self, name: str) -> str | None:
        return name if name in self.present else self.moved.get(name)


@contextmanager
def snapshot(root: str, ref: str) -> Iterator[Snapshot]:
    entries = _entries(root, base_commit(root, ref))
    present, sparse = _present(root)
    entries = {name: entry for name, entry in entries.items() if name not in sparse}
    with tempfile.TemporaryDirectory(prefix="skillsmith-") as temporary:
        scratch = os.path.realpath(temporary)
        # A skill at the repository's root takes its name from the folder.
        past_root = os.path.join(scratch, "commit", os.path.basename(root))
        os.makedirs(os.path.join(past_root, ".git"))
        _write(root, past_root, entries, ref)
        files = [
            name for name, entry in entries.items() if entry.mode not in (_SYMLINK, _SUBMODULE)
        ]
        gone = [name for name in files if name not in present]
        moved = _moves(scratch, past_root, gone, root, sorted(present - entries.keys()))
        now = {name: name for name in files if name in present} | moved
        edited = (old for old in now if _text(past_root, old) != _text(root, now[old]))
        blobs = {name: entries[name].blob for name in files}
        yield Snapshot(ref, root, past_root, blobs, present, frozenset(edited), moved)


def _entries(root: str, commit: str) -> dict[str, _Entry]:
    entries = {}
    for row in git(root, "ls-tree", "-rlz", commit).split("\0")[:-1]:
        head, _, name = row.partition("\t")
        mode, _, blob, size = head.split()
        # git refuses to check these out, since they would lead out of the folder.
        if {"", "..", ".git"}.isdisjoint(name.lower().replace("\\", "/").split("/")):
            entries[name] = _Entry(mode, blob, int(size) if size.isdigit() else 0)
    return entries


def _present(root: str) -> tuple[frozenset[str], set[str]]:
    """The files of the work tree, and those that a sparse checkout leaves out."""
    listing = git(root, "ls-files", "-tz", "--cached", "--others", "--exclude-standard")
    rows = [(row[0], row[2:]) for row in listing.split("\0")[:-1]]
    present = frozenset(name for _, name in rows if os.path.lexists(os.path.join(root, name)))
    return present, {name for tag, name in rows if tag == "S" and name not in present}


def _write(root: str, past_root: str, entries: Mapping[str, _Entry], ref: str) -> None:
    blobs = {name: entry for name, entry in entries.items() if entry.mode != _SUBMODULE}
    links = {}
    for name, data in _contents(root, blobs, ref):
        path = Path(past_root, name)
        path.parent.mkdir(parents=True, exist_ok=True)
        # Where the work tree has a link's text in place of the link, so does the copy.
        is_text = os.path.isfile(now := os.path.join(root, name)) and not os.path.islink(now)
        if blobs[name].mode == _SYMLINK and not (is_text and _text(root, name) == data):
            links[path] = os.fsdecode(data)
            continue
        with path.open("wb") as file:
            file.write(data)
            file.truncate(max(blobs[name].size, len(data)))
        path.chmod(0o755 if blobs[name].mode == _EXECUTABLE else 0o644)
    for name in entries.keys() - blobs.keys():
        if os.path.isdir(inner := os.path.join(root, name)):
            shutil.copytree(inner, os.path.join(past_root, name), symlinks=True, dirs_exist_ok=True)
    # Last, so that nothing is written through one.
    for path, target in links.items():
        if not os.path.lexists(path):
            try:
                path.symlink_to(target)
            except OSError:
                path.write_bytes(os.fsencode(target))


def _contents(root: str, entries: Mapping[str, _Entry], ref: str) -> Iterator[tuple[str, bytes]]:
    """A file that is too large for any rule to read comes without its content."""
    small = {name: entry for name, entry in entries.items() if entry.size <= MAX_BYTES}
    yield from ((name, b"") for name in entries.keys() - small.keys())
    with tempfile.TemporaryFile() as requests:
        requests.write("".join(f"{entry.blob}\n" for entry in small.values()).encode())
        requests.seek(0)
        with start_git(root, "cat-file", "--batch", stdin=requests) as process:
            assert process.stdout
            for name in small:
                if not (size := process.stdout.readline().rpartition(b" ")[2].strip()).isdigit():
                    yield name, _unchanged(root, name, small[name].blob, ref)
                else:
                    yield name, process.stdout.read(int(size) + 1)[:-1]


def _unchanged(root: str, name: str, blob: str, ref: str) -> bytes:
    """The content of a blob that a partial clone left out, if the file has not changed since."""
    if blob not in git(root, "--literal-pathspecs", "ls-files", "--stage", "--", name):
        advice = "clone it without --filter"
        raise SkillsmithError(f"--since: this clone lacks {name} of {ref}; {advice}")
    return _text(root, name) or b""


def _text(root: str, name: str) -> bytes | None:
    try:
        return read_bytes(os.path.join(root, name)).replace(b"\r\n", b"\n")
    except Unreadable:
        return None


def _moves(
    scratch: str, past_root: str, gone: list[str], root: str, added: list[str]
) -> dict[str, str]:
    """git compares two plain folders here, so that a move counts before it is staged."""
    if not (gone and added):
        return {}
    for side, source, names in (("a", past_root, gone), ("b", root, added)):
        os.mkdir(os.path.join(scratch, side))
        for name in names:
            if data := _text(source, name):
                Path(scratch, side, name).parent.mkdir(parents=True, exist_ok=True)
                Path(scratch, side, name).write_bytes(data)
    options = ("--no-index", "--no-ext-diff", "--no-textconv", "-M", "-l0", "--diff-filter=R")
    fields = git(scratch, "diff", *options, "--name-status", "-z", "a", "b").split("\0")
    moved = {old[2:]: new[2:] for old, new in zip(fields[1::3], fields[2::3], strict=True)}
    return _with_their_folders(moved, gone, set(added))


def _with_their_folders(moved: dict[str, str], gone: list[str], added: set[str]) -> dict[str, str]:
    """A file that was rewritten, or that is like others, still moves with its folder."""
    folders = moved_folders(moved)
    followed = {}
    for name in gone:
        for folder in map(str, Path(name).parents):
            folder = folder.replace(os.sep, "/")
            if folder in folders and (new := folders[folder] + name[len(folder) :]) in added:
                followed[name] = new
                break
    taken = set(followed.values())
    return {old: new for old, new in moved.items() if new not in taken} | followed


def moved_folders(moved: Mapping[str, str]) -> dict[str, str]:
    """Where the folders went, as far as the moves of their files agree."""
    places: dict[str, set[str]] = {}
    for old, new in moved.items():
        while posixpath.basename(old) == posixpath.basename(new) and "/" in old and "/" in new:
            old, new = posixpath.dirname(old), posixpath.dirname(new)
            places.setdefault(old, set()).add(new)
    return {old: min(new) for old, new in places.items() if len(new) == 1}
