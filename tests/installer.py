"""The real `skills` installer from npm, run offline and away from the user's own files."""

import json
import os
import shutil
import subprocess
import tempfile
from functools import cache
from pathlib import Path
from typing import Any

import pytest

REPO = Path(__file__).resolve().parent.parent
TOOLS = Path(os.environ.get("SKILLSMITH_TOOLS") or REPO / ".tools").absolute()
VERSION = "1.7.4"
LEAST_NODE = (22, 20)
NO_NODE = "needs Node {}.{} or later, on PATH or in .tools/node/bin".format(*LEAST_NODE)


class InstallFailed(Exception):
    pass


@cache
def find_node() -> Path | None:
    for node in (shutil.which("node"), shutil.which("node", path=TOOLS / "node/bin")):
        if node:
            version = subprocess.check_output([node, "--version"], text=True)
            if tuple(map(int, version.lstrip("v").split(".")[:2])) >= LEAST_NODE:
                return Path(node)
    return None


def npm_package(name: str, version: str) -> Path:
    """The node_modules folder of a package, which is installed on first use.

    Parallel workers each fill a folder of their own, and the first to rename its folder wins.
    """
    home = TOOLS / f"{name.rpartition('/')[2]}-{version}"
    if not home.exists():
        TOOLS.mkdir(parents=True, exist_ok=True)
        with tempfile.TemporaryDirectory(dir=TOOLS) as work:
            _npm_install(f"{name}@{version}", Path(work, "prefix"))
            try:
                Path(work, "prefix").rename(home)
            except OSError:
                if not home.exists():
                    raise
    return home / "node_modules"


def _npm_install(package: str, prefix: Path) -> None:
    path = os.pathsep.join([os.path.dirname(find_node() or ""), os.environ.get("PATH", os.defpath)])
    npm = shutil.which("npm", path=path)
    if npm is None:
        raise InstallFailed(f"cannot install {package}: there is no npm beside {find_node()}")
    quiet = ["--ignore-scripts", "--no-audit", "--no-fund", "--no-update-notifier"]
    done = subprocess.run(
        [npm, "install", "--prefix", prefix, *quiet, package],
        env={**os.environ, "PATH": path},
        capture_output=True,
        text=True,
        check=False,
    )
    if done.returncode:
        raise InstallFailed(f"cannot install {package}:\n{done.stderr}")


@cache
def offline() -> tuple[str, ...]:
    """The words that take the network away from a command; none where the system cannot."""
    unshare = shutil.which("unshare")
    if unshare is None:
        return ()
    for flags in ("-n", "-rn"):
        trial = subprocess.run([unshare, flags, "true"], capture_output=True, check=False)
        if trial.returncode == 0:
            return (unshare, flags)
    return ()


def environment(home: str | Path) -> dict[str, str]:
    programs = filter(None, (find_node(), shutil.which("git")))
    return {
        "HOME": str(home),
        "PATH": os.pathsep.join([*(os.path.dirname(path) for path in programs), os.defpath]),
        "DISABLE_TELEMETRY": "1",
        "DO_NOT_TRACK": "1",
    }


def run_isolated(
    command: list[Any],
    *,
    cwd: str | Path,
    home: str | Path,
    env: dict[str, str] | None = None,
    stdout: Any = subprocess.PIPE,
) -> subprocess.CompletedProcess[str]:
    """Run a stranger's program with nothing of ours in its environment."""
    return subprocess.run(
        [*offline(), *map(str, command)],
        cwd=cwd,
        env=environment(home) | (env or {}),
        stdin=subprocess.DEVNULL,
        stdout=stdout,
        stderr=subprocess.PIPE,
        encoding="utf-8",
        errors="replace",
        timeout=600,
        check=False,
    )


def skills(*args: str | Path, cwd: str | Path) -> subprocess.CompletedProcess[str]:
    """Run `npx skills ARGS` in `cwd`. Without Node, the calling test is skipped."""
    if find_node() is None:
        pytest.skip(NO_NODE)
    program = npm_package("skills", VERSION) / "skills/bin/cli.mjs"
    Path(cwd).mkdir(parents=True, exist_ok=True)
    with tempfile.TemporaryDirectory() as home:
        return run_isolated([find_node(), program, *args], cwd=cwd, home=home)


def add(source: str | Path, project: Path, *names: str) -> dict[str, Path]:
    """Install the named skills, or all, into `project`. Gives each one's folder by its name."""
    chosen = ["--skill", *names] if names else []
    done = skills("add", source, *chosen, "-a", "codex", "-y", "--json", cwd=project)
    assert done.returncode == 0, done.stdout + done.stderr
    return {entry["name"]: Path(entry["path"]) for entry in json.loads(done.stdout)}
