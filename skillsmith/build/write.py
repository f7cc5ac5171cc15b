"""Carries out a plan: stages every folder first, then swaps each one in whole."""

import os
import shutil
from pathlib import Path

from skillsmith import atomic
from skillsmith.build import journal, manifest
from skillsmith.build.plan import Plan
from skillsmith.errors import Refusal
from skillsmith.location import display_path


def write(plan: Plan) -> None:
    out = plan.request.out
    folders = [
        name for name, found in plan.differences.items() if {d.kind for d in found} != {"foreign"}
    ]
    if journal.pending(out).exists():
        _save(out, plan.before)
    journal.clear(out)
    if folders or plan.marketplace:
        try:
            for name in folders:
                _stage(plan, name)
            atomic.write_file(journal.pending(out), manifest.encode(plan.after))
        except BaseException:
            journal.clear(out)
            raise
        for name in folders:
            _swap(out, name)
        if plan.marketplace and plan.marketplace.wanted:
            atomic.write_file(plan.marketplace.path, plan.marketplace.wanted.data, 0o644)
    _save(out, plan.after)
    journal.clear(out)


def _save(out: Path, record: manifest.Manifest) -> None:
    if manifest.read_manifest(out / manifest.NAME) != record:
        atomic.write_file(out / manifest.NAME, manifest.encode(record), 0o644)


def _stage(plan: Plan, name: str) -> None:
    out = plan.request.out
    stage = journal.staged(out) / name
    stage.parent.mkdir(parents=True, exist_ok=True)
    (out / journal.WORK / ".gitignore").write_text("*\n", encoding="ascii")
    for path, file in (plan.outputs[name].files if name in plan.outputs else {}).items():
        target = _place(stage, path)
        target.write_bytes(file.data)
        target.chmod(file.mode)
    for difference in plan.differences[name]:
        if difference.kind == "foreign":
            _carry_over(difference.path, stage, difference.path.relative_to(out / name).as_posix())


def _place(stage: Path, path: str) -> Path:
    """Folders get the same mode whatever the umask."""
    folder = stage
    for part in ("", *path.split("/")[:-1]):
        folder = folder / part
        if not folder.is_dir():
            folder.mkdir()
            folder.chmod(0o755)
    return stage / path


def _carry_over(file: Path, stage: Path, path: str) -> None:
    in_the_way = any(parent.is_file() for parent in (stage / path).parents)
    if in_the_way or os.path.lexists(stage / path):
        raise Refusal(f"{display_path(file)} is in the way of a generated file; move it elsewhere")
    target = _place(stage, path)
    try:
        os.link(file, target, follow_symlinks=False)
    except (OSError, NotImplementedError):
        shutil.copy2(file, target, follow_symlinks=False)


def _swap(out: Path, name: str) -> None:
    new, folder = journal.staged(out) / name, out / name
    if not new.exists():
        folder.rename(new)
    elif not folder.exists():
        new.rename(folder)
    elif not atomic.exchange(new, folder):
        journal.displaced(out).mkdir(exist_ok=True)
        folder.rename(journal.displaced(out) / name)
        try:
            new.rename(folder)
        finally:
            journal.put_back(out)
