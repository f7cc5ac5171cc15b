"""The one place where exceptions become exit codes."""

import io
import os
import sys
from collections.abc import Callable

import click

from skillsmith.cli.terminal import complain, emit
from skillsmith.errors import SkillsmithError, SourceError
from skillsmith.location import display_path

_BAD_INPUT, _BUG, _INTERRUPTED = 2, 3, 130


def guarded(command: Callable[[], object]) -> int:
    """Run a command, flush what it printed, and give the exit code."""
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(encoding="utf-8", errors="backslashreplace")
    code = _run(command)
    emit("")
    return code


def _run(command: Callable[[], object]) -> int:
    try:
        code = command()
    except click.ClickException as error:
        error.show()
        return error.exit_code
    except (click.Abort, KeyboardInterrupt):
        return _INTERRUPTED
    except SkillsmithError as error:
        explain_error(error)
        return error.exit_code
    except OSError as error:
        named = isinstance(error.filename, str | os.PathLike)
        complain(f"{display_path(error.filename)}: {error.strerror}" if named else str(error))
        return _BAD_INPUT
    except Exception:  # noqa: BLE001
        import traceback

        complain(f"this is a bug in skillsmith; please report it.\n{traceback.format_exc()}")
        return _BUG
    return code if isinstance(code, int) else 0


def explain_error(error: SkillsmithError) -> None:
    for item in error.problems if isinstance(error, SourceError) else [error]:
        complain(str(item))
