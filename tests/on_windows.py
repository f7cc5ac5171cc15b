"""Which tests apply on Windows: the same ones under wine and on the real system.

A test is skipped at the moment when it asks for something that only POSIX has, or starts a program
other than Python. What skillsmith or a shipped script asks for never skips a test.
"""

import os
import re
import sys
from pathlib import Path

import pytest

TESTS = Path(__file__).parent
STANDARD_LIBRARY = Path(os.__file__).parent
CHOSEN = set(Path(__file__).with_suffix(".txt").read_text("utf-8").splitlines())
FIRST_WORD = re.compile(r'"([^"]*)"|\S*')


def _asked_by_a_test():
    frame = sys._getframe(2)
    while Path(frame.f_code.co_filename).is_relative_to(STANDARD_LIBRARY):
        frame = frame.f_back
    return any(
        Path(frame.f_code.co_filename).is_relative_to(folder)
        for folder in (TESTS, TESTS.with_name("scripts"))
    )


def skip_what_needs_posix(event, args):
    """An audit hook."""
    if event == "os.symlink" and _asked_by_a_test():
        pytest.skip("needs symlinks")
    if event == "subprocess.Popen" and _asked_by_a_test():
        word = FIRST_WORD.match(args[1])
        program = Path(word[1] or word[0]).stem
        if not program.startswith("python"):
            pytest.skip(f"needs {program}")


def reason_to_skip(item):
    if mark := item.get_closest_marker("not_on_windows"):
        return mark.args[0]
    if item.path.is_relative_to(TESTS / "jobs/testing"):
        return "needs bash"
    file = item.path.relative_to(TESTS).as_posix()
    is_chosen = {file, f"{file}::{item.originalname}"} & CHOSEN
    if not (is_chosen or item.config.getoption("all_on_windows")):
        return "not listed in tests/on_windows.txt; --all-on-windows tries it"
    return None
