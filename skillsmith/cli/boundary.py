"""The one place where exceptions become exit codes."""

import gc
import io
import os
import sys
from collections.abc import Callable
from typing import NoReturn

import click

from skillsmith.cli.terminal import complain
from skillsmith.errors import SkillsmithError, SourceError
from skillsmith.location import display_path

_BAD_INPUT, _BUG, _INTERRUPTED = 2, 3, 130


def guarded(command: Callable[[], object]) -> NoReturn:
    if sys.getfilesystemencoding() == "ascii":
        # A C locale garbles file names beyond ASCII, and only a fresh start can change that.
        os.execv(sys.executable, [sys.executable, "-X", "utf8", *sys.orig_argv[1:]])
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(encoding="utf-8", errors="backslashreplace")
    # Parse trees hold no cycles, so frequent collections only cost time; so does the one at exit.
    gc.set_threshold(100_000)
    code = _run(command)
    gc.freeze()
    sys.exit(code)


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
