"""Lists and fingerprints the project's files. Names are relative to the project, with slashes."""

from __future__ import annotations

import os
import stat
import subprocess
import time
from collections.abc import Collection, Iterable, Iterator
from functools import cache
from itertools import islice
from pathlib import Path
from typing import NamedTuple

import trees
from console import InputError, settings, word

# A larger file is known by its size and time alone.
MAX_HASHED_BYTES = 50 * 10**6
# The coarsest clock of a common file system. A younger file can change without a new time.
CLOCK_TICK_NS = 2 * 10**9


class File(NamedTuple):
    """`stamp` changes with every write, and `content` only with what the file holds."""

    stamp: str
    content: str
    settled: bool


Files = dict[str, File]


def git(folder: Path, *args: str) -> str | None:
    """What git prints, or None if it fails or is not installed."""
    try:
        done = subprocess.run(
            ["git", "--no-optional-locks", *args], cwd=folder, capture_output=True, check=False
        )
    except FileNotFoundError:
        return None
    return None if done.returncode else os.fsdecode(done.stdout).removesuffix("\n")


def _entries(folder: Path, *args: str) -> list[str]:
    output = git(folder, *args)
    if output is None:
        raise InputError(word("git_failed", command=f"git {args[0]}", path=folder))
    return output.split("\0")[:-1]


def repository(root: Path) -> Path | None:
    """The top of the work tree that holds `root`, unless that work tree ignores it."""
    top = git(root, "rev-parse", "--show-toplevel")
    if not top:
        return None
    ignored = not root.samefile(top) and git(root, "check-ignore", "-q", ".") is not None
    return None if ignored else Path(top).resolve()


def private_excludes(top: Path) -> bytes:
    """The ignore rules that no file of the work tree holds: the user's, then the clone's."""
    settings_home = Path(os.environ.get("XDG_CONFIG_HOME") or os.path.expanduser("~/.config"))
    paths = (
        top / (git(top, "config", "--path", "core.excludesFile") or settings_home / "git/ignore"),
        top / (git(top, "rev-parse", "--git-path", "info/exclude") or ""),
    )
    return b"\n".join(path.read_bytes() for path in paths if path.is_file())


def head(top: Path) -> str | None:
    return git(top, "rev-parse", "--verify", "--quiet", "HEAD")


def uncommitted(root: Path, top: Path) -> list[str]:
    lines = _entries(top, "status", "--porcelain", "-z", "--no-renames", "--untracked-files=all")
    return [name_of(root, top / line[3:]) for line in lines]


def committed(root: Path, top: Path, since: str) -> dict[str, str]:
    """The blob of each file that differs between the commit `since` and the present one."""
    now = head(top)
    if now is None or now == since:
        return {}
    fields = _entries(top, "diff-tree", "-r", "-z", "--no-renames", since, now)
    return {
        name_of(root, top / name): raw.split()[3] for raw, name in zip(fields[::2], fields[1::2])
    }


def name_of(root: Path, path: Path) -> str:
    return os.path.relpath(path, root).replace(os.sep, "/")


def names(root: Path, top: Path | None, excludes: Path, spared: Collection[Path]) -> list[str]:
    """Every file that git does not ignore. Without a repository, every file."""
    paths: Iterator[Path]
    if top is None:
        walked = trees.walk(root, spared, trees.CACHES)
        paths = (path for path, status in walked if not stat.S_ISDIR(status.st_mode))
    else:
        rules = ("--exclude-per-directory=.gitignore", f"--exclude-from={excludes}")
        paths = _git_files(top, rules)
    most = settings().params["max_files"]
    found = [name_of(root, path) for path in islice(paths, most + 1)]
    if len(found) > most:
        raise InputError(word("too_many_files", path=top or root, limit=most))
    return found


def _git_files(top: Path, rules: Iterable[str]) -> Iterator[Path]:
    listed = {top / name for name in _entries(top, "ls-files", "-z", "-c", "-o", *rules)}
    # A .gitignore can ignore itself, and so hide new files beside the known ones.
    listed |= {folder / ".gitignore" for folder in {top, *(path.parent for path in listed)}}
    for path in listed:
        if os.path.lexists(path / trees.HISTORY) and not path.is_symlink():
            yield from _git_files(path, ["--exclude-standard"])
        else:
            yield path


def fingerprints(root: Path, wanted: Iterable[str], known: Files) -> Files:
    """The files and links among `wanted`. One that is as `known` says is not read again."""

    @cache
    def behind_link(folder: str) -> bool:
        parent = folder.rpartition("/")[0]
        return bool(folder) and (os.path.islink(root / folder) or behind_link(parent))

    found: Files = {}
    for name in wanted:
        path = root / name
        try:
            status = path.lstat()
            stamp = f"{status.st_size}:{status.st_mtime_ns}:{status.st_ctime_ns}:{status.st_ino}"
            if behind_link(name.rpartition("/")[0]):
                continue
            if name in known and known[name].settled and known[name].stamp == stamp:
                found[name] = known[name]
            elif stat.S_ISREG(status.st_mode) or stat.S_ISLNK(status.st_mode):
                age = time.time_ns() - max(status.st_mtime_ns, status.st_ctime_ns)
                found[name] = File(stamp, _content(path, status), age > CLOCK_TICK_NS)
        except (FileNotFoundError, NotADirectoryError):
            continue
    return found


def _content(path: Path, status: os.stat_result) -> str:
    if stat.S_ISLNK(status.st_mode):
        return f"link:{os.readlink(path)}"
    kind = "program" if status.st_mode & stat.S_IXUSR else "file"
    if status.st_size > MAX_HASHED_BYTES or not os.access(path, os.R_OK):
        return f"{kind}:{status.st_size}:{status.st_mtime_ns}"
    return f"{kind}:{trees.file_digest(path)}"
