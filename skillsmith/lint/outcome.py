"""What checking one subject gives, and its form as plain JSON."""

from collections.abc import Callable, Sequence
from typing import Any, NamedTuple

from skillsmith.core.finding import Finding, Fix
from skillsmith.core.location import Location
from skillsmith.lint.suppressions import Suppression
from skillsmith.subjects.repository import Listing


class Skipped(NamedTuple):
    """A command or a path that could not be confirmed, and is not reported."""

    location: Location
    kind: str
    text: str
    reason: str


class Outcome(NamedTuple):
    findings: Sequence[Finding] = ()
    causes: Sequence[str] = ()
    """One for each finding; empty where the rule names none."""
    silent: Sequence[tuple[Location, str]] = ()
    """The place and rule of each silent hit."""
    crashes: Sequence[tuple[Location, str]] = ()
    suppressions: Sequence[Suppression] = ()
    counts: Sequence[tuple[str, str, int]] = ()
    """`commands` or `paths`, a verdict's state, and how many there are."""
    skipped: Sequence[Skipped] = ()
    listing: Listing | None = None

    def keeping(self, wanted: Callable[[Finding], bool]) -> "Outcome":
        kept = [pair for pair in zip(self.findings, self.causes, strict=True) if wanted(pair[0])]
        return self._replace(findings=[one for one, _ in kept], causes=[one for _, one in kept])


def from_json(data: list[Any]) -> Outcome:
    """The reverse of `json.dumps`, which writes named tuples as lists."""
    findings, causes, silent, _, suppressions, counts, skipped, listing = data
    return Outcome(
        [
            Finding(Location(*at), rule, severity, message, fix and _fix(*fix))
            for at, rule, severity, message, fix, _ in findings
        ],
        causes,
        [(Location(*at), rule) for at, rule in silent],
        (),
        [Suppression(Location(*at), *rest) for at, *rest in suppressions],
        counts,
        [Skipped(Location(*at), *rest) for at, *rest in skipped],
        Listing._make([*listing[:-2], *(Location(*at) for at in listing[-2:])]),
    )


def _fix(action: Any, at: list[Any], old: str, new: str) -> Fix:
    return Fix(action, Location(*at), old, new)
