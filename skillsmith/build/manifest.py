"""The record of what builds wrote, kept beside the skill folders."""

import hashlib
import json
import os
from collections.abc import Mapping
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

from skillsmith.build.stored import inner_path, plain_name, read_stored
from skillsmith.workspace.editor_files import is_editor_file

VERSION = 1
BUNDLED = ":bundled:"


@dataclass(frozen=True)
class Record:
    """One generated skill folder."""

    source: str
    lang: str
    sources: str
    """The `_src` folder, relative to the manifest, or BUNDLED."""
    files: Mapping[str, str]
    overrides: Mapping[str, str] = field(default_factory=dict)
    adopted: bool = False
    """It was imported, so without its source it may be the only copy."""
    replaces: Mapping[str, str] = field(default_factory=dict)
    """With `extends`, the upstream text that each of its own units was written over."""


@dataclass(frozen=True)
class Manifest:
    skills: Mapping[str, Record] = field(default_factory=dict)
    """By folder, relative to the manifest."""
    marketplace: str | None = None


def folder_of(out: Path, name: str) -> Path:
    """The folder that the manifest in `out` records as `name`."""
    return Path(os.path.normpath(out / name))


def digest(data: bytes) -> str:
    """Treats CRLF in text as LF, since git converts line endings on checkout on Windows."""
    if b"\r" in data and b"\0" not in data:
        data = data.replace(b"\r\n", b"\n")
    return hashlib.sha256(data).hexdigest()


def files_in(folder: Path) -> dict[str, Path]:
    """Everything but folders and editor files, by relative path. Symlinks are not followed."""
    found: dict[str, Path] = {}
    for entry in sorted(os.scandir(folder), key=lambda entry: entry.name):
        if is_editor_file(entry.name):
            continue
        if entry.is_dir(follow_symlinks=False):
            inner = files_in(Path(entry.path))
            found |= {f"{entry.name}/{name}": path for name, path in inner.items()}
        else:
            found[entry.name] = Path(entry.path)
    return found


def file_digest(path: Path) -> str:
    """The digest of a symlink or special file never equals that of a regular file."""
    if path.is_symlink():
        return f"symlink:{os.readlink(path)}"
    return digest(path.read_bytes()) if path.is_file() else "special"


def folder_digest(folder: Path) -> str:
    """What `import` records, so that `build` can tell that a hand-written folder is unchanged."""
    listing = [(name, file_digest(path)) for name, path in files_in(folder).items()]
    return "sha256:" + hashlib.sha256(json.dumps(listing).encode()).hexdigest()


def read_manifest(path: Path) -> Manifest:
    advice = "restore it from version control, or delete it and build again"
    return read_stored(path, VERSION, _decode, advice) if os.path.lexists(path) else Manifest()


def _decode(data: dict[str, Any]) -> Manifest:
    records = {plain_name(name): _record(entry) for name, entry in data["skills"].items()}
    for name, entry in data.get("placed", {}).items():
        inner_path(name.removeprefix("../"))
        records[name] = _record(entry)
    return Manifest(records, data.get("marketplace"))


def _record(entry: dict[str, Any]) -> Record:
    return Record(
        plain_name(entry["source"]),
        str(entry["lang"]),
        str(entry["sources"]),
        {inner_path(name): str(sha) for name, sha in entry["files"].items()},
        {str(name): str(value) for name, value in entry.get("set", {}).items()},
        bool(entry.get("adopted")),
        {str(name): str(text) for name, text in entry.get("replaces", {}).items()},
    )


def encode(manifest: Manifest) -> bytes:
    skills = {
        name: {"source": record.source, "lang": record.lang, "sources": record.sources}
        | ({"set": dict(record.overrides)} if record.overrides else {})
        | ({"adopted": True} if record.adopted else {})
        | ({"replaces": dict(record.replaces)} if record.replaces else {})
        | {"files": dict(record.files)}
        for name, record in sorted(manifest.skills.items())
    }
    # Under a key of their own, which a release that knows only plain names can pass over.
    placed = {name: skills.pop(name) for name in list(skills) if "/" in name}
    data = {"version": VERSION, "marketplace": manifest.marketplace, "skills": skills}
    data |= {"placed": placed} if placed else {}
    return (json.dumps(data, indent=2) + "\n").encode()
