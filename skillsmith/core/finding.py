"""What lint reports."""

from collections.abc import Iterator
from typing import Literal, NamedTuple

from skillsmith.core.location import Location

Severity = Literal["error", "warning", "info"]
SEVERITIES: tuple[Severity, ...] = ("error", "warning", "info")
Level = Severity | Literal["silent"]


class Fix(NamedTuple):
    """A repair that is certain. `replace` puts `new` where `old` starts at `location`."""

    action: Literal["replace", "drop-bom", "unix-newlines", "make-executable"]
    location: Location
    old: str = ""
    new: str = ""


class Hit(NamedTuple):
    """What a rule found."""

    location: Location
    message: str
    """What was found, then after a semicolon the nearest valid alternative or the repair."""
    severity: Level | None = None
    """Lower than the rule's own, where this case is less sure or less harmful.

    A silent hit is not reported, but a suppression that covers it does not count as unused.
    """
    fix: Fix | None = None
    cause: str = ""
    """Equal for hits that one repair mends, such as the links to one missing file."""


Hits = Iterator[Hit]


class Finding(NamedTuple):
    location: Location
    rule: str
    severity: Severity
    message: str
    fix: Fix | None = None
    source: Location | None = None
    """In a generated skill, the place to change."""
