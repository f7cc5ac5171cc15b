"""Lets one job at a time work in a folder. It locks the folder itself, so it leaves no file."""

import os
import sys
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path


@contextmanager
def locked(folder: Path, *, create: bool = False) -> Iterator[None]:
    """With `create` a missing folder is made, and removed again if the job leaves it empty."""
    made = [place for place in (folder, *folder.parents) if create and not place.exists()]
    handle = _acquire(folder, create)
    try:
        yield
    finally:
        for place in made:
            with suppress(OSError):
                place.rmdir()
        if handle is not None:
            os.close(handle)


def _acquire(folder: Path, create: bool) -> int | None:
    while True:
        if create:
            folder.mkdir(parents=True, exist_ok=True)
        if sys.platform == "win32" or not folder.is_dir():
            return None
        import fcntl

        handle = os.open(folder, os.O_RDONLY)
        with suppress(OSError):  # NFS cannot lock a folder
            fcntl.flock(handle, fcntl.LOCK_EX)
        # The job that held the lock may have removed the folder.
        with suppress(FileNotFoundError):
            if os.path.samestat(os.fstat(handle), folder.stat()):
                return handle
        os.close(handle)
