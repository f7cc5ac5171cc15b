"""Results go to stdout; progress and notices go to stderr."""

import errno
import os
import sys
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from typing import TextIO

from skillsmith.core.errors import SkillsmithError
from skillsmith.core.printable import printable


def has_colour(stream: TextIO) -> bool:
    return stream.isatty() and not os.environ.get("NO_COLOR") and os.environ.get("TERM") != "dumb"


def show(text: str) -> None:
    """Print a result whose text may come from a user's files."""
    emit(printable(text) + "\n")


def emit(text: str) -> None:
    """Print text as it is. A reader that closes the pipe ends the output, not the command."""
    _write(sys.stdout, text)


def _write(stream: TextIO, text: str) -> None:
    try:
        stream.write(text)
        stream.flush()
    except OSError as error:
        # What is left in the buffer would fail again, at every later flush.
        os.dup2(os.open(os.devnull, os.O_WRONLY), stream.fileno())
        if stream is sys.stdout and not _reader_has_gone(error):
            raise SkillsmithError(f"cannot write the output: {error.strerror}") from None


def _reader_has_gone(error: OSError) -> bool:
    """Windows reports a closed pipe as an invalid argument."""
    return error.errno == errno.EPIPE or (sys.platform == "win32" and error.errno == errno.EINVAL)


def notice(text: str) -> None:
    _aside("notice", "36", text)


def complain(text: str) -> None:
    _aside("error", "1;31", text)


def _aside(label: str, colour: str, text: str) -> None:
    head = f"\x1b[{colour}m{label}\x1b[0m" if has_colour(sys.stderr) else label
    _write(sys.stderr, f"{head}: {printable(text)}\n")


@contextmanager
def progress(label: str) -> Iterator[Callable[[int, int], None] | None]:
    """A counter on stderr, on a terminal only and only once the work has taken a while."""
    if not sys.stderr.isatty():
        yield None
        return
    due = time.monotonic() + 0.3

    def advance(done: int, total: int) -> None:
        nonlocal due
        if time.monotonic() >= due or done == total:
            due = time.monotonic() + 0.1
            text = f"{label}: {done:,} of {total:,}"
            # The cursor goes back to the start, so that whatever comes next overwrites it.
            print(text if done < total else " " * len(text), end="\r", file=sys.stderr, flush=True)

    yield advance
