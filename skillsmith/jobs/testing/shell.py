"""Runs the commands of one example in one shell, so that `cd` and variables carry over."""

import re
import shlex
import subprocess
import time
from collections.abc import Iterator, Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass, replace

from skillsmith.jobs.processes import Limit, PipeReader, ProcessTree, run_limited, started
from skillsmith.jobs.testing.sandbox import Sandbox, offline_prefix, shell_program

MAX_OUTPUT_BYTES = 1024 * 1024
_POLL_SECONDS = 0.005
_LAST_OUTPUT_SECONDS = 0.5
_SYNTAX_SECONDS = 20


@dataclass(frozen=True)
class CommandRun:
    output: str
    exit_code: int
    limit: Limit | None = None
    left_behind: tuple[str, ...] = ()


def is_complete(command: str) -> bool:
    """Asks the shell, which with `-n` only reads the command."""
    argv = [shell_program(), "-n", "-c", command.replace("\0", "")]
    return run_limited(argv, seconds=_SYNTAX_SECONDS, max_bytes=4096, env={}).exit_code == 0


def run_commands(
    commands: Sequence[str], variables: Mapping[str, str], sandbox: Sandbox, seconds: float
) -> list[CommandRun]:
    """If a command ends the shell, or is ended with it, the rest get a new one."""
    runs: list[CommandRun] = []
    while len(runs) < len(commands):
        argv = [*offline_prefix(), shell_program()]
        pipes = {"stdin": subprocess.PIPE, "stderr": subprocess.STDOUT}
        with started(argv, cwd=sandbox.skill, env=sandbox.env, **pipes) as tree:
            runs += _Session(tree, seconds).run(commands[len(runs) :], variables)
    return runs


class _Session:
    def __init__(self, tree: ProcessTree, seconds: float) -> None:
        self.tree, self.seconds = tree, seconds
        self.reader = PipeReader(tree.root.stdout, MAX_OUTPUT_BYTES)
        self.ending = re.compile(rb"\n%b (\d+)\n" % tree.token.encode())
        self.read = 0
        self.starters: dict[int, int] = {}
        """By pid, the index of the command that started a process."""

    def run(self, commands: Sequence[str], variables: Mapping[str, str]) -> list[CommandRun]:
        # They are not exported, since no host gives them to a script.
        self._send("".join(f"{name}={shlex.quote(value)}\n" for name, value in variables.items()))
        # Descriptor 9 still reaches us after a command has redirected the shell's output.
        self._send('exec 9>&1; _last_status() { return "$1"; }\n')
        runs = list(self._each(commands))
        self._send("", is_last=True)
        if runs[-1].limit:
            return runs
        # A later command may use and stop a background process, so only now is one left behind.
        for pid, name in self.tree.left_behind().items():
            index = self.starters.get(pid, len(runs) - 1)
            runs[index] = replace(runs[index], left_behind=(*runs[index].left_behind, name))
        return runs

    def _each(self, commands: Sequence[str]) -> Iterator[CommandRun]:
        status = 0
        for index, command in enumerate(commands):
            self._send(
                f"_last_status {status}; eval {shlex.quote(command)} </dev/null 9>&-; "
                f"printf '\\n%s %d\\n' {self.tree.token} $? >&9\n"
            )
            run, is_open = self._wait()
            for process in self.tree.survivors():
                self.starters.setdefault(process.pid, index)
            self.starters.pop(self.tree.root.pid, None)
            yield run
            if not is_open:
                return
            status = run.exit_code

    def _send(self, text: str, is_last: bool = False) -> None:
        pipe = self.tree.root.stdin
        assert pipe
        with suppress(OSError):  # the shell has ended
            pipe.write(text.encode())
            pipe.close() if is_last else pipe.flush()

    def _wait(self) -> tuple[CommandRun, bool]:
        """The command's result, and whether the shell can take another."""
        deadline = time.monotonic() + self.seconds
        while True:
            has_ended = self.tree.root.poll() is not None
            if has_ended:
                self.reader.join(_LAST_OUTPUT_SECONDS)
            data = bytes(self.reader.data[self.read :])
            if ending := self.ending.search(data):
                self.read += ending.end()
                return CommandRun(_text(data[: ending.start()]), int(ending[1])), True
            if self.reader.is_full:
                return CommandRun(_text(data), 0, "output"), False
            if has_ended:
                code = self.tree.root.returncode
                return CommandRun(_text(data), code if code >= 0 else 128 - code), False
            if time.monotonic() > deadline:
                return CommandRun(_text(data), 0, "time"), False
            time.sleep(_POLL_SECONDS)


def _text(data: bytes) -> str:
    return data.decode(errors="replace")
