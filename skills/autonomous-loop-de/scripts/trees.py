"""Describes a tree of files, and makes a tree match a description. Links are never followed."""

from __future__ import annotations

import hashlib
import os
import shutil
import stat
import sys
from collections.abc import Collection, Iterator
from pathlib import Path
from typing import TypedDict

import atomic
import state
from console import InputError

# Putting back an old .git would drop the commits made since.
HISTORY = ".git"
KINDS = {stat.S_IFREG: "file", stat.S_IFDIR: "folder", stat.S_IFLNK: "link"}


class Entry(TypedDict):
    """`content` is a file's digest or a link's target."""

    kind: str
    mode: int
    content: str


Tree = dict[str, Entry]


def protected(folder: Path, record: state.Record) -> set[Path]:
    """What no checkpoint holds and no rollback touches."""
    paths = {folder, folder / state.RECORD, folder / state.LOCK, folder / state.STORE}
    if source := record["agreement_file"]:
        paths |= {Path(source), Path(os.path.realpath(source))}
    return paths


def file_digest(path: Path) -> str:
    hasher = hashlib.sha256()
    with open(path, "rb") as file:
        while block := file.read(1 << 20):
            hasher.update(block)
    return hasher.hexdigest()


def walk(
    root: Path, spared: Collection[Path], ignored: Collection[str] = ()
) -> Iterator[tuple[Path, os.stat_result]]:
    """Files, folders and links, each folder before its contents. Pipes and sockets are skipped."""
    pending = [root] if os.path.lexists(root) else []
    while pending:
        path = pending.pop()
        status = path.lstat()
        if stat.S_IFMT(status.st_mode) in KINDS:
            yield path, status
        if stat.S_ISDIR(status.st_mode):
            pending += [
                child
                for child in sorted(path.iterdir(), reverse=True)
                if child not in spared and child.name != HISTORY and child.name not in ignored
            ]


def scan(root: Path, spared: Collection[Path], ignored: Collection[str] = ()) -> Tree:
    tree: Tree = {}
    for path, status in walk(root, spared, ignored):
        kind = KINDS[stat.S_IFMT(status.st_mode)]
        entry: Entry = {"kind": kind, "mode": stat.S_IMODE(status.st_mode), "content": ""}
        if kind == "file":
            entry["content"] = file_digest(path)
        elif kind == "link":
            entry["mode"], entry["content"] = 0, os.readlink(path)
        tree[path.relative_to(root).as_posix()] = entry
    return tree


def copy(source: Path, target: Path) -> None:
    with open(source, "rb") as original, atomic.replacing(target) as file:
        shutil.copyfileobj(original, file)


def restore(root: Path, wanted: Tree, present: Tree, store: Path) -> None:
    """Turn `present` into `wanted`. Nothing outside `present` is removed."""
    _set_folder_modes(root, present, stat.S_IRWXU)
    for name, entry in reversed(present.items()):
        goal = wanted.get(name)
        if goal is None or goal["kind"] != entry["kind"] or entry["kind"] == "link":
            _remove(root / name, entry)
    if wanted:
        root.parent.mkdir(parents=True, exist_ok=True)
    for name, entry in wanted.items():
        path = root / name
        if entry["kind"] == "folder":
            path.mkdir(exist_ok=True)
        elif entry["kind"] == "link":
            path.symlink_to(entry["content"])
        elif present.get(name) != entry:
            if path.is_dir():
                raise InputError(f"{path} is now a folder with files to keep; move it and retry")
            _allow_replacing(path)
            copy(store / entry["content"], path)
            path.chmod(entry["mode"])
    _set_folder_modes(root, wanted, 0)


def _remove(path: Path, entry: Entry) -> None:
    if entry["kind"] != "folder":
        _allow_replacing(path)
        path.unlink()
    elif not any(path.iterdir()):
        path.rmdir()


def _allow_replacing(path: Path) -> None:
    if sys.platform == "win32" and path.is_file() and not path.is_symlink():
        path.chmod(stat.S_IWRITE)


def _set_folder_modes(root: Path, tree: Tree, extra: int) -> None:
    for name, entry in reversed(tree.items()):
        path, mode = root / name, entry["mode"] | extra
        if entry["kind"] == "folder" and stat.S_IMODE(path.stat().st_mode) != mode:
            path.chmod(mode)
