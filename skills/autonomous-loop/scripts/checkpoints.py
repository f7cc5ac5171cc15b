"""Saves restorable points, each file once under its digest, and goes back to them."""

from __future__ import annotations

import json
import os
import shutil
import stat
import tempfile
from collections.abc import Iterable
from dataclasses import dataclass
from pathlib import Path

import agreement
import inputs
import scope
import state
import trees
from console import InputError, settings, word
from state import Checkpoint, Record
from trees import Tree

TRIAL = "trial-"

Manifest = dict[str, Tree]


@dataclass(frozen=True)
class Difference:
    change: str
    path: Path
    saved_copy: Path | None


def roots(folder: Path, record: Record, names: list[str]) -> list[Path]:
    """The named links and the real places behind them, without those inside another."""
    spared = trees.protected(folder, record)
    found = set()
    for name in names:
        if not os.path.isfile(name) and not os.path.isdir(name):
            raise InputError(word("no_such_path", path=name))
        found |= {Path(os.path.realpath(name)), *_links(Path(name))}
    # With `--state .` the state folder is the project, and only the run's own files are spared.
    if Path.cwd().resolve() == folder:
        spared.remove(folder)
    usable = {
        path
        for path in found - spared
        if trees.HISTORY not in path.parts and not path.is_relative_to(folder / state.STORE)
    }
    if not usable:
        raise InputError(word("nothing_to_save"))
    outermost = sorted(path for path in usable if usable.isdisjoint(path.parents))
    _refuse_oversize(status for root in outermost for _, status in trees.walk(root, spared))
    return outermost


def _links(path: Path) -> list[Path]:
    """The chain of links that starts at `path`. An editor may replace any of them with a file."""
    if not path.is_symlink():
        return []
    link = Path(os.path.realpath(path.parent), path.name)
    return [link, *_links(link.parent / os.readlink(link))]


def _refuse_oversize(statuses: Iterable[os.stat_result]) -> None:
    most, size = settings().params["checkpoint_mb"], 0
    for status in statuses:
        size += status.st_size if stat.S_ISREG(status.st_mode) else 0
        if size > most * 10**6:
            raise InputError(word("too_large_to_save", limit=most))


def _in_scope(folder: Path, record: Record) -> list[str]:
    if (watch := record["watch"]) is None:
        return []
    names = scope.place_of(folder, record, watch).files().keys() - {*watch["leftovers"]}
    return [name for name in names if agreement.may_change(record["agreement"], name)]


def _present(folder: Path, record: Record, saved: Manifest, scoped: bool) -> Manifest:
    """What is now in the places that a checkpoint covers."""
    if scoped:
        names = _in_scope(folder, record)
        return {root: trees.scan_only(Path(root), [*names, *saved[root]]) for root in saved}
    return {root: trees.scan(Path(root), trees.protected(folder, record)) for root in saved}


def take(folder: Path, record: Record, paths: list[Path], test_restore: bool) -> Checkpoint:
    manifest = _present(folder, record, {str(root): {} for root in paths}, scoped=False)
    return _save(folder, record, manifest, test_restore, scoped=False)


def take_scope(folder: Path, record: Record) -> Checkpoint:
    """Save all that the agreement lets the agent change."""
    root, names = state.root(folder, record), _in_scope(folder, record)
    _refuse_oversize((root / name).lstat() for name in names)
    manifest = {str(root): trees.scan_only(root, names)}
    return _save(folder, record, manifest, test_restore=False, scoped=True)


def _save(
    folder: Path, record: Record, manifest: Manifest, test_restore: bool, scoped: bool
) -> Checkpoint:
    store = folder / state.STORE
    store.mkdir(mode=0o700, exist_ok=True)
    for leftover in store.glob(f"{TRIAL}*"):
        shutil.rmtree(leftover, ignore_errors=True)
    files = 0
    for root, tree in manifest.items():
        for name, entry in tree.items():
            if entry["kind"] == "file":
                _keep(Path(root, name), store / entry["content"])
                files += 1
    checkpoint: Checkpoint = {
        "id": len(record["checkpoints"]) + 1,
        "round": len(record["rounds"]),
        "paths": list(manifest),
        "files": files,
        "manifest": trees.store_bytes(folder, json.dumps(manifest).encode()),
        "note": None,
        "good": None,
        "restore_tested": test_restore and _restores(store, manifest),
        "rescue": False,
        "scoped": scoped,
    }
    record["checkpoints"].append(checkpoint)
    return checkpoint


def _keep(source: Path, stored: Path) -> None:
    if not trees.is_intact(stored):
        trees.copy(source, stored)
        if not trees.is_intact(stored):
            raise InputError(word("changed_while_saved", path=source))


def _restores(store: Path, manifest: Manifest) -> bool:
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
        raise InputError(word("no_checkpoint"))
    if name is not None:
        return by_id[inputs.choice(name, "ID", by_id)]
    for rollback in record["rollbacks"][-1:]:
        if not rollback["finished"]:
            return by_id[str(rollback["to"])]
    own = [checkpoint for checkpoint in by_id.values() if not checkpoint["rescue"]]
    good = [checkpoint for checkpoint in own if checkpoint["good"]]
    return (good or own)[-1]


def differences(folder: Path, record: Record, checkpoint: Checkpoint) -> list[Difference]:
    store, found = folder / state.STORE, []
    manifest = _manifest(store, checkpoint)
    for root, present in _present(folder, record, manifest, checkpoint["scoped"]).items():
        saved = manifest[root]
        for name in sorted({*saved, *present}):
            old, new = saved.get(name), present.get(name)
            if old == new or not trees.CACHES.isdisjoint(Path(name).parts):
                continue
            change = "added" if old is None else "removed" if new is None else "changed"
            copy = store / old["content"] if old and old["kind"] == "file" else None
            found.append(Difference(change, Path(root, name), copy))
    return found


def roll_back(folder: Path, record: Record, target: Checkpoint, approved_by: str) -> None:
    if not os.path.exists(record["folder"]) or not folder.samefile(record["folder"]):
        # A copy of a project must not roll back the original.
        raise InputError(word("state_moved", path=record["folder"]))
    store = folder / state.STORE
    wanted = _manifest(store, target)
    for path in map(Path, wanted):
        if Path(os.path.realpath(path.parent)) != path.parent:
            raise InputError(word("leads_elsewhere", path=path.parent))
    scoped = target["scoped"]
    replaced = _present(folder, record, wanted, scoped)
    rescue = _save(folder, record, replaced, test_restore=False, scoped=scoped)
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
    for root, present in replaced.items():
        trees.restore(Path(root), wanted[root], present, store)
    rollback["finished"] = True
    # The planned step belonged to the state that is gone, and was often this very rollback.
    record["next"] = None
    target["restore_tested"] = _present(folder, record, wanted, scoped) == wanted


def _manifest(store: Path, checkpoint: Checkpoint) -> Manifest:
    """What a checkpoint holds, once every part of it is known to be whole."""
    damaged = InputError(word("checkpoint_damaged", id=checkpoint["id"], path=store))
    if not trees.is_intact(store / checkpoint["manifest"]):
        raise damaged
    manifest: Manifest = json.loads((store / checkpoint["manifest"]).read_bytes())
    for tree in manifest.values():
        for entry in tree.values():
            if entry["kind"] == "file" and not trees.is_intact(store / entry["content"]):
                raise damaged
    return manifest
