"""Installs each real program with its docs, and runs it where it can change nothing."""

import os
import shutil
import subprocess
import sys
import tempfile
import tomllib
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path

from skillsmith.jobs.processes import ProcessResult, run_limited


@dataclass(frozen=True)
class Program:
    name: str
    home: Path
    library: str
    package: str
    docs: Sequence[str]
    repository: str = ""
    tag: str = ""
    source: str = ""
    held_out: bool = False
    confirmed: Sequence[str] = ()

    @property
    def prefix(self) -> Path:
        return self.home / "installed"

    @property
    def project(self) -> Path:
        """The folder in which `docs` and `source` start."""
        return self.home / "project" if self.repository else self.prefix

    @property
    def executable(self) -> Path:
        folder = "node_modules/.bin" if self.package.startswith("npm:") else "bin"
        return self.prefix / folder / self.name

    def documents(self) -> list[Path]:
        found = [path for pattern in self.docs for path in self.project.glob(pattern)]
        files = (file for path in found for file in (path, *path.rglob("*")))
        return sorted(file for file in files if file.suffix in (".md", ".rst"))


def programs(work: Path) -> list[Program]:
    table = tomllib.loads(Path(__file__).with_name("programs.toml").read_text("utf-8"))
    return [Program(name, work / name, **entry) for name, entry in table.items()]


def install(program: Program) -> None:
    registry, _, package = program.package.partition(":")
    prefix, wanted = str(program.prefix), package.split()
    steps = {
        "pip": [
            [sys.executable, "-m", "venv", "--without-pip", prefix],
            [sys.executable, "-m", "pip", "--python", f"{prefix}/bin/python", "install", *wanted],
        ],
        "npm": [["npm", "install", "--ignore-scripts", "--no-audit", "--prefix", prefix, *wanted]],
        "conda": [["micromamba", "create", "-y", "-c", "conda-forge", "-p", prefix, *wanted]],
    }
    for step in () if program.executable.exists() else steps[registry]:
        _run(step)
    if not program.project.exists():
        address = f"https://github.com/{program.repository}"
        _run(["git", "clone", "--depth=1", "-b", program.tag, address, str(program.project)])


def _run(command: list[str]) -> None:
    done = subprocess.run(command, capture_output=True, text=True, check=False)
    if done.returncode:
        sys.exit(f"{' '.join(command)} failed:\n{done.stderr}")


def run_isolated(command: Sequence[str], seconds: float) -> ProcessResult:
    """With no network, an empty environment, and read-only files outside an empty folder."""
    if not (bwrap := shutil.which("bwrap")):
        sys.exit("this needs bwrap, from the package bubblewrap")
    path = os.pathsep.join([os.path.dirname(shutil.which("node") or "/bin/node"), os.defpath])
    with tempfile.TemporaryDirectory() as home:
        mounts = ["--ro-bind", "/", "/", "--dev", "/dev", "--bind", home, home, "--chdir", home]
        env = {"HOME": home, "TMPDIR": home, "PATH": path, "COLUMNS": "200", "DO_NOT_TRACK": "1"}
        argv = [bwrap, "--unshare-net", *mounts, *command]
        return run_limited(argv, seconds=seconds, max_bytes=20_000_000, env=env)
