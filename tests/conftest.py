import os
import sys

import on_windows
import pytest
from release import NO_HISTORY

if sys.platform == "win32":
    sys.addaudithook(on_windows.skip_what_needs_posix)


def pytest_addoption(parser):
    parser.addoption("--all-on-windows", action="store_true", help="try the unlisted tests too")


def pytest_configure(config):
    config.addinivalue_line("markers", "not_on_windows(reason): skipped on Windows and under wine")


def pytest_collection_modifyitems(items):
    if sys.platform == "win32":
        for item in items:
            if reason := on_windows.reason_to_skip(item):
                item.add_marker(pytest.mark.skip(reason=reason))


@pytest.fixture(autouse=True, scope="session")
def _own_cache(tmp_path_factory):
    """Keep the user's cache folder out of every test."""
    os.environ["SKILLSMITH_CACHE_DIR"] = str(tmp_path_factory.mktemp("cache"))


@pytest.hookimpl(wrapper=True)
def pytest_runtest_makereport():
    """CI installs every tool, so a skip there hides a check that did not run.

    It cannot install a clone's missing history, nor POSIX on Windows.
    """
    report = yield
    is_strict = os.environ.get("CI") and sys.platform != "win32"
    if report.skipped and is_strict and NO_HISTORY not in str(report.longrepr):
        report.outcome = "failed"
        report.longrepr = f"skipped in CI: {report.longrepr}"
    return report
