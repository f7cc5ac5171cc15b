"""What checking one subject gives, and its form as plain JSON."""

from typing import Any, NamedTuple

from skillsmith.core.finding import Finding, Fix
from skillsmith.core.location import Location
from skillsmith.lint.subjects import Listing
from skillsmith.lint.suppressions import Suppression


class Outcome(NamedTuple):
    findings: list[Finding]
    suppressions: list[Suppression]
    crashes: list[tuple[Location, str]]
    listing: Listing | None = None


def from_json(data: list[Any]) -> Outcome:
    """The reverse of `json.dumps`, which writes named tuples as lists."""
    findings, suppressions, crashes, listing = data
    root, top, name, description, name_at, description_at, tokens, digest = listing
    return Outcome(
        [
            Finding(Location(*at), rule, severity, message, fix and _fix(*fix))
            for at, rule, severity, message, fix, _ in findings
        ],
        [Suppression(Location(*at), *rest) for at, *rest in suppressions],
        [(Location(*at), message) for at, message in crashes],
        Listing(
            root,
            top,
            name,
            description,
            Location(*name_at),
            Location(*description_at),
            tokens,
            digest,
        ),
    )


def _fix(action: Any, at: list[Any], old: str, new: str) -> Fix:
    return Fix(action, Location(*at), old, new)
