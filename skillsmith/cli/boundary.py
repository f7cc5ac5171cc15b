"""The one place where exceptions become exit codes."""

import io
import os
import sys
from collections.abc import Callable
from typing import TextIO

import click

from skillsmith.cli.terminal import complain, emit
from skillsmith.core.errors import SkillsmithError, SourceError, os_message

_BAD_INPUT, _BUG, _INTERRUPTED = 2, 3, 130


def guarded(command: Callable[[], object]) -> int:
    """Run a command, flush what it printed, and give the exit code."""
    sys.stdout, sys.stderr = _as_utf8(sys.stdout), _as_utf8(sys.stderr)
    try:
        code = command()
        emit("")
    except click.ClickException as error:
        error.show()
        return error.exit_code
    except (click.Abort, KeyboardInterrupt):
        return _INTERRUPTED
    except SkillsmithError as error:
        explain_error(error)
        return error.exit_code
    except OSError as error:
        complain(os_message(error))
        return _BAD_INPUT
    except Exception:  # noqa: BLE001
        import traceback

        complain(f"this is a bug in skillsmith; please report it.\n{traceback.format_exc()}")
        return _BUG
    return code if isinstance(code, int) else 0


def _as_utf8(stream: TextIO | None) -> TextIO:
    """A stream that the caller closed is None, and what is written to it goes nowhere.

    Windows would turn each LF into CRLF, which spoils a patch and any file that is to be committed.
    """
    stream = stream or open(os.devnull, "w", encoding="utf-8")  # noqa: SIM115
    if isinstance(stream, io.TextIOWrapper):
        stream.reconfigure(encoding="utf-8", errors="backslashreplace", newline="\n")
    return stream


def explain_error(error: SkillsmithError) -> None:
    for item in error.problems if isinstance(error, SourceError) else [error]:
        complain(str(item))
