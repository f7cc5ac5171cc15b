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
# Wine starts a process slowly, so these are the tests of what depends on the system (paths, files,
# locks, processes and encodings), and those of the parsers, which start none.
CHOSEN = (
    "test_portability.py",
    "build/test_output.py",
    "build/test_output_folders.py",
    "build/test_safety.py",
    "i18n/test_rewrite.py",
    "jobs/capturing/test_program.py",
    "jobs/exporting/",
    "jobs/importing/test_run.py",
    "jobs/packing/test_run.py",
    "jobs/test_processes.py",
    "lint/test_adoption.py",
    "lint/test_bad_input.py",
    "lint/test_engine.py",
    "lint/test_fixes.py",
    "lint/rules/test_examples.py",
    "parsing/",
    "report/test_outputs.py",
    "shipped/test_handoff_brief.py",
    "shipped/test_loop_checkpoints.py",
    "shipped/test_loop_hooks.py",
    "shipped/test_loop_state.py",
    "shipped/test_segments.py",
    "shipped/test_stored_formats.py",
)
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
    if not item.path.relative_to(TESTS).as_posix().startswith(CHOSEN):
        return "not among the tests chosen for Windows in tests/on_windows.py"
    return None
