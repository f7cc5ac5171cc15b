"""Asks git what a worker's branch really changed. Nothing here writes to the repository."""

from __future__ import annotations

import os
import subprocess
from dataclasses import dataclass
from pathlib import Path

from console import InputError

TRUNKS = ("main", "master", "trunk", "develop")


@dataclass(frozen=True)
class Changes:
    """Without a known start, `committed` is every file that the branch's history touched."""

    committed: set[str]
    uncommitted: set[str]
    renamed: dict[str, str]
    start_known: bool


def _git(repo: Path, *args: str) -> str | None:
    command = ["git", "--no-optional-locks", "-C", str(repo), *args]
    try:
        done = subprocess.run(command, capture_output=True, check=False)
    except FileNotFoundError as error:
        raise InputError("--repo needs git; install it or leave --repo out") from error
    return os.fsdecode(done.stdout).rstrip("\n") if done.returncode == 0 else None


def _names(repo: Path, *args: str) -> list[str]:
    output = _git(repo, *args)
    if output is None:
        raise InputError(f"git {args[0]} failed in {repo}; check the repository")
    return [name for name in output.split("\0") if name]


def _commit(repo: Path, ref: str) -> str | None:
    return _git(repo, "rev-parse", "--verify", "--quiet", "--end-of-options", f"{ref}^{{commit}}")


def root(repo: Path) -> Path:
    found = _git(repo, "rev-parse", "--show-toplevel")
    if not found:
        raise InputError(f"--repo {repo} is not a git work tree; name one, or leave --repo out")
    return Path(found)


def find_branch(repo: Path, name: str) -> str | None:
    listing = _git(repo, "for-each-ref", "--format=%(refname)", "refs/heads", "refs/remotes")
    refs = (listing or "").split("\n")
    remotes = (_git(repo, "remote") or "").split()
    prefixes = ["refs/heads/", "refs/remotes/", *(f"refs/remotes/{remote}/" for remote in remotes)]
    return next((prefix + name for prefix in prefixes if prefix + name in refs), None)


def changes(repo: Path, ref: str | None, base: str | None) -> Changes:
    """What `ref` changed. Without a branch, only the work tree counts."""
    if base is not None and _commit(repo, base) is None:
        raise InputError(f"--base {base} is not a commit in {repo}; name the one the work began at")
    tree = repo if ref is None else _work_tree(repo, ref)
    uncommitted: set[str] = set()
    if tree is not None:
        entries = _names(tree, "status", "--porcelain", "-z", "--no-renames", "-uall")
        uncommitted = {entry[3:] for entry in entries}
    if ref is None:
        return Changes(set(), uncommitted, {}, True)
    start = _git(repo, "merge-base", base, ref) if base else _start(repo, ref)
    if start is None:
        history = _names(repo, "log", "--format=", "--name-only", "-z", ref, "--")
        return Changes(set(history), uncommitted, {}, False)
    touched = _names(repo, "diff", "--name-only", "--no-renames", "-z", start, ref, "--")
    moves = _names(repo, "diff", "--name-status", "-M", "--diff-filter=R", "-z", start, ref, "--")
    return Changes(set(touched), uncommitted, dict(zip(moves[1::3], moves[2::3])), True)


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
    forks = [_git(repo, "merge-base", trunk, ref) for trunk in trunks]
    fork = _nearest(repo, ref, forks)
    oldest = (_git(repo, "reflog", "show", "--format=%H %gs", ref, "--") or "").split("\n")[-1]
    commit, _, action = oldest.partition(" ")
    created = _git(repo, "merge-base", commit, ref) if "Created from" in action else None
    # The trunk holds the tip of a merged branch, and a fetched branch is created at its tip.
    tip = _commit(repo, ref)
    earlier = [start for start in (fork, created) if start != tip]
    return _nearest(repo, ref, earlier) or fork or created


def _nearest(repo: Path, ref: str, commits: list[str | None]) -> str | None:
    def distance(commit: str) -> int:
        return int(_git(repo, "rev-list", "--count", f"{commit}..{ref}") or 0)

    return min(filter(None, commits), key=distance, default=None)
