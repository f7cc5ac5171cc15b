"""Runs the real CLI on real folders."""

import json
import os
import subprocess
import sys
import textwrap
from pathlib import Path

import pytest

REPO = Path(__file__).resolve().parent.parent
# Windows lacks the name, and must still be able to collect the tests that it skips.
SIGKILL = 9


def skillsmith(*args, cwd, env=None, **options):
    if options.get("preexec_fn") and sys.platform == "win32":
        pytest.skip("needs POSIX limits on a process")
    return subprocess.run(
        [sys.executable, "-m", "skillsmith", *map(str, args)],
        cwd=cwd,
        env={**os.environ, **(env or {})},
        capture_output=True,
        encoding="utf-8",
        check=False,
        **options,
    )


def write(root, files):
    """Write `{path: text or bytes}`. Text is dedented, and a shebang brings the exec bit."""
    for name, content in files.items():
        data = content if isinstance(content, bytes) else textwrap.dedent(content).encode()
        path = root / name
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_bytes(data)
        path.chmod(0o755 if data.startswith(b"#!") else 0o644)
    return root


def _mode(path):
    """Windows has no modes, so there a file has the one that `write` asks for."""
    if sys.platform == "win32":
        return 0o755 if path.read_bytes().startswith(b"#!") else 0o644
    return path.stat().st_mode & 0o777


def tree(root):
    """Every file under `root`, with its bytes and mode."""
    return {
        path.relative_to(root).as_posix(): (path.read_bytes(), _mode(path))
        for path in sorted(root.rglob("*"))
        if path.is_file() and "__pycache__" not in path.parts
    }


def skill_md(name, body="Say hello.\n", extra=""):
    head = f"name: {name}\ndescription: Handles {name}. Use when the user asks for {name}.\n"
    return f"---\n{head}{extra}---\n\n{textwrap.dedent(body)}"


def findings(root, *args, info=False, **options):
    """What `lint` finds in `root`: errors and warnings, and advice too with `info`."""
    done = skillsmith("lint", "--format", "json", *args, cwd=root, **options)
    assert done.returncode in (0, 1), done.stderr
    return [f for f in json.loads(done.stdout)["findings"] if info or f["severity"] != "info"]


def rules(root, *args, **options):
    return sorted(f["rule"] for f in findings(root, *args, **options))


def git(root, *args):
    identity = ["-c", "user.name=Test", "-c", "user.email=test@example.com"]
    command = ["git", *identity, "-c", "commit.gpgsign=false", *map(str, args)]
    return subprocess.run(command, cwd=root, check=True, capture_output=True, text=True).stdout


def commit(root, files=None):
    """Write the files and commit everything, in a repository that is made on first use."""
    write(root, files or {})
    git(root, "init", "-q", "-b", "main")
    git(root, "add", "-A")
    git(root, "commit", "-qm", "Change", "--allow-empty")
    return root
