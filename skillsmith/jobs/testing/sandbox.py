"""Where examples run: a copy of one skill, an empty environment and no network."""

import os
import shutil
import sys
import sysconfig
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from functools import cache
from pathlib import Path

from skillsmith.core.errors import SkillsmithError
from skillsmith.jobs.processes import run_limited
from skillsmith.workspace.discovery import SkillFolder
from skillsmith.workspace.editor_files import is_editor_file
from skillsmith.workspace.files import is_within
from skillsmith.workspace.ignore import Gitignore, inherited, is_ignored, read_gitignore

_NOT_INSTALLED = (".git", ".hg", ".svn", ".venv", "node_modules")
_MACOS_PROFILE = (
    "(version 1)(allow default)(deny network-outbound (remote ip))"
    '(allow network-outbound (remote ip "localhost:*"))'
)
_PROBE_SECONDS = 20


@dataclass(frozen=True)
class Sandbox:
    folder: Path
    """Holds the copy, the home folder and the folder for temporary files."""
    skill: Path
    env: dict[str, str]
    left_out: tuple[str, ...]
    """The symlinks that lead out of the skill, and so were not copied."""


@contextmanager
def sandbox_for(skill: SkillFolder) -> Iterator[Sandbox]:
    with tempfile.TemporaryDirectory(prefix="skillsmith-", ignore_cleanup_errors=True) as name:
        folder = Path(name).resolve()
        home, temporary = folder / "home", folder / "tmp"
        home.mkdir()
        temporary.mkdir()
        # A skill inside another is installed with it.
        copy = folder / "skills" / os.path.basename(skill.top)
        links = _copy(Path(skill.top), copy, inherited(skill.top), skill, folder)
        left_out = tuple(Path(link).relative_to(skill.top).as_posix() for link in links)
        env = _environment(skill, home, temporary)
        yield Sandbox(folder, copy / os.path.relpath(skill.root, skill.top), env, left_out)


def _copy(
    source: Path, target: Path, ignores: tuple[Gitignore, ...], skill: SkillFolder, sandbox: Path
) -> list[Path]:
    """Copy what would be installed, so that no path in the copy leads back to the original."""
    target.mkdir(parents=True)
    ignores, left_out = read_gitignore(str(source)) + ignores, []
    for path in sorted(source.iterdir()):
        is_entry = path == Path(skill.root, skill.entry)
        if path.name in _NOT_INSTALLED or is_editor_file(path.name) or path == sandbox:
            continue
        if not is_entry and is_ignored(ignores, str(path), path.is_dir()):
            continue
        if path.is_symlink() and not is_entry:
            if is_within(real := os.path.realpath(path), skill.top):
                (target / path.name).symlink_to(os.path.relpath(real, source), path.is_dir())
            else:
                left_out.append(path)
        elif path.is_dir():
            left_out += _copy(path, target / path.name, ignores, skill, sandbox)
        elif path.is_file():
            shutil.copy(path, target / path.name)
    return left_out


def _environment(skill: SkillFolder, home: Path, temporary: Path) -> dict[str, str]:
    """Our own programs come last on PATH, so that an example can always run `skillsmith`."""
    folders = [f for f in os.get_exec_path() if os.path.isabs(f)]
    folders = [f for f in folders if not is_within(os.path.realpath(f), skill.top)]
    env = {
        "PATH": os.pathsep.join([*folders, sysconfig.get_path("scripts")]),
        "HOME": str(home),
        "TMPDIR": str(temporary),
        "LANG": "en_US.UTF-8" if sys.platform == "darwin" else "C.UTF-8",
        # Keeps a script's two streams in the order in which a terminal shows them.
        "PYTHONUNBUFFERED": "1",
    }
    if sys.platform == "win32":
        env |= {name: os.environ.get(name, "") for name in ("SYSTEMROOT", "COMSPEC", "PATHEXT")}
        env |= {"USERPROFILE": str(home), "TEMP": str(temporary), "PYTHONUTF8": "1"}
    return env


@cache
def shell_program() -> str:
    if found := shutil.which("bash") or shutil.which("sh"):
        return found
    raise SkillsmithError("examples need bash or sh, and neither is on PATH")


@cache
def offline_prefix() -> tuple[str, ...]:
    """The words that run a command without a network. Empty if the system does not allow that."""
    launcher = (sys.executable, "-I", "-S", str(Path(__file__).with_name("offline.py")))
    prefix = {"linux": launcher, "darwin": ("/usr/bin/sandbox-exec", "-p", _MACOS_PROFILE)}.get(
        sys.platform, ()
    )
    probe = [*prefix, shell_program(), "-c", ":"]
    try:
        done = run_limited(probe, seconds=_PROBE_SECONDS, max_bytes=4096)
    except OSError:
        return ()
    return prefix if done.exit_code == 0 else ()
