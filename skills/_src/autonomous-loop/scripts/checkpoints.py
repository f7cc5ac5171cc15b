"""Saves restorable points, each file once under its digest, and goes back to them."""

from __future__ import annotations

import hashlib
import json
import os
import shutil
import stat
import tempfile
from dataclasses import dataclass
from pathlib import Path

import atomic
import inputs
import rounds
import state
import trees
from console import InputError, settings
from state import Checkpoint, Record
from trees import Tree

TRIAL = "trial-"


@dataclass(frozen=True)
class Difference:
    change: str
    path: Path
    saved_copy: Path | None


def roots(folder: Path, record: Record, names: list[str]) -> list[Path]:
    """The real places behind `names`, without those that lie inside another."""
    spared = trees.protected(folder, record)
    found = set()
    for name in names:
        if not os.path.isfile(name) and not os.path.isdir(name):
            raise InputError(f"PATH {name} is no file or folder; name one that exists")
        found.add(Path(os.path.realpath(name)))
    # With `--state .` the state folder is the project, and only the run's own files are spared.
    if Path.cwd().resolve() == folder:
        spared.remove(folder)
    usable = {
        path
        for path in found - spared
        if trees.HISTORY not in path.parts and not path.is_relative_to(folder / state.STORE)
    }
    if not usable:
        raise InputError(
            "a checkpoint holds neither .git, the state nor the agreement; name the work"
        )
    outermost = sorted(path for path in usable if usable.isdisjoint(path.parents))
    _refuse_oversize(outermost, spared)
    return outermost


def _refuse_oversize(paths: list[Path], spared: set[Path]) -> None:
    most, size = settings().params["checkpoint_mb"], 0
    for root in paths:
        for _, status in trees.walk(root, spared):
            size += status.st_size if stat.S_ISREG(status.st_mode) else 0
            if size > most * 10**6:
                raise InputError(f"these paths hold over {most} MB; name only what will change")


def take(folder: Path, record: Record, paths: list[Path], test_restore: bool) -> Checkpoint:
    store = folder / state.STORE
    store.mkdir(mode=0o700, exist_ok=True)
    for leftover in store.glob(f"{TRIAL}*"):
        shutil.rmtree(leftover, ignore_errors=True)
    spared = trees.protected(folder, record)
    manifest = {str(root): trees.scan(root, spared) for root in paths}
    files = 0
    for root, tree in manifest.items():
        for name, entry in tree.items():
            if entry["kind"] == "file":
                _keep(Path(root, name), store / entry["content"])
                files += 1
    content = json.dumps(manifest).encode()
    name = hashlib.sha256(content).hexdigest()
    atomic.write_bytes(store / name, content)
    checkpoint: Checkpoint = {
        "id": len(record["checkpoints"]) + 1,
        "round": len(record["rounds"]),
        "paths": list(manifest),
        "files": files,
        "manifest": name,
        "note": None,
        "good": None,
        "restore_tested": test_restore and _restores(store, manifest),
        "rescue": False,
    }
    record["checkpoints"].append(checkpoint)
    return checkpoint


def _is_intact(stored: Path) -> bool:
    return stored.is_file() and trees.file_digest(stored) == stored.name


def _keep(source: Path, stored: Path) -> None:
    if not _is_intact(stored):
        trees.copy(source, stored)
        if not _is_intact(stored):
            raise InputError(f"{source} changed while it was saved; stop what writes it and retry")


def _restores(store: Path, manifest: dict[str, Tree]) -> bool:
    for tree in manifest.values():
        with tempfile.TemporaryDirectory(prefix=TRIAL, dir=store) as scratch:
            trial = Path(scratch, "tree")
            trees.restore(trial, tree, {}, store)
            if trees.scan(trial, ()) != tree:
                return False
    return True


def choose(record: Record, name: str | None) -> Checkpoint:
    by_id = {str(checkpoint["id"]): checkpoint for checkpoint in record["checkpoints"]}
    if not by_id:
        raise InputError("this run has no checkpoint yet; take one with checkpoint")
    if name is not None:
        return by_id[inputs.choice(name, "ID", by_id)]
    for rollback in record["rollbacks"][-1:]:
        if not rollback["finished"]:
            return by_id[str(rollback["to"])]
    own = [checkpoint for checkpoint in by_id.values() if not checkpoint["rescue"]]
    good = [checkpoint for checkpoint in own if checkpoint["good"]]
    return (good or own)[-1]


def differences(folder: Path, record: Record, checkpoint: Checkpoint) -> list[Difference]:
    store, spared = folder / state.STORE, trees.protected(folder, record)
    found = []
    for root, saved in _manifest(store, checkpoint).items():
        present = trees.scan(Path(root), spared, rounds.CACHES)
        for name in sorted({*saved, *present}):
            old, new = saved.get(name), present.get(name)
            if old == new or not rounds.CACHES.isdisjoint(Path(name).parts):
                continue
            change = "added" if old is None else "removed" if new is None else "changed"
            copy = store / old["content"] if old and old["kind"] == "file" else None
            found.append(Difference(change, Path(root, name), copy))
    return found


def roll_back(folder: Path, record: Record, target: Checkpoint, approved_by: str) -> list[str]:
    """Restore `target`, and return the criteria that this opens again."""
    if not os.path.exists(record["folder"]) or not folder.samefile(record["folder"]):
        # A copy of a project must not roll back the original.
        raise InputError(f"--state was moved; its checkpoints restore only from {record['folder']}")
    store = folder / state.STORE
    wanted = _manifest(store, target)
    paths = [Path(root) for root in wanted]
    for path in paths:
        if Path(os.path.realpath(path.parent)) != path.parent:
            raise InputError(f"{path.parent} now leads elsewhere through a link; put it back first")
    rescue = take(folder, record, paths, test_restore=False)
    rescue["rescue"] = True
    rollback: state.Rollback = {
        "to": target["id"],
        "rescue": rescue["id"],
        "approved_by": approved_by,
        "finished": False,
    }
    record["rollbacks"].append(rollback)
    # On disk before any file is touched, so that a kill cannot lose the work being replaced.
    state.save(folder, record)
    for root, present in _manifest(store, rescue).items():
        trees.restore(Path(root), wanted[root], present, store)
    rollback["finished"] = True
    # The planned step belonged to the state that is gone, and was often this very rollback.
    record["next"] = None
    spared = trees.protected(folder, record)
    target["restore_tested"] = all(trees.scan(path, spared) == wanted[str(path)] for path in paths)
    affected = [name for name in record["artifacts"] if _touches(name, paths)]
    rounds.refresh_artifacts(folder, record, affected)
    reopened = [name for name, proof in record["met"].items() if proof["round"] > target["round"]]
    for name in reopened:
        del record["met"][name]
    return reopened


def _touches(name: str, paths: list[Path]) -> bool:
    forms = (Path(name), Path(os.path.realpath(name)))
    return any(
        form.is_relative_to(path) or path.is_relative_to(form) for form in forms for path in paths
    )


def _manifest(store: Path, checkpoint: Checkpoint) -> dict[str, Tree]:
    """What a checkpoint holds, once every part of it is known to be whole."""
    damaged = InputError(f"checkpoint {checkpoint['id']} is damaged in {store}; pick another")
    if not _is_intact(store / checkpoint["manifest"]):
        raise damaged
    manifest: dict[str, Tree] = json.loads((store / checkpoint["manifest"]).read_bytes())
    for tree in manifest.values():
        for entry in tree.values():
            if entry["kind"] == "file" and not _is_intact(store / entry["content"]):
                raise damaged
    return manifest
