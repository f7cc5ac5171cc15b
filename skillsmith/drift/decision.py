"""The one table that decides, from its evidence, whether a doubtful claim is reported."""

from collections.abc import Iterable
from functools import cache
from typing import Literal, NamedTuple

from skillsmith.core.finding import Hit, Level
from skillsmith.core.location import Location

Weight = Literal["excuse", "strong", "proof", "layout", "contrary", "no vocabulary"]
ClaimKind = Literal[
    "link", "path", "anchor", "command", "flag", "default", "choice", "tool", "name"
]


class Evidence(NamedTuple):
    weight: Weight
    text: str


class Row(NamedTuple):
    title: str
    level: Level
    needs: tuple[tuple[Weight, ...], ...]
    """It applies when the evidence has one weight of each group."""


TABLE = (
    Row("a placeholder, a sample, marked as wrong or not ours to check", "silent", (("excuse",),)),
    Row("strong structure, with contrary evidence", "info", (("strong",), ("contrary",))),
    Row("strong structure, and proven", "error", (("strong",), ("proof",))),
    Row("strong structure", "warning", (("strong",),)),
    Row(
        "weak structure, with contrary evidence or in a language without a vocabulary",
        "silent",
        (("contrary", "no vocabulary"),),
    ),
    Row("weak structure that the layout supports", "warning", (("layout",),)),
    Row("weak structure that nothing supports", "silent", ()),
)


class Claim(NamedTuple):
    """Something that a document says about a file or a program."""

    kind: ClaimKind
    location: Location
    text: str
    last_line: int = 0
    """Of a command that is continued over several lines."""


class Verdict(NamedTuple):
    claim: Claim
    rule: str = ""
    """The rule that has a say on it. Empty if nothing about it is in doubt."""
    evidence: tuple[Evidence, ...] = ()
    row: Row | None = None
    """None if it is confirmed."""

    @property
    def state(self) -> Literal["confirmed", "reported", "skipped"]:
        if self.row is None:
            return "confirmed"
        return "skipped" if self.row.level == "silent" else "reported"

    @property
    def reason(self) -> str:
        """The evidence that made the row apply, if there is any."""
        needed = self.row.needs[-1] if self.row and self.row.needs else ()
        found = (item.text for item in self.evidence if item.weight in needed)
        return next(found, "nothing shows that it is about this skill")

    @property
    def level(self) -> Level:
        return self.row.level if self.row else "silent"

    def hit(self, message: str, cause: str = "") -> Hit:
        return Hit(self.claim.location, message, self.level, cause=cause)


def decide(claim: Claim, rule: str, evidence: Iterable[Evidence | None]) -> Verdict:
    """No evidence is gathered after an excuse, since the first row then applies."""
    found = []
    for item in filter(None, evidence):
        found.append(item)
        if item.weight == "excuse":
            break
    return Verdict(claim, rule, tuple(found), _row_for(frozenset(item.weight for item in found)))


@cache
def _row_for(weights: frozenset[Weight]) -> Row:
    return next(row for row in TABLE if all(weights.intersection(group) for group in row.needs))


def when(condition: object, weight: Weight, text: str) -> Evidence | None:
    return Evidence(weight, text) if condition else None
