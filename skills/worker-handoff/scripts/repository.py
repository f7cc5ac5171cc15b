"""Asks git what a worker's branch really changed. Nothing here writes to the repository."""

from __future__ import annotations

import os
import shutil
import subprocess
import tempfile
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path

from console import InputError, word

TRUNKS = ("main", "master", "trunk", "develop")


@dataclass(frozen=True)
class Changes:
    """Without a known start, `committed` is every file that the branch's history touched."""

    committed: set[str]
    uncommitted: set[str]
    renamed: dict[str, str]
    start_known: bool


@dataclass(frozen=True)
class Diff:
    """A renamed file is in `deleted` under its old name, and in `added` under its new one."""

    start: str
    end: str
    paths: set[str]
    added: set[str]
    deleted: set[str]
    renamed: dict[str, str]


def _git(repo: Path, *args: str) -> str | None:
    options = ["--no-optional-locks", "--no-replace-objects", "--literal-pathspecs"]
    config = ["-c", "log.showRoot=true", "-c", "log.showSignature=false"]
    command = ["git", *options, *config, "-C", str(repo), *args]
    try:
        done = subprocess.run(command, capture_output=True, check=False)
    except FileNotFoundError as error:
        raise InputError(word("needs_git")) from error
    return os.fsdecode(done.stdout).rstrip("\n") if done.returncode == 0 else None


def _names(repo: Path, *args: str) -> list[str]:
    output = _git(repo, *args)
    if output is None:
        raise InputError(word("git_failed", command=" ".join(args), repo=repo))
    return [name for name in output.split("\0") if name]


def commit_of(repo: Path, ref: str) -> str | None:
    return _git(repo, "rev-parse", "--verify", "--quiet", "--end-of-options", f"{ref}^{{commit}}")


def contains(repo: Path, commit: str, ancestor: str) -> bool:
    return _git(repo, "merge-base", "--is-ancestor", ancestor, commit) is not None


def content(repo: Path, commit: str, path: str) -> str:
    return _git(repo, "cat-file", "blob", f"{commit}:{path}") or ""


def root(repo: Path) -> Path:
    found = _git(repo, "rev-parse", "--show-toplevel")
    if not found:
        raise InputError(word("not_a_repository", repo=repo))
    return Path(found)


def around(folder: Path) -> Path | None:
    """The repository that holds `folder`, if there is one and git is installed."""
    found = shutil.which("git") and _git(folder, "rev-parse", "--show-toplevel")
    return Path(found) if found else None


def from_root(path: str, repo: Path) -> str:
    if not os.path.isabs(path):
        return path
    resolved, top = Path(os.path.realpath(path)), Path(os.path.realpath(repo))
    return resolved.relative_to(top).as_posix() if resolved.is_relative_to(top) else path


def short_name(ref: str) -> str:
    return ref.removeprefix("refs/heads/").removeprefix("refs/remotes/")


def is_trunk(repo: Path, ref: str) -> bool:
    prefixes = ["", *(f"{remote}/" for remote in (_git(repo, "remote") or "").split())]
    return any(short_name(ref) == prefix + name for prefix in prefixes for name in TRUNKS)


def lead_branch(repo: Path, worker: str | None) -> str | None:
    """The branch that is checked out. In the worker's worktree, that of the main work tree."""
    current = _git(repo, "symbolic-ref", "--quiet", "HEAD")
    if current is None or current != worker:
        return current
    main = (_git(repo, "worktree", "list", "--porcelain") or "").split("\n\n")[0]
    return main.partition("\nbranch ")[2].partition("\n")[0] or None


def modified(repo: Path) -> set[str]:
    """The tracked files with changes that are not committed."""
    entries = _names(repo, "status", "--porcelain", "-z", "--no-renames", "-uno")
    return {entry[3:] for entry in entries}


def find_branch(repo: Path, name: str) -> str | None:
    listing = _git(repo, "for-each-ref", "--format=%(refname)", "refs/heads", "refs/remotes")
    refs = (listing or "").split("\n")
    remotes = (_git(repo, "remote") or "").split()
    prefixes = ["refs/heads/", "refs/remotes/", *(f"refs/remotes/{remote}/" for remote in remotes)]
    return next((prefix + name for prefix in prefixes if prefix + name in refs), None)


