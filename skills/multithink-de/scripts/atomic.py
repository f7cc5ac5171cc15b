"""Writes a file so that a kill or a full disk leaves the old content or the new."""

from __future__ import annotations

import json
import os
import shutil
import uuid
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import BinaryIO

PARTIAL_SUFFIX = ".partial"


@contextmanager
def replacing(path: Path) -> Iterator[BinaryIO]:
    """A file that takes the place of `path` when the block ends well. Links and modes are kept."""
    target = Path(os.path.realpath(path))
    partial = target.with_name(f".{uuid.uuid4().hex}{PARTIAL_SUFFIX}")
    try:
        with open(partial, "xb") as file:
            yield file
            file.flush()
            os.fsync(file.fileno())
        if target.exists():
            shutil.copymode(target, partial)
        os.replace(partial, target)
    except OSError as error:
        if error.filename in (None, str(partial)):
            error.filename = str(path)
        raise
    finally:
        partial.unlink(missing_ok=True)


def write_bytes(path: Path, data: bytes) -> None:
    with replacing(path) as file:
        file.write(data)


def json_bytes(value: object) -> bytes:
    # A lone surrogate, as in a file name that is not UTF-8, becomes its own JSON escape.
    content = json.dumps(value, ensure_ascii=False, indent=2) + "\n"
    return content.encode("utf-8", "backslashreplace")


def write_json(path: Path, value: object) -> None:
    write_bytes(path, json_bytes(value))
