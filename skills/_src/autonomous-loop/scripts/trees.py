"""Describes a tree of files, and makes a tree match a description. Links are never followed."""

from __future__ import annotations

import hashlib
import os
import shutil
import stat
import sys
from collections.abc import Collection, Iterable, Iterator
from pathlib import Path
from typing import TypedDict

import atomic
import state
from console import InputError, word

# Putting back an old .git would drop the commits made since.
HISTORY = ".git"
# Running the tests rewrites these, which is no change to the work.
CACHES = frozenset({"__pycache__", ".pytest_cache", ".mypy_cache", ".ruff_cache", ".DS_Store"})
KINDS = {stat.S_IFREG: "file", stat.S_IFDIR: "folder", stat.S_IFLNK: "link"}


class Entry(TypedDict):
    """`content` is a file's digest or a link's target."""

    kind: str
    mode: int
    content: str


Tree = dict[str, Entry]


def protected(folder: Path, record: state.Record) -> set[Path]:
    """What no checkpoint holds and no rollback touches."""
    own = (state.RECORD, state.LOCK, state.DRIVER_LOCK, state.STORE)
    paths = {folder, *(folder / name for name in own)}
    if source := record["agreement_file"]:
        paths |= {Path(source), Path(os.path.realpath(source))}
    return paths


def file_digest(path: Path) -> str:
    hasher = hashlib.sha256()
    with open(path, "rb") as file:
        while block := file.read(1 << 20):
            hasher.update(block)
    return hasher.hexdigest()


def is_intact(stored: Path) -> bool:
    return stored.is_file() and file_digest(stored) == stored.name


def store_bytes(folder: Path, content: bytes) -> str:
    """Keep `content` in the run's store, and give its name there."""
    name = hashlib.sha256(content).hexdigest()
    (folder / state.STORE).mkdir(mode=0o700, exist_ok=True)
    atomic.write_bytes(folder / state.STORE / name, content)
    return name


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
    return _describe(root, walk(root, spared, ignored))


def scan_only(root: Path, names: Iterable[str]) -> Tree:
    """Those of `names` that exist, with the folders that lead to them."""
    wanted = {path for name in names for path in (Path(name), *Path(name).parents)}
    found = {root: root.lstat()}
    for path in (root / name for name in sorted(wanted)):
        in_folder = path.parent in found and stat.S_ISDIR(found[path.parent].st_mode)
        if in_folder and os.path.lexists(path) and stat.S_IFMT(path.lstat().st_mode) in KINDS:
            found[path] = path.lstat()
    return _describe(root, found.items())


def _describe(root: Path, found: Iterable[tuple[Path, os.stat_result]]) -> Tree:
    tree: Tree = {}
    for path, status in found:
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
        if (
            goal is None
            or goal["kind"] != entry["kind"]
            or (entry["kind"] == "link" and goal != entry)
        ):
            _remove(root / name, entry)
    if wanted:
        root.parent.mkdir(parents=True, exist_ok=True)
    for name, entry in wanted.items():
        path = root / name
        if entry["kind"] == "folder":
            path.mkdir(exist_ok=True)
        elif present.get(name) == entry:
            continue
        elif path.is_dir():
            raise InputError(word("now_a_folder", path=path))
        elif entry["kind"] == "link":
            path.symlink_to(entry["content"])
        else:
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
