"""A rule failed while checking, which is a bug in skillsmith.

The other rules still ran, but this one's findings may be incomplete. Please report it.
"""

from collections.abc import Iterator

from skillsmith.core.finding import Hit
from skillsmith.lint.scopes import Run
from skillsmith.workspace.settings import Settings

SEVERITY = "warning"
SCOPE = "run"


def check(run: Run, settings: Settings) -> Iterator[Hit]:
    for where, message in run.crashes:
        yield Hit(where, f"the rule {message}; please report this bug")
