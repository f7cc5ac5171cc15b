"""Carries out a plan: stages every folder first, then swaps each one in whole."""

import os
import posixpath
import shutil
from pathlib import Path

from skillsmith.build import journal, manifest
from skillsmith.build.compare import compare
from skillsmith.build.plan import Plan, own_file_changes
from skillsmith.core.errors import Refusal
from skillsmith.core.location import display_path
from skillsmith.workspace import atomic
from skillsmith.workspace.discovery import MANIFEST


def write(plan: Plan) -> None:
    out = plan.request.out
    _recover(out)
    try:
        if plan.changed or plan.marketplace or plan.others:
            _replace(plan)
        _save(out, plan.after)
    except BaseException:
        _recover(out)
        raise
    journal.clear(out)


def _recover(out: Path) -> None:
    """Record what an interrupted build had written, and remove its work folder."""
    if (out / journal.PENDING).exists():
        _save(out, journal.current_manifest(out))
    journal.clear(out)


def _replace(plan: Plan) -> None:
    out = plan.request.out
    with atomic.blamed_on(out):
        (out / journal.STAGED).mkdir(parents=True)
        (out / journal.WORK / ".gitignore").write_text("*\n", encoding="ascii")
    for name in plan.changed:
        with atomic.blamed_on(plan.request.folder(name)):
            _stage(plan, name)
    atomic.write_file(out / journal.PENDING, manifest.encode(plan.after))
    for name in plan.changed:
        _check_untouched(plan, name)
        _swap(out, name)
    if plan.marketplace and plan.marketplace.wanted:
        atomic.write_file(plan.marketplace.path, plan.marketplace.wanted.data, 0o644)
    # Read again, since the author may have saved one of these files during the build.
    fresh = own_file_changes(plan.request, plan.outputs, plan.differences) if plan.others else []
    for change in fresh:
        if change.wanted and (change.kind != "edited" or change in plan.others):
            atomic.write_file(change.path, change.wanted.data)


def _save(out: Path, record: manifest.Manifest) -> None:
    if manifest.read_manifest(out / MANIFEST) != record:
        atomic.write_file(out / MANIFEST, manifest.encode(record), 0o644)


def _stage(plan: Plan, name: str) -> None:
    folder, stage = (
        plan.request.folder(name),
        plan.request.out / journal.STAGED / journal.work_name(name),
    )
    files = plan.outputs[name].files if name in plan.outputs else {}
    for inner in {posixpath.dirname(path) for path in files}:
        _make_folder(stage, inner)
    for path, file in files.items():
        target = stage / path
        target.write_bytes(file.data)
        target.chmod(file.mode)
    added = [d.path.relative_to(folder) for d in plan.differences[name] if d.kind == "foreign"]
    for file_path in added:
        _keep_added_file(folder, stage, file_path)
    # Keep the empty folders in what a user added; a git repository needs them.
    for top in {folder / file_path.parts[0] for file_path in added}:
        for place, folders, names in () if top.is_symlink() else os.walk(top):
            if not folders and not names:
                (stage / Path(place).relative_to(folder)).mkdir(parents=True, exist_ok=True)
    # A folder that somebody added may be private.
    generated = {Path(), *(parent for path in files for parent in Path(path).parents)}
    for own in {parent for file_path in added for parent in file_path.parents} - generated:
        shutil.copymode(folder / own, stage / own)


def _make_folder(stage: Path, path: str) -> None:
    """Folders get the same mode whatever the umask."""
    folder = stage
    for part in ("", *path.split("/")):
        folder = folder / part
        if not folder.is_dir():
            folder.mkdir()
            folder.chmod(0o755)


def _keep_added_file(folder: Path, stage: Path, path: Path) -> None:
    file, target = folder / path, stage / path
    if any(parent.is_file() for parent in target.parents) or os.path.lexists(target):
        raise Refusal(f"{display_path(file)} is in the way of a generated file; move it elsewhere")
    _make_folder(stage, path.parent.as_posix())
    try:
        os.link(file, target, follow_symlinks=False)
    except (OSError, NotImplementedError):
        shutil.copy2(file, target, follow_symlinks=False)


def _check_untouched(plan: Plan, name: str) -> None:
    """A large build takes seconds, in which somebody may save a file."""
    folder, has_modes = plan.request.folder(name), plan.request.checkout.has_modes
    if os.path.lexists(folder):
        now = compare(folder, plan.outputs.get(name), plan.before.skills.get(name), has_modes)
        if now != plan.differences[name]:
            raise Refusal(f"{display_path(folder)} changed during the build; build again")


def _swap(out: Path, name: str) -> None:
    new, folder = out / journal.STAGED / journal.work_name(name), manifest.folder_of(out, name)
    if not new.exists():
        folder.rename(new)
    elif not folder.exists():
        folder.parent.mkdir(parents=True, exist_ok=True)
        new.rename(folder)
    elif not atomic.exchange(new, folder):
        (out / journal.DISPLACED).mkdir(exist_ok=True)
        folder.rename(out / journal.DISPLACED / new.name)
        try:
            new.rename(folder)
        finally:
            journal.put_back(out)
