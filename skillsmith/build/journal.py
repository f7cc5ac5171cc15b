"""A build's work folder: staged skills, and the manifest to save once they are in place."""

import os
from dataclasses import replace
from pathlib import Path
from urllib.parse import quote, unquote

from skillsmith.build import marketplace
from skillsmith.build.manifest import Manifest, Record, file_digest, folder_of, read_manifest
from skillsmith.build.stored import inner_path
from skillsmith.workspace.atomic import remove
from skillsmith.workspace.discovery import MANIFEST

WORK = ".skillsmith-work"
# Installers do not look for skills below a folder named build.
STAGED = Path(WORK, "build", "new")
DISPLACED = Path(WORK, "build", "old")
PENDING = Path(WORK, "pending.json")


def current_manifest(out: Path) -> Manifest:
    """The manifest, and whatever a killed build had already put in place."""
    known = read_manifest(out / MANIFEST)
    if not (out / PENDING).exists():
        return known
    planned = read_manifest(out / PENDING)
    arrived = {name: r for name, r in planned.skills.items() if _matches(folder_of(out, name), r)}
    listing = out.parent / marketplace.PATH
    if listing.exists() and file_digest(listing) == planned.marketplace:
        known = replace(known, marketplace=planned.marketplace)
    return replace(known, skills={**known.skills, **arrived})


def _matches(folder: Path, record: Record) -> bool:
    return all(file_digest(folder / name) == digest for name, digest in record.files.items())


def work_name(name: str) -> str:
    """A folder's name in the work folder, from which `put_back` can tell where it belongs."""
    return "%" + quote(name, safe="") if "/" in name or name.startswith("%") else name


def put_back(out: Path) -> None:
    """Restore the old folders that a killed build had moved aside and not yet replaced."""
    if (out / DISPLACED).is_dir():
        for folder in (out / DISPLACED).iterdir():
            name = unquote(folder.name[1:]) if folder.name.startswith("%") else folder.name
            inner_path(name.removeprefix("../"))
            if not os.path.lexists(folder_of(out, name)):
                folder.rename(folder_of(out, name))


def clear(out: Path) -> None:
    put_back(out)
    remove(out / WORK)
