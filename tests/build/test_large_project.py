"""A project that is large enough to be shared among the cores."""

import shutil
import subprocess
import sys

import pytest
from harness import skillsmith, tree
from sample_source import edit

from skillsmith.api import build

KILLED_BEFORE_ANY_ANSWER = """
import os
from multiprocessing.connection import Connection
from skillsmith.cli import main
Connection.recv = lambda self: os._exit(137)
main()
"""


@pytest.fixture
def large(project):
    sources = project / "skills/_src"
    for number in range(24):
        shutil.copytree(sources / "notes", sources / f"part-{number:02}")
    return project


def test_output_is_that_of_one_process(large, tmp_path):
    assert skillsmith("build", "--out", tmp_path / "shared", cwd=large).returncode == 0
    build(large, out=tmp_path / "alone")
    assert len(list((tmp_path / "shared").glob("*/SKILL.md"))) == 50
    assert tree(tmp_path / "shared") == tree(tmp_path / "alone")


def test_mistakes_of_every_share_are_listed(large):
    for name in ("notes", "part-23"):
        edit(large / f"skills/_src/{name}/skill.yaml", "summary:", "sumary:")
    done = skillsmith("build", cwd=large)
    assert (done.returncode, done.stderr.count("unknown key sumary")) == (2, 2)


def test_an_error_in_the_last_share_is_reported_once(large):
    done = skillsmith("build", "--set", "part-23.max_items=99", cwd=large)
    assert (done.returncode, len(done.stderr.splitlines())) == (2, 1)
    assert "above its max of 50" in done.stderr


def test_a_killed_build_leaves_no_worker_that_holds_the_lock(large):
    command = [sys.executable, "-c", KILLED_BEFORE_ANY_ANSWER, "build"]
    subprocess.run(command, cwd=large, stdout=subprocess.DEVNULL, check=False)
    assert skillsmith("build", cwd=large, timeout=60).returncode == 0
