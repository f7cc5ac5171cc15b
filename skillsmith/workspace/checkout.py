"""What git knows of files that a checkout cannot show: exec bits and symlinks, as on Windows."""

import os
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

from skillsmith.core.errors import SkillsmithError
from skillsmith.workspace.settings import up_to_repository

PLACEHOLDER = (
    "is a symlink that git checked out as a text file (core.symlinks is false);"
    " clone with `git clone -c core.symlinks=true`, or commit a copy in its place"
)
_SYMLINK, _EXECUTABLE = "120000", "100755"


class Checkout(NamedTuple):
    has_modes: bool = True
    """False where core.fileMode says that the exec bits on disk mean nothing."""
    executable: frozenset[Path] = frozenset()
    tracked: frozenset[Path] = frozenset()
    placeholders: tuple[Path, ...] = ()
    """Symlinks that are on disk as text files which hold their target's name."""

    def mode(self, path: Path, on_disk: int) -> int:
        if self.has_modes or path not in self.tracked:
            return on_disk
        return 0o755 if path in self.executable else 0o644


def read_checkout(folder: Path) -> Checkout:
    """For the files under `folder`. Outside a repository, or without git, the disk is right."""
    *_, top = up_to_repository(str(folder))
    if os.path.lexists(os.path.join(top, ".git")) and folder.is_dir():
        with suppress(SkillsmithError):
            return _ask_git(folder)
    return Checkout()


def _ask_git(folder: Path) -> Checkout:
    from skillsmith.workspace.git import git

    lines = git(str(folder), "config", "--bool", "--get-regexp", r"^core\.(filemode|symlinks)$")
    switches = dict(line.split() for line in lines.splitlines())
    if "false" not in switches.values():
        return Checkout()
    entries = git(str(folder), "ls-files", "--stage", "-z").split("\0")[:-1]
    modes = {folder / entry.partition("\t")[2]: entry[:6] for entry in entries}
    links = (path for path, mode in modes.items() if mode == _SYMLINK)
    return Checkout(
        switches.get("core.filemode") != "false",
        frozenset(path for path, mode in modes.items() if mode == _EXECUTABLE),
        frozenset(path for path, mode in modes.items() if mode != _SYMLINK),
        tuple(path for path in links if path.is_file() and not path.is_symlink()),
    )


def was_converted(file: Path) -> bool:
    return file in converted_files(file.parent, file.name)


def converted_files(folder: Path, name: str = ".") -> frozenset[Path]:
    """The files that have CRLF only because of core.autocrlf: git has LF, and will commit LF."""
    from skillsmith.workspace.git import git

    with suppress(SkillsmithError):
        if git(str(folder), "config", "--bool", "--get", "core.autocrlf").strip() == "true":
            rows = git(str(folder), "--literal-pathspecs", "ls-files", "--eol", "-z", "--", name)
            return frozenset(
                folder / path
                for state, _, path in (row.partition("\t") for row in rows.split("\0"))
                if state.startswith("i/lf") and "eol=" not in state and "-text" not in state
            )
    return frozenset()
