"""The system's own record of what a program has started: a POSIX session, or a Windows job."""

import os
import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager

if sys.platform == "win32":
    import ctypes
    from ctypes.wintypes import BOOL, HANDLE

    _SET_QUOTA_AND_TERMINATE, _QUERY_INFORMATION = 0x0101, 0x0400
    _kernel = ctypes.WinDLL("kernel32")
    _kernel.CreateJobObjectW.restype = _kernel.OpenProcess.restype = HANDLE

    @contextmanager
    def _closing(number: int | None) -> Iterator[HANDLE]:
        try:
            yield HANDLE(number)
        finally:
            _kernel.CloseHandle(HANDLE(number))

    @contextmanager
    def group_of(leader: int) -> Iterator[Callable[[int], bool]]:
        """Gives a test of whether a pid descends from `leader`, which has only just started."""

        def is_member(pid: int) -> bool:
            answer = BOOL()
            with _closing(_kernel.OpenProcess(_QUERY_INFORMATION, False, pid)) as process:
                _kernel.IsProcessInJob(process, job, ctypes.byref(answer))
            return bool(answer)

        with _closing(_kernel.CreateJobObjectW(None, None)) as job:
            with _closing(_kernel.OpenProcess(_SET_QUOTA_AND_TERMINATE, False, leader)) as process:
                has_joined = _kernel.AssignProcessToJobObject(job, process)
            yield is_member if has_joined else lambda pid: False

else:

    @contextmanager
    def group_of(leader: int) -> Iterator[Callable[[int], bool]]:
        """Gives a test of whether a pid is in the session that `leader` has started."""
        yield lambda pid: os.getsid(pid) == leader
