"""Brings the output folder up to date, touching only what an earlier `pack` wrote there."""

import hashlib
import json
import os
from collections.abc import Collection, Mapping
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

from skillsmith.build.stored import inner_path, read_stored
from skillsmith.core.errors import Refusal
from skillsmith.core.location import display_path
from skillsmith.core.suggest import listed
from skillsmith.jobs.packing.package import ARCHIVES, FOLDERS, IndexEntry, Package, indexes
from skillsmith.workspace import atomic
from skillsmith.workspace.contents import Content

RECORD = ".skillsmith-pack.json"
_VERSION = 1


@dataclass(frozen=True)
class _Packed:
    skills: Mapping[str, IndexEntry] = field(default_factory=dict)
    files: Mapping[str, list[str]] = field(default_factory=dict)
    """The digests that each of our files may have: two, while it is being replaced."""


def publish(
    out: Path, packages: Mapping[str, Package], present: Collection[str] | None, origin: str | None
) -> list[str]:
    """Skills packed earlier stay, unless they came from `origin` and `present` lacks them.

    `origin` is the folder of `--from`, relative to `out`. Returns notices.
    """
    old = _Packed()
    if os.path.lexists(out / RECORD):
        old = read_stored(out / RECORD, _VERSION, _decode, "pack into an empty folder")
    kept = {
        name: entry
        for name, entry in old.skills.items()
        if name not in packages
        and (present is None or name in present or entry.get("from") != origin)
    }
    mark = {"from": origin} if origin else {}
    skills = kept | {name: {**package.entry, **mark} for name, package in packages.items()}
    wanted = {path: file for package in packages.values() for path, file in package.files.items()}
    wanted |= indexes(skills.values())
    staying = {path: digests for path, digests in old.files.items() if _owner(path) in kept}
    gone = [path for path in old.files if path not in wanted and path not in staying]
    removable = [path for path in gone if _is_ours(out, path, old.files[path])]
    digests = {path: [_digest(file.data)] for path, file in wanted.items()}
    either = {path: sorted({*old.files.get(path, []), *digests[path]}) for path in wanted}
    if blocked := [path for path in wanted if _is_blocked(out, path, either[path], removable)]:
        names = listed(display_path(out / path) for path in blocked)
        advice = "move it away, or choose another --out. Nothing was written."
        fault = f"a file that pack did not write, or an edit, is in the way of {names}"
        raise Refusal(f"{fault}; {advice}")
    _write(out, _Packed(old.skills, {**old.files, **either}))
    for path in removable:
        _remove(out, path)
    for path, file in wanted.items():
        _put(out / path, file)
    _write(out, _Packed(skills, staying | digests))
    edited = [path for path in gone if path not in removable and (out / path).is_file()]
    removed = [name for name in old.skills if name not in skills]
    home = display_path(os.path.normpath(out / origin)) if origin else "skills"
    notices = [f"removed {name}, which is no longer in {home}/" for name in removed]
    moved = (name for name in packages if name in old.skills)
    notices += [
        f"{name}: replaces a skill of that name that was packed from another folder"
        for name in moved
        if old.skills[name].get("from") != origin
    ]
    return notices + [f"kept {display_path(out / path)}, which was edited" for path in edited]


def _owner(path: str) -> str:
    inner = path.removeprefix(f"{ARCHIVES}/").removeprefix(f"{FOLDERS}/")
    return inner.partition("/")[0].removesuffix(".zip")


def _digest(data: bytes) -> str:
    return hashlib.sha256(data).hexdigest()


def _and_parents(out: Path, path: str) -> list[Path]:
    """The file, then the folders between it and `out`."""
    return [out / step for step in (Path(path), *Path(path).parents[:-1])]


def _is_ours(out: Path, path: str, digests: Collection[str]) -> bool:
    is_plain = (out / path).is_file() and not any(map(Path.is_symlink, _and_parents(out, path)))
    return is_plain and _digest((out / path).read_bytes()) in digests


def _is_blocked(out: Path, path: str, digests: Collection[str], removable: list[str]) -> bool:
    file, *folders = _and_parents(out, path)

    def is_removed(place: Path) -> bool:
        if place.is_dir() and not place.is_symlink():
            return any(place.iterdir()) and all(map(is_removed, place.iterdir()))
        return place.relative_to(out).as_posix() in removable

    for folder in folders:
        if folder.is_symlink() or (folder.exists() and not (folder.is_dir() or is_removed(folder))):
            return True
    return os.path.lexists(file) and not _is_ours(out, path, digests) and not is_removed(file)


def _remove(out: Path, path: str) -> None:
    file, *folders = _and_parents(out, path)
    file.unlink()
    for folder in folders:
        if not any(folder.iterdir()):
            folder.rmdir()


def _put(path: Path, file: Content) -> None:
    if not path.exists() or (path.read_bytes(), path.stat().st_mode & 0o777) != file:
        atomic.write_file(path, file.data, file.mode)


def _write(out: Path, record: _Packed) -> None:
    data = {"version": _VERSION, "skills": record.skills, "files": record.files}
    _put(out / RECORD, Content((json.dumps(data, indent=2, sort_keys=True) + "\n").encode()))


def _decode(data: dict[str, Any]) -> _Packed:
    skills = dict(data["skills"])
    indexes(skills.values())  # fails on an entry that lacks a key
    return _Packed(skills, {inner_path(path): list(sums) for path, sums in data["files"].items()})
