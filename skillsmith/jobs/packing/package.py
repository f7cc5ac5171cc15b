"""Makes the files that `pack` writes for one skill, and the indexes of all skills."""

import hashlib
import io
import json
import re
import stat
import sys
import zipfile
from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from skillsmith.core.errors import Refusal
from skillsmith.parsing.frontmatter import SPEC_LENGTHS
from skillsmith.source import keys
from skillsmith.source.files import is_scratch
from skillsmith.subjects.skill import Skill
from skillsmith.workspace.checkout import PLACEHOLDER, Checkout, converted_files, read_checkout
from skillsmith.workspace.contents import Content, Limits, is_workspace, read_contents
from skillsmith.workspace.discovery import ENTRY

ARCHIVES = ".well-known/agent-skills"
FOLDERS = ".well-known/skills"

_SCHEMA = "https://schemas.agentskills.io/discovery/0.2.0/schema.json"
# These limits are those of `npx skills`.
_LIMITS = Limits(files=1000, size=50 * 2**20)
_CACHES = re.compile(
    r"node_modules|__pypackages__|\.(?:\w*cache|ipynb_checkpoints|[nt]ox)|.*\.py[co]"
)
_SECRETS = re.compile(r"\.envrc|.*\.env|\.env[._-].*", re.I)
_SAMPLE = re.compile(r"\.env\.(?:example|sample|template)", re.I)
_ZIP_EPOCH = (1980, 1, 1, 0, 0, 0)
_UNIX = 3

IndexEntry = Mapping[str, Any]
"""What both indexes need to know about a skill: name, description, files and digest."""


@dataclass(frozen=True)
class Package:
    entry: IndexEntry
    files: Mapping[str, Content]
    """By path below the output folder."""
    left_out: tuple[str, ...]
    size: int
    """Of the skill's files together, in bytes."""


def package(skill: Skill) -> Package:
    """Raises a Refusal that names the cause."""
    root, name = Path(skill.root), skill.name
    if not re.fullmatch(keys.SKILL_NAME, name) or len(name) > keys.MAX_NAME:
        advice = f"use up to {keys.MAX_NAME} lower-case ASCII letters, digits and single hyphens"
        raise Refusal(f"installers refuse the name {name}; {advice}")
    contents = read_contents(root, [root], _is_excluded, _LIMITS)
    if ENTRY not in contents.files or not skill.description:
        raise Refusal(f"installers need a file named {ENTRY} that has a description")
    if odd := next((path for path in contents.files if ".." in path), None):
        raise Refusal(f"the two dots in {odd} would void the whole index; rename the file")
    checkout = read_checkout(root)
    if links := [path for path in checkout.placeholders if not _is_excluded(path)]:
        raise Refusal(f"{links[0].relative_to(root).as_posix()} {PLACEHOLDER}")
    has_crlf = any(b"\r\n" in content.data for content in contents.files.values())
    converted = converted_files(root) if has_crlf else frozenset()
    files = {
        path: Content(
            content.data.replace(b"\r\n", b"\n") if root / path in converted else content.data,
            0o755 if _is_executable(root / path, content, checkout) else 0o644,
        )
        for path, content in sorted(contents.files.items())
    }
    # Uploads want one top folder; the installer refuses an archive that has one.
    archive = _zipped(files, "")
    # The installer counts a description in UTF-16 units.
    units = skill.description.encode("utf-16-le")[: 2 * SPEC_LENGTHS["description"]]
    entry = {
        "name": name,
        "description": units.decode("utf-16-le", "ignore"),
        "files": list(files),
        "digest": f"sha256:{hashlib.sha256(archive).hexdigest()}",
    }
    written = {
        f"{name}.zip": Content(_zipped(files, f"{name}/")),
        f"{ARCHIVES}/{name}.zip": Content(archive),
        **{f"{FOLDERS}/{name}/{path}": content for path, content in files.items()},
    }
    size = sum(len(content.data) for content in files.values())
    return Package(entry, written, tuple(contents.left_out), size)


def _is_executable(path: Path, content: Content, checkout: Checkout) -> bool:
    """Where the disk keeps no exec bits, git's record counts, and for a new file its shebang."""
    if checkout.has_modes and sys.platform != "win32":
        return content.executable
    return path in checkout.executable if path in checkout.tracked else content.data[:2] == b"#!"


def _is_excluded(path: Path) -> bool:
    is_secret = _SECRETS.fullmatch(path.name) and not _SAMPLE.fullmatch(path.name)
    is_cache = _CACHES.fullmatch(path.name)
    return bool(is_secret or is_cache) or is_scratch(path.name) or is_workspace(path)


def _zipped(files: Mapping[str, Content], prefix: str) -> bytes:
    buffer = io.BytesIO()
    with zipfile.ZipFile(buffer, "w") as archive:
        for path, content in files.items():
            member = zipfile.ZipInfo(prefix + path, _ZIP_EPOCH)
            member.create_system = _UNIX
            member.external_attr = (stat.S_IFREG | content.mode) << 16
            archive.writestr(member, content.data, zipfile.ZIP_DEFLATED, compresslevel=9)
    return buffer.getvalue()


def indexes(entries: Iterable[IndexEntry]) -> dict[str, Content]:
    folders, archives = [], []
    for entry in sorted(entries, key=lambda entry: entry["name"]):
        head = {"name": entry["name"], "description": entry["description"]}
        folders.append(head | {"files": entry["files"]})
        url = f"{entry['name']}.zip"
        archives.append(head | {"type": "archive", "url": url, "digest": entry["digest"]})
    documents = {FOLDERS: {"skills": folders}, ARCHIVES: {"$schema": _SCHEMA, "skills": archives}}
    return {
        f"{folder}/index.json": Content((json.dumps(data, indent=2) + "\n").encode())
        for folder, data in documents.items()
    }