def changes(repo: Path, ref: str | None, base: str | None) -> Changes:
    """What `ref` changed. Without a branch, only the work tree counts."""
    tree = repo if ref is None else _work_tree(repo, ref)
    uncommitted: set[str] = set()
    if tree is not None:
        entries = _names(tree, "status", "--porcelain", "-z", "--no-renames", "-uall")
        uncommitted = {entry[3:] for entry in entries}
    if ref is None:
        return Changes(set(), uncommitted, {}, True)
    start = _git(repo, "merge-base", base, ref) if base else _start(repo, ref)
    if start is None:
        history = _names(repo, "log", "--format=", "--no-renames", "--name-only", "-z", ref, "--")
        return Changes(set(history), uncommitted, {}, False)
    found = diff(repo, start, ref)
    return Changes(found.paths, uncommitted, found.renamed, True)


def diff(repo: Path, start: str, end: str) -> Diff:
    # Unlike `git diff`, this command reads no display settings of the user's.
    compare = ("diff-tree", "-r", "-z", "--name-status", "--ignore-submodules=none")
    listing = _names(repo, *compare, start, end, "--")
    moves = _names(repo, *compare, "-M", "--diff-filter=R", start, end, "--")
    kinds = dict(zip(listing[1::2], listing[::2]))
    added, deleted = ({path for path in kinds if kinds[path] == kind} for kind in "AD")
    return Diff(start, end, set(kinds), added, deleted, dict(zip(moves[1::3], moves[2::3])))


@contextmanager
def checkout(repo: Path, changed: Diff, undo: Sequence[str]) -> Iterator[Path]:
    """A temporary clone at the end of `changed`, with the files in `undo` as at its start."""
    with tempfile.TemporaryDirectory(prefix="handoff-") as temporary:
        folder = Path(temporary).resolve() / (repo.name or "checkout")
        _names(repo, "clone", "--quiet", "--shared", "--no-checkout", ".", str(folder))
        _names(folder, "config", "core.hooksPath", os.devnull)
        _names(folder, "checkout", "--quiet", "--detach", changed.end)
        for path in undo:
            _names(folder, "restore", "--source", changed.start, "--", path)
        yield folder


def start_among(repo: Path, ref: str, known: Sequence[str | None], guess: bool) -> str:
    """The last commit that `ref` shares with the `known` ones, or with a trunk if `guess`."""
    tip = commit_of(repo, ref) or ref
    commits = [commit_of(repo, one) for one in known if one]
    forks = [_fork(repo, commit, tip) for commit in commits if commit]
    if start := _nearest(repo, tip, [fork for fork in forks if fork != tip]):
        return start
    return (_start(repo, ref) if guess else None) or tip


def _fork(repo: Path, trunk: str, tip: str) -> str | None:
    """Where `tip` left `trunk`. Once it is merged, only a merge commit still shows that."""
    fork = _git(repo, "merge-base", trunk, tip)
    if fork == tip:
        merges = _git(repo, "rev-list", "--merges", "--parents", f"{tip}..{trunk}", "--") or ""
        for _, first, *others in map(str.split, merges.splitlines()):
            if tip in others:
                return _git(repo, "merge-base", first, tip)
    return fork


def _work_tree(repo: Path, ref: str) -> Path | None:
    for entry in (_git(repo, "worktree", "list", "--porcelain") or "").split("\n\n"):
        lines = entry.split("\n")
        path = Path(lines[0].removeprefix("worktree "))
        if f"branch {ref}" in lines and path.is_dir():
            return path
    return None


def _start(repo: Path, ref: str) -> str | None:
    """Where the branch left the trunk, or the later commit at which it was created."""
    if ref.removeprefix("refs/heads/") in TRUNKS:
        return None
    trunks = filter(None, (find_branch(repo, name) for name in (*TRUNKS, "HEAD")))
    tip = commit_of(repo, ref) or ref
    forks = [_fork(repo, trunk, tip) for trunk in trunks]
    fork = _nearest(repo, ref, forks)
    oldest = (_git(repo, "reflog", "show", "--format=%H %gs", ref, "--") or "").split("\n")[-1]
    commit, _, action = oldest.partition(" ")
    created = _git(repo, "merge-base", commit, ref) if "Created from" in action else None
    # The trunk holds the tip of a merged branch, and a fetched branch is created at its tip.
    earlier = [start for start in (fork, created) if start != tip]
    return _nearest(repo, ref, earlier) or created


def _nearest(repo: Path, ref: str, commits: list[str | None]) -> str | None:
    def distance(commit: str) -> int:
        return int(_git(repo, "rev-list", "--count", f"{commit}..{ref}") or 0)

    return min(filter(None, commits), key=distance, default=None)
