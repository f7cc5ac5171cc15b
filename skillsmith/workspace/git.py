"""Asks git about a repository's history. Nothing here writes to it or runs its hooks."""

import os
import subprocess
from typing import IO

from skillsmith.core.errors import SkillsmithError
from skillsmith.core.location import display_path

_FETCH = "fetch the whole history, as `fetch-depth: 0` does for actions/checkout"


def start_git(folder: str, *args: str, stdin: IO[bytes] | None = None) -> "subprocess.Popen[bytes]":
    command = ["git", "-c", "core.fsmonitor=false", "-c", "protocol.allow=never", *args]
    try:
        return subprocess.Popen(
            command,
            cwd=folder,
            stdin=stdin or subprocess.DEVNULL,
            stdout=subprocess.PIPE,
            stderr=subprocess.DEVNULL if stdin else subprocess.PIPE,
        )
    except OSError as error:
        raise SkillsmithError(f"--since needs git, which cannot be run: {error.strerror}") from None


def git(folder: str, *args: str) -> str:
    """Exit code 1 is how git says no, so it gives whatever was printed."""
    with start_git(folder, *args) as process:
        out, errors = process.communicate()
    if process.returncode not in (0, 1):
        reason = os.fsdecode(errors).strip().partition("\n")[0].removeprefix("fatal: ")
        raise SkillsmithError(f"--since: git cannot read {display_path(folder)}: {reason}")
    return os.fsdecode(out)


def repository_root(folder: str) -> str:
    return os.path.realpath(git(folder, "rev-parse", "--show-toplevel").removesuffix("\n"))


def base_commit(root: str, ref: str) -> str:
    """Where HEAD left `ref`, so that what `ref` gained later is not taken for a removal."""
    is_shallow = git(root, "rev-parse", "--is-shallow-repository").strip() == "true"
    wanted = ("rev-parse", "--verify", "--quiet", "--end-of-options", f"{ref}^{{commit}}")
    if not (commit := git(root, *wanted).strip()):
        if is_shallow:
            raise SkillsmithError(f"--since: this shallow clone does not have {ref}; {_FETCH}")
        advice = "name a branch, a tag or a commit, and fetch it first if it is a remote's"
        raise SkillsmithError(f"--since: {ref or 'an empty name'} is not a commit here; {advice}")
    base = git(root, "merge-base", commit, "HEAD").strip()
    if is_shallow and not base:
        raise SkillsmithError(f"--since: this shallow clone lacks where HEAD left {ref}; {_FETCH}")
    return base or commit
