"""How a program is started, so that it prints the same on every run and terminal."""

import os
import shutil
from collections.abc import Sequence

from skillsmith.core.errors import SkillsmithError

_WIDTH = "1000"
_FIXED = {
    "COLUMNS": _WIDTH,
    "LINES": _WIDTH,
    "TERMINAL_WIDTH": _WIDTH,
    "YARGS_DISABLE_WRAP": "1",
    "TERM": "dumb",
    "NO_COLOR": "1",
    "PYTHON_COLORS": "0",
    "PAGER": "cat",
    "MANPAGER": "cat",
    "LC_ALL": "C.UTF-8",
    "LANG": "C.UTF-8",
    "PYTHONIOENCODING": "utf-8",
    "PYTHONHASHSEED": "0",
}
# Each makes some library act as if it wrote to a terminal, or in another language.
_REMOVED = """FORCE_COLOR CLICOLOR_FORCE PY_COLORS TTY_COMPATIBLE GITHUB_ACTIONS GH_FORCE_TTY
    LANGUAGE""".split()


def environment() -> dict[str, str]:
    """The user's own otherwise, since a program may need it to start or to find its plugins."""
    return {name: value for name, value in os.environ.items() if name not in _REMOVED} | _FIXED


def resolved(command: Sequence[str]) -> list[str]:
    """Windows starts `npx.cmd` only by its full name."""
    if found := shutil.which(command[0]):
        return [found if os.name == "nt" else command[0], *command[1:]]
    if os.path.isfile(command[0]):
        cause = "start it with its interpreter, or make it executable and give its path"
    else:
        cause = "give each word as an argument" if " " in command[0] else "no such program"
    raise SkillsmithError(f"cannot run {command[0]}: {cause}")


def last_words(output: bytes) -> str:
    """The line of a program's output that most likely says why it failed."""
    lines = [line.strip(" │") for line in output.decode(errors="replace").splitlines()]
    lines = [line for line in lines if line.strip("╭╮╰╯─ ") and "─" not in line]
    errors = [line for line in lines if "error" in line.lower()]
    return (errors or lines or [""])[-1][:200]
