"""A program is ended at its limits, and nothing that it started survives."""

import subprocess
import sys

import psutil
import pytest

from skillsmith.jobs.processes import MARKER, run_limited, started

SLEEP = "import time; time.sleep(60)"
# Python does not start on Windows with an empty environment.
UNMARKED = f"env={{**os.environ, {MARKER!r}: ''}}"


def run(code, seconds=30, **options):
    return run_limited([sys.executable, "-c", code], seconds=seconds, max_bytes=1000, **options)


def spawn(options):
    child = f"subprocess.Popen([sys.executable, '-c', {SLEEP!r}], {options})"
    return f"import os, subprocess, sys; print({child}.pid, flush=True)"


def is_gone(pid):
    try:
        return psutil.Process(int(pid)).status() == psutil.STATUS_ZOMBIE
    except psutil.NoSuchProcess:
        return True


def test_streams_and_exit_code():
    code = "import sys; print('a', flush=True); print('b', file=sys.stderr); sys.exit(3)"
    done = run(code)
    assert (done.exit_code, done.stdout.split(), done.stderr.split()) == (3, [b"a"], [b"b"])
    assert (done.limit, done.left_behind) == (None, ())
    assert run(code, merge_stderr=True).stdout.split() == [b"a", b"b"]


def test_a_hang_is_ended():
    assert run(SLEEP, seconds=0.2).limit == "time"


@pytest.mark.parametrize("stream", ["stdout", "stderr"])
def test_a_flood_is_ended(stream):
    done = run(f"import sys\nwhile True: sys.{stream}.write('x' * 999)")
    assert (done.limit, getattr(done, stream)) == ("output", b"x" * 1000)


@pytest.mark.parametrize("options", ["", "start_new_session=True", UNMARKED])
def test_a_child_that_is_left_behind_is_ended_and_named(options):
    done = run(spawn(options))
    assert (done.exit_code, done.limit) == (0, None)
    assert {SLEEP in name for name in done.left_behind} == {True}
    assert is_gone(done.stdout)


def test_leaving_a_conversation_ends_every_descendant():
    code = spawn(f"start_new_session=True, {UNMARKED}") + "; input()"
    with started([sys.executable, "-c", code], stdin=subprocess.PIPE) as tree:
        child = tree.root.stdout.readline()
    assert is_gone(child)
    assert is_gone(tree.root.pid)


def test_a_missing_program_is_an_os_error():
    with pytest.raises(FileNotFoundError):
        run_limited(["no-such-program-anywhere"], seconds=1, max_bytes=1)
