"""The first release, installed from this clone's history."""

import io
import json
import os
import shutil
import subprocess
import sys
import tempfile
import zipfile
from functools import cache
from pathlib import Path

import pytest
from harness import REPO
from installer import TOOLS

COMMIT = "1cfc5022094ce385e8879b308aa67f438e05d13e"
NO_HISTORY = f"needs commit {COMMIT[:7]} in this clone's git history"


def _git(*args):
    return subprocess.run(["git", *args], cwd=REPO, capture_output=True, check=False)


@cache
def installed() -> Path:
    """The folder with the release's package and its built skills, filled on first use.

    Its dependencies are the present environment's, so that a difference comes from our code alone.
    """
    if not shutil.which("git") or _git("cat-file", "-e", f"{COMMIT}^{{commit}}").returncode:
        pytest.skip(NO_HISTORY)
    home = TOOLS / f"skillsmith-{COMMIT[:7]}"
    if not home.exists():
        TOOLS.mkdir(parents=True, exist_ok=True)
        with tempfile.TemporaryDirectory(dir=TOOLS) as work:
            _install(Path(work, "checkout"), Path(work, "home"))
            try:
                Path(work, "home").rename(home)
            except OSError:
                if not home.exists():
                    raise
    return home


def _install(checkout, home):
    archive = _git("archive", "--format=zip", COMMIT)
    assert archive.returncode == 0, archive.stderr
    zipfile.ZipFile(io.BytesIO(archive.stdout)).extractall(checkout)
    pip = [sys.executable, "-m", "pip", "install", "--quiet", "--no-deps"]
    subprocess.run([*pip, "--target", home / "packages", checkout], check=True)
    (checkout / "skills").rename(home / "skills")


def environment() -> dict[str, str]:
    """With this, `harness.skillsmith` runs the release."""
    cache_folder = Path(os.environ["SKILLSMITH_CACHE_DIR"], "release")
    return {"PYTHONPATH": str(installed() / "packages"), "SKILLSMITH_CACHE_DIR": str(cache_folder)}


def ask(program: str, cwd: Path, env: dict[str, str]):
    """The JSON that a Python program prints."""
    command = [sys.executable, "-c", program]
    return json.loads(subprocess.check_output(command, cwd=cwd, env=os.environ | env))


def lost(before, after, where=""):
    """The keys and values of one JSON value that another lacks. It may have more keys."""
    if isinstance(before, dict) and isinstance(after, dict):
        return [
            place
            for key, value in before.items()
            for place in (
                lost(value, after[key], f"{where}/{key}") if key in after else [f"{where}/{key}"]
            )
        ]
    if isinstance(before, list) and isinstance(after, list):
        return lost(dict(enumerate(before)), dict(enumerate(after)), where)
    return [] if before == after else [f"{where}: {before!r} became {after!r}"]


def shape(value):
    """A JSON value's keys, with the type of each value in its place."""
    if isinstance(value, dict):
        return {key: shape(inner) for key, inner in value.items()}
    return [shape(inner) for inner in value] if isinstance(value, list) else type(value).__name__
