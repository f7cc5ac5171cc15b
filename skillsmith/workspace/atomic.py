"""Replaces files and folders so that a kill at any moment leaves the old one or the new one."""

import os
import re
import shutil
import sys
import time
import zlib
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

_ABANDONED_AFTER = 3600  # seconds
_AT_FDCWD = -100
_EXCHANGE = 2  # RENAME_EXCHANGE on Linux, RENAME_SWAP on macOS


def write_file(path: Path, data: bytes, mode: int | None = None) -> None:
    """An existing file keeps its mode unless one is given, and a symlink keeps pointing at it."""
    path = Path(os.path.realpath(path))
    if mode is None and path.exists():
        mode = path.stat().st_mode & 0o7777
    path.parent.mkdir(parents=True, exist_ok=True)
    with blamed_on(path), temporary(path.parent) as draft:
        with draft.open("xb") as file:
            file.write(data)
            file.flush()
            os.fsync(file.fileno())
        if mode is not None:
            draft.chmod(mode)
        draft.replace(path)


@contextmanager
def blamed_on(path: Path) -> Iterator[None]:
    """Name `path` in an OSError: a full disk names no file, and a draft's name says nothing."""
    try:
        yield
    except OSError as error:
        raise OSError(error.errno, error.strerror or str(error), str(path)) from None


@contextmanager
def temporary(folder: Path) -> Iterator[Path]:
    """A free name in `folder`. Whatever has that name in the end is removed."""
    remove_leftovers(folder)
    path = folder / f".skillsmith-{_machine()}-{os.getpid()}-{os.urandom(4).hex()}.tmp"
    try:
        yield path
    finally:
        remove(path)


def remove_leftovers(folder: Path) -> None:
    """Remove the temporary files and folders that killed runs left in `folder`."""
    for path in folder.glob(".skillsmith-*.tmp"):
        with suppress(OSError):
            owner = re.fullmatch(rf"\.skillsmith-{_machine()}-(\d{{1,9}})-\w+\.tmp", path.name)
            is_old = time.time() - path.lstat().st_mtime > _ABANDONED_AFTER
            if is_old or (owner and _has_ended(int(owner[1]))):
                remove(path)


def _machine() -> str:
    """A process id means something only on its own machine, or in its own container."""
    return f"{zlib.crc32(os.uname().nodename.encode()) if sys.platform != 'win32' else 0:x}"


def _has_ended(process: int) -> bool:
    if sys.platform == "win32":  # where signal 0 is no mere question
        return False
    try:
        os.kill(process, 0)
    except ProcessLookupError:
        return True
    return False


def remove(path: Path) -> None:
    """Remove a file or a folder as far as possible, even where an author made it read-only."""
    if path.is_symlink() or not path.is_dir():
        _allow_removal(path)
        with suppress(OSError):
            path.unlink()
        return
    for folder, _, names in os.walk(path):
        with suppress(OSError):
            if not os.access(folder, os.W_OK):
                os.chmod(folder, 0o700)
        for name in names if sys.platform == "win32" else ():
            _allow_removal(Path(folder, name))
    shutil.rmtree(path, ignore_errors=True)


def _allow_removal(file: Path) -> None:
    """Windows does not delete a read-only file."""
    if sys.platform == "win32" and not file.is_symlink():
        with suppress(OSError):
            file.chmod(0o600)


def exchange(first: Path, second: Path) -> bool:
    """Swap two folders in one step. False where the system or the file system cannot."""
    if sys.platform not in ("linux", "darwin"):
        return False
    import ctypes

    libc = ctypes.CDLL(None)
    one, other = os.fsencode(first), os.fsencode(second)
    if hasattr(libc, "renameat2"):
        return bool(libc.renameat2(_AT_FDCWD, one, _AT_FDCWD, other, _EXCHANGE) == 0)
    return hasattr(libc, "renamex_np") and bool(libc.renamex_np(one, other, _EXCHANGE) == 0)
