"""Runs a command with a time limit, keeps the end of its output, and leaves no child running."""

from __future__ import annotations

import os
import re
import signal
import subprocess
import sys
import tempfile
import threading
import time
import uuid
from collections.abc import Iterator, Mapping, Sequence
from contextlib import ExitStack, contextmanager, suppress
from dataclasses import dataclass
from pathlib import Path
from typing import IO, Callable

KEPT_BYTES = 4000
GRACE_SECONDS = 2
# Colours and cursor movements, then window titles and hyperlinks.
TERMINAL_CODE = re.compile(r"\x1b(?:\[[0-?]*[ -/]*[@-~]|\][^\x07\x1b\n]*(?:\x07|\x1b\\)|\([A-Z])")


@dataclass(frozen=True)
class Outcome:
    """`exit_code` is None after a timeout. `output` is the end of both streams, as plain text."""

    exit_code: int | None
    output: str
    seconds: float

    @property
    def passed(self) -> bool:
        return self.exit_code == 0

    @property
    def timed_out(self) -> bool:
        return self.exit_code is None


def run_command(
    command: str | Sequence[str],
    folder: Path,
    limit_seconds: float | None,
    *,
    stdin: str = "",
    env: Mapping[str, str] | None = None,
    on_output: Callable[[bytes], object] | None = None,
) -> Outcome:
    """Run a text through the shell, or a list as it is. `env` adds to the environment.

    SIGINT, SIGTERM and SIGHUP end the children and then raise KeyboardInterrupt. A folder or a
    listed program that does not exist raises OSError.
    """
    started = time.monotonic()
    marker = f"SKILL_COMMAND_{uuid.uuid4().hex}"
    tail = bytearray()
    with interruptible(), tempfile.TemporaryFile() as given:
        given.write(stdin.encode("utf-8", "backslashreplace"))
        given.seek(0)
        with _exported({**(env or {}), marker: "1"}):
            process = subprocess.Popen(
                command,
                shell=isinstance(command, str),
                cwd=folder,
                stdin=given,
                stdout=subprocess.PIPE,
                stderr=subprocess.STDOUT,
                bufsize=0,
                start_new_session=True,
            )
        reader = threading.Thread(target=_read, args=(process.stdout, tail, on_output), daemon=True)
        exit_code = None
        with _contained(process, marker), suppress(subprocess.TimeoutExpired):
            reader.start()
            exit_code = process.wait(limit_seconds)
        reader.join(GRACE_SECONDS)
    output = plain(bytes(tail).decode("utf-8", "replace")).strip()
    return Outcome(exit_code, output, round(time.monotonic() - started, 2))


def plain(text: str) -> str:
    """Terminal output without its colours and other control characters."""
    return re.sub(r"[\x00-\x08\x0b-\x1f]", "", re.sub(r"\r\n?", "\n", TERMINAL_CODE.sub("", text)))


@contextmanager
def interruptible() -> Iterator[None]:
    """Treat a request to terminate like Ctrl-C, so that `finally` blocks run."""
    with ExitStack() as handlers:
        for name in ("SIGTERM", "SIGHUP", "SIGBREAK"):
            number = getattr(signal, name, None)
            if number is not None and signal.getsignal(number) == signal.SIG_DFL:
                signal.signal(number, signal.default_int_handler)
                handlers.callback(signal.signal, number, signal.SIG_DFL)
        yield


@contextmanager
def _exported(variables: Mapping[str, str]) -> Iterator[None]:
    """Set variables for a child to inherit, so that the script need not copy any others."""
    with ExitStack() as undo:
        for name, value in variables.items():
            earlier = os.getenv(name)
            os.putenv(name, value)
            if earlier is None:
                undo.callback(os.unsetenv, name)
            else:
                undo.callback(os.putenv, name, earlier)
        yield


def _read(pipe: IO[bytes], tail: bytearray, on_output: Callable[[bytes], object] | None) -> None:
    with pipe:
        while chunk := pipe.read(65536):
            tail += chunk
            del tail[:-KEPT_BYTES]
            if on_output:
                with suppress(OSError):
                    on_output(chunk)


if sys.platform == "win32":

    @contextmanager
    def _contained(process: subprocess.Popen[bytes], marker: str) -> Iterator[None]:
        """Put the process into a job object, which ends all its members when it is closed."""
        import ctypes
        from ctypes.wintypes import HANDLE

        kernel = ctypes.WinDLL("kernel32")
        kernel.CreateJobObjectW.restype = kernel.OpenProcess.restype = HANDLE
        job = HANDLE(kernel.CreateJobObjectW(None, None))
        # JOBOBJECT_EXTENDED_LIMIT_INFORMATION (class 9), with JOB_OBJECT_LIMIT_KILL_ON_JOB_CLOSE.
        limits = (ctypes.c_uint32 * (36 if ctypes.sizeof(HANDLE) == 8 else 28))(0, 0, 0, 0, 0x2000)
        kernel.SetInformationJobObject(job, 9, limits, ctypes.sizeof(limits))
        # PROCESS_SET_QUOTA and PROCESS_TERMINATE.
        member = HANDLE(kernel.OpenProcess(0x0101, False, process.pid))
        kernel.AssignProcessToJobObject(job, member)
        kernel.CloseHandle(member)
        try:
            yield
        finally:
            kernel.CloseHandle(job)
            process.kill()
            process.wait()

else:

    @contextmanager
    def _contained(process: subprocess.Popen[bytes], marker: str) -> Iterator[None]:
        """End the process group afterwards, and on Linux also the children that left the group."""
        # The guard reads a pipe from this script, so it acts even after a SIGKILL of the script.
        guard = subprocess.Popen(
            ["/bin/sh", "-c", 'read line; kill -s KILL -- "-$0"', str(process.pid)],
            stdin=subprocess.PIPE,
            stdout=subprocess.DEVNULL,
            stderr=subprocess.DEVNULL,
            start_new_session=True,
        )
        try:
            yield
        finally:
            try:
                _signal_all(process.pid, marker, signal.SIGTERM)
                with suppress(subprocess.TimeoutExpired):
                    process.wait(GRACE_SECONDS)
            finally:
                _signal_all(process.pid, marker, signal.SIGKILL)
                guard.communicate()
                process.wait()

    def _signal_all(group: int, marker: str, number: int) -> None:
        with suppress(OSError):
            os.killpg(group, number)
        for path in Path("/proc").glob("[0-9]*"):
            with suppress(OSError):
                pid = int(path.name)
                if os.getpgid(pid) != group and marker.encode() in (path / "environ").read_bytes():
                    os.kill(pid, number)
