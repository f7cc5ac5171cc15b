"""Decides whether a command did what its example says."""

import re
from collections.abc import Iterator
from itertools import zip_longest

from skillsmith.core.location import Location
from skillsmith.core.suggest import listed
from skillsmith.jobs.testing.examples import (
    ExampleCommand,
    as_expected,
    escaped,
    output_lines,
    split_exit_code,
)
from skillsmith.jobs.testing.matching import WILDCARD, matches, renewed
from skillsmith.jobs.testing.results import Cause, Failure
from skillsmith.jobs.testing.sandbox import Sandbox
from skillsmith.jobs.testing.shell import MAX_OUTPUT_BYTES, CommandRun

_KEPT_OF_A_FLOOD = 2000
_CONTROL = re.compile(r"[\x00-\x08\x0b-\x1f\x7f\ufffd]+")


def failures_of(
    path: str, command: ExampleCommand, run: CommandRun, sandbox: Sandbox, seconds: float
) -> Iterator[Failure]:
    first, _, more = command.text.partition("\n")
    name = f"`{first}{' ...' if more else ''}`"
    place = Location(path, command.line)
    if run.limit:
        endings: dict[str, tuple[Cause, str]] = {
            "time": ("timeout", f"timed out after {seconds:g} s"),
            "output": ("output-limit", f"passed the output limit of {MAX_OUTPUT_BYTES >> 20} MiB"),
        }
        cause, what = endings[run.limit]
        message = f"{name} {what}, and was ended"
        yield Failure(cause, message, place, command, run.output[:_KEPT_OF_A_FLOOD])
        return
    yield from _difference(name, place, command, run, str(sandbox.folder))
    if run.left_behind:
        children = listed(f"`{child}`" for child in sorted(run.left_behind))
        message = f"{name} left a child process running, which was ended: {children}"
        yield Failure("left-behind", message, place, command)


def _difference(
    name: str, place: Location, command: ExampleCommand, run: CommandRun, folder: str
) -> Iterator[Failure]:
    def spell(line: str) -> str:
        """The temporary folder differs in each run, and a document should hold only text."""
        return escaped(_CONTROL.sub(WILDCARD, line.replace(folder, WILDCARD)))

    (expected, exit_code), actual = split_exit_code(command.expected), output_lines(run.output)
    if exit_code == run.exit_code and matches(expected, actual):
        return
    new = as_expected(renewed(expected, actual, spell), run.exit_code)
    if exit_code != run.exit_code:
        cause: Cause = "exit-code"
        message = f"{name} ended with exit code {run.exit_code}, and {exit_code} was expected"
    else:
        cause, message = "output", f"the output of {name} differs from what is expected"
        pairs = enumerate(zip_longest(command.expected, new))
        row = next((row for row, (old, line) in pairs if old != line), 0)
        place = place._replace(line=command.output_line + min(row, len(command.expected) - 1))
    yield Failure(cause, message, place, command, run.output, run.exit_code, new)
