"""Lets one job at a time work in a folder. It locks the folder itself, so it leaves no file."""

import os
import sys
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager, suppress
from pathlib import Path


@contextmanager
def locked(folder: Path, *, create: bool = False) -> Iterator[None]:
    """With `create` a missing folder is made, and removed again if the job leaves it empty."""
    made = [place for place in (folder, *folder.parents) if create and not place.exists()]
    with ExitStack() as release:
        _acquire(folder, create, release)
        try:
            yield
        finally:
            for place in made:
                with suppress(OSError):
                    place.rmdir()


if sys.platform == "win32":
    _POLL_MILLISECONDS, _TIMED_OUT = 100, 0x102

    def _acquire(folder: Path, create: bool, release: ExitStack) -> None:
        """Windows cannot lock a folder, so jobs share a mutex that is named after it."""
        import ctypes
        import hashlib
        from ctypes.wintypes import HANDLE

        name = hashlib.sha256(os.fsencode(os.path.normcase(os.path.realpath(folder)))).hexdigest()
        kernel = ctypes.WinDLL("kernel32")
        kernel.CreateMutexW.restype = HANDLE
        if mutex := HANDLE(kernel.CreateMutexW(None, False, f"skillsmith-{name}")):
            release.callback(kernel.CloseHandle, mutex)
            # Ctrl-C is only noticed between two waits.
            while kernel.WaitForSingleObject(mutex, _POLL_MILLISECONDS) == _TIMED_OUT:
                pass
            release.callback(kernel.ReleaseMutex, mutex)
        if create:
            folder.mkdir(parents=True, exist_ok=True)

else:

    def _acquire(folder: Path, create: bool, release: ExitStack) -> None:
        while True:
            if create:
                folder.mkdir(parents=True, exist_ok=True)
            if not folder.is_dir():
                return
            import fcntl

            handle = os.open(folder, os.O_RDONLY)
            with suppress(OSError):  # NFS cannot lock a folder
                fcntl.flock(handle, fcntl.LOCK_EX)
            # The job that held the lock may have removed the folder.
            with suppress(FileNotFoundError):
                if os.path.samestat(os.fstat(handle), folder.stat()):
                    release.callback(os.close, handle)
                    return
            os.close(handle)
