"""A rule failed while checking, which is a bug in skillsmith.

The other rules still ran, but this one's findings may be incomplete. Please report it.
"""

from skillsmith.core.finding import Hit, Hits
from skillsmith.lint.scopes import Run

SEVERITY = "warning"
SCOPE = "run"


def check(run: Run) -> Hits:
    for where, message in run.crashes:
        yield Hit(where, f"the rule {message}; please report this bug")
