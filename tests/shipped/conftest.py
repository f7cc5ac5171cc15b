"""Builds a shipped skill and runs its scripts as an agent would."""

import json
import os
import subprocess
import sys
from dataclasses import dataclass
from functools import cache
from pathlib import Path

import pytest
from harness import REPO, skillsmith
from shipped.loop_run import Run

PYTHON = os.environ.get("SKILLSMITH_SCRIPT_PYTHON") or sys.executable


@dataclass(frozen=True)
class Built:
    folder: Path
    elsewhere: Path

    @property
    def settings(self):
        return json.loads(self.read("scripts/params.json"))

    def read(self, path):
        return (self.folder / path).read_text(encoding="utf-8")

    def command(self, script, *args):
        return [PYTHON, str(self.folder / "scripts" / script), *map(str, args)]

    def run(self, script, *args, cwd=None, env=None, **options):
        done = subprocess.run(
            self.command(script, *args),
            cwd=cwd or self.elsewhere,
            env={**os.environ, **(env or {})},
            capture_output=True,
            encoding="utf-8",
            check=False,
            **options,
        )
        assert "Traceback" not in done.stderr, done.stderr
        return done


@pytest.fixture(scope="session")
def built(tmp_path_factory):
    """`built("worker-handoff", "de", max_retries=3)` is that skill's folder, built once."""

    @cache
    def build(name, overrides):
        out = tmp_path_factory.mktemp("built")
        flags = [f"--set={name}.{param}={value}" for param, value in overrides]
        done = skillsmith("build", name, "--out", out, *flags, cwd=REPO)
        assert done.returncode == 0, done.stderr
        return out

    elsewhere = tmp_path_factory.mktemp("elsewhere")

    def skill(name, lang="en", **params):
        out = build(name, tuple(sorted(params.items())))
        return Built(out / (name if lang == "en" else f"{name}-{lang}"), elsewhere)

    return skill


@pytest.fixture
def loop(built, tmp_path):
    """An English autonomous-loop in an empty project, not yet started."""
    return Run(built("autonomous-loop"), tmp_path)
