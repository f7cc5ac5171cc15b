"""Reads bytes within the size limit, and creates files that must not exist yet."""

from __future__ import annotations

import hashlib
from pathlib import Path
from typing import Any

import atomic
import inputs
from console import InputError, reason, settings, word

VERSION = 1
MEGABYTE = 1024 * 1024


class Refusal(Exception):
    """The input is well formed, but the method forbids what was asked."""


class VersionError(InputError):
    """A file is in a format that this release does not know."""


def size_limit() -> int:
    return int(settings().params["max_file_mb"] * MEGABYTE)


def read_bytes(path: Path) -> bytes:
    try:
        with open(path, "rb") as file:
            data = inputs.read_past(file, size_limit())
    except OSError as error:
        raise InputError(word("input_unreadable", path=path, reason=reason(error))) from error
    except ValueError as error:
        raise InputError(word("invalid_path", path=inputs.shown(str(path)))) from error
    if len(data) > size_limit():
        raise InputError(word("file_too_large", path=path))
    return data


def read_stored(path: Path) -> dict[str, Any]:
    """A JSON object in one of our formats. A missing version means the first."""
    data = inputs.mapping(inputs.read_json(path, size_limit()), str(path))
    check_version(path, data.get("version", VERSION))
    return data


def check_version(path: Path, version: object) -> None:
    if isinstance(version, bool) or version != VERSION:
        shown = inputs.shown(version)
        raise VersionError(word("other_version", path=path, version=shown, known=VERSION))


def digest(data: bytes) -> str:
    return hashlib.sha256(data).hexdigest()


def file_digest(path: Path) -> str:
    hashed = hashlib.sha256()
    with open(path, "rb") as file:
        while chunk := file.read(MEGABYTE):
            hashed.update(chunk)
    return hashed.hexdigest()


def encode(text: str) -> bytes:
    return text.encode("utf-8", "backslashreplace")


def beside(path: Path, suffix: str) -> Path:
    return Path(f"{path}{suffix}")


def same_file(one: Path, other: Path) -> bool:
    try:
        return one.samefile(other)
    except (OSError, ValueError):
        return False


def create(files: dict[Path, bytes]) -> None:
    """Create all of `files` or none. Raises FileExistsError if a name is taken."""
    claimed = []
    try:
        # Claiming each name first lets only one of two racing runs go on.
        for path in files:
            path.touch(exist_ok=False)
            claimed.append(path)
        for path, data in files.items():
            atomic.write_bytes(path, data)
        claimed.clear()
    finally:
        for path in claimed:
            path.unlink()
