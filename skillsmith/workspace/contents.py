"""Everything in a skill's folder, for the jobs that copy it."""

import os
from collections.abc import Callable, Collection, Iterator
from dataclasses import dataclass, field
from pathlib import Path
from typing import NamedTuple

from skillsmith.core.errors import Refusal
from skillsmith.workspace.editor_files import is_editor_file
from skillsmith.workspace.textfile import Unreadable, read_bytes

_VERSION_CONTROL = (".git", ".hg", ".svn")


class Content(NamedTuple):
    data: bytes
    mode: int = 0o644

    @property
    def executable(self) -> bool:
        return bool(self.mode & 0o100)


class Limits(NamedTuple):
    files: int
    size: int


@dataclass
class Contents:
    """All names are relative to the skill, with `/`."""

    files: dict[str, Content] = field(default_factory=dict)
    left_out: list[str] = field(default_factory=list)
    links: list[str] = field(default_factory=list)
    """Symlinks, whose targets stand in `files`."""
    empty_folders: list[str] = field(default_factory=list)


def is_workspace(path: Path) -> bool:
    """A repository's own data or a virtual environment: neither works as a copy."""
    return path.name in _VERSION_CONTROL or os.path.exists(path / "pyvenv.cfg")


def read_contents(
    root: Path, bounds: Collection[Path], leave_out: Callable[[Path], bool], limits: Limits
) -> Contents:
    """Symlinks may lead anywhere below `bounds`. Raises a Refusal that names the cause."""
    contents = Contents()

    def walk(folder: Path, prefix: str, above: tuple[Path, ...]) -> Iterator[tuple[str, Path]]:
        entries = _entries(folder, prefix)
        if not entries:
            contents.empty_folders.append(prefix)
        for path in entries:
            name, real = prefix + path.name, Path(os.path.realpath(path))
            home = next((bound for bound in bounds if real.is_relative_to(bound)), None)
            steps = [step for step in (real, *real.parents) if home in step.parents]
            if leave_out(path) or (real != path and any(map(leave_out, steps))):
                contents.left_out.append(name)
                continue
            _check(name, path, home is not None, any(f.is_relative_to(real) for f in above))
            if real != path:
                contents.links.append(name)
            if real.is_dir():
                yield from walk(real, f"{name}/", (*above, real))
            else:
                yield name, path

    size = 0
    for name, path in walk(root, "", (root,)):
        try:
            data = read_bytes(path, limits.size)
        except Unreadable as error:
            raise Refusal(f"{name} {error}") from None
        contents.files[name] = Content(data, path.stat().st_mode & 0o777)
        size += len(data)
        if len(contents.files) > limits.files or size > limits.size:
            most = f"{limits.files:,} files and {limits.size // 2**20} MiB"
            raise Refusal(f"it is past the limit of {most}")
    return contents


def _entries(folder: Path, prefix: str) -> list[Path]:
    try:
        return [folder / name for name in sorted(os.listdir(folder)) if not is_editor_file(name)]
    except OSError as error:
        raise Refusal(f"{prefix or 'its folder'} cannot be read: {error.strerror}") from None


def _check(name: str, path: Path, in_bounds: bool, loops: bool) -> None:
    if any(c < " " or c == "\\" or "\ud800" <= c <= "\udfff" for c in name):
        fault = "a backslash, a control character or bytes that are not UTF-8"
        raise Refusal(f"the file name {name!a} holds {fault}; rename it")
    if not in_bounds:
        advice = "put a copy in its place"
        raise Refusal(f"{name} is a symlink that leads out, to {os.readlink(path)}; {advice}")
    if loops:
        raise Refusal(f"{name} is a symlink loop; remove it")
