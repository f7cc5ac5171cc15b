"""Runs somebody else's program with limits on time and output, and leaves no process behind."""

import os
import subprocess
import threading
import time
import uuid
from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import contextmanager, suppress
from dataclasses import dataclass, field
from pathlib import Path
from typing import IO, Literal

import psutil

from skillsmith.jobs.process_groups import group_of

# Every descendant inherits this variable, so one that starts a session of its own is still found.
MARKER = "SKILLSMITH_PROCESS"
# How long a child may outlive its parent before it counts as left behind.
_GRACE_SECONDS = 0.5
_POLL_SECONDS = 0.01
_KILL_ROUNDS = 20

Limit = Literal["time", "output"]


@dataclass(frozen=True)
class ProcessResult:
    exit_code: int
    stdout: bytes
    stderr: bytes
    limit: Limit | None
    """The limit at which the program was ended. Its exit code then means nothing."""
    left_behind: tuple[str, ...]
    """The command lines of the processes that outlived the program, and were ended."""


@dataclass(frozen=True)
class ProcessTree:
    """A running program, and the means to find whatever it has started."""

    root: "subprocess.Popen[bytes]"
    token: str
    earlier: frozenset[int]
    is_in_group: Callable[[int], bool]
    _seen: set[psutil.Process] = field(default_factory=set)

    def survivors(self) -> list[psutil.Process]:
        for pid in set(psutil.pids()) - self.earlier:
            with suppress(psutil.Error, OSError):
                process = psutil.Process(pid)
                if process not in self._seen and self._owns(process):
                    self._seen.update([process, *process.children(recursive=True)])
        return [process for process in self._seen if _is_alive(process)]

    def _owns(self, process: psutil.Process) -> bool:
        return self.is_in_group(process.pid) or process.environ().get(MARKER) == self.token

    def left_behind(self) -> dict[int, str]:
        """Once the program has ended: by pid, the command lines of those that do not follow it."""
        deadline = time.monotonic() + _GRACE_SECONDS
        while (survivors := self.survivors()) and time.monotonic() < deadline:
            time.sleep(_POLL_SECONDS * 5)
        names = {}
        for process in survivors:
            with suppress(psutil.Error):
                names[process.pid] = " ".join(process.cmdline()) or process.name()
        return names

    def end(self) -> None:
        # A process may fork between the search and the signal, so search again until none is left.
        for _ in range(_KILL_ROUNDS):
            survivors = self.survivors()
            if not survivors:
                break
            for process in survivors:
                with suppress(psutil.Error):
                    process.kill()
            time.sleep(_POLL_SECONDS)
        self.root.kill()
        self.root.wait()


@contextmanager
def started(
    argv: Sequence[str],
    *,
    cwd: Path | None = None,
    env: Mapping[str, str] | None = None,
    stdin: int = subprocess.DEVNULL,
    stderr: int = subprocess.PIPE,
) -> Iterator[ProcessTree]:
    """Start a program without a terminal, and end it and all its descendants on leaving.

    Raises `OSError` if it cannot be started. Without `env` it gets our own environment.
    """
    token, earlier = uuid.uuid4().hex, frozenset(psutil.pids())
    root = subprocess.Popen(
        argv,
        cwd=cwd,
        env={**(os.environ if env is None else env), MARKER: token},
        stdin=stdin,
        stdout=subprocess.PIPE,
        stderr=stderr,
        start_new_session=True,
    )
    with group_of(root.pid) as is_in_group:
        tree = ProcessTree(root, token, earlier - {root.pid}, is_in_group)
        try:
            yield tree
        finally:
            tree.end()


def run_limited(
    argv: Sequence[str],
    *,
    seconds: float,
    max_bytes: int,
    cwd: Path | None = None,
    env: Mapping[str, str] | None = None,
    merge_stderr: bool = False,
) -> ProcessResult:
    """Run a program with empty input, keeping at most `max_bytes` of each of its streams."""
    stderr = subprocess.STDOUT if merge_stderr else subprocess.PIPE
    with started(argv, cwd=cwd, env=env, stderr=stderr) as tree:
        pipes = (tree.root.stdout, tree.root.stderr)
        out, err = (PipeReader(pipe, max_bytes) for pipe in pipes)
        deadline = time.monotonic() + seconds
        while tree.root.poll() is None and not (out.is_full or err.is_full):
            if time.monotonic() > deadline:
                break
            time.sleep(_POLL_SECONDS)
        is_running = tree.root.poll() is None
        left_behind = () if is_running else tuple(sorted(tree.left_behind().values()))
    out.join(_GRACE_SECONDS * 4)
    err.join(_GRACE_SECONDS * 4)
    limit: Limit | None = "output" if out.is_full or err.is_full else "time" if is_running else None
    return ProcessResult(
        tree.root.returncode,
        bytes(out.data[:max_bytes]),
        bytes(err.data[:max_bytes]),
        limit,
        left_behind,
    )


class PipeReader(threading.Thread):
    """Reads a pipe until its end or the limit. Threads, since Windows cannot select on pipes."""

    def __init__(self, pipe: IO[bytes] | None, max_bytes: int) -> None:
        super().__init__(daemon=True)
        self.pipe, self.max_bytes, self.data = pipe, max_bytes, bytearray()
        self.start()

    @property
    def is_full(self) -> bool:
        return len(self.data) > self.max_bytes

    def run(self) -> None:
        if self.pipe is None:
            return
        with self.pipe:
            while not self.is_full and (chunk := os.read(self.pipe.fileno(), 65536)):
                self.data += chunk


def _is_alive(process: psutil.Process) -> bool:
    try:
        return process.is_running() and process.status() != psutil.STATUS_ZOMBIE
    except psutil.Error:
        return False
