"""Applies the four tests. It is handed positions, which do not say who held them."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any

import locations
from citations import Lookup, look_up
from console import settings, word
from documents import Library
from punctuation import sentences
from records import Citation, Position


@dataclass(frozen=True)
class Verdict:
    id: str
    # None where only a gap in the record keeps the finding from being supported.
    class_: str | None
    reason: str
    missing: list[str]
    location_faults: list[str]
    opponents: list[str]
    support: list[Lookup]
    # The record's own counterevidence, then the surviving support of its opponents.
    opposition: list[Lookup]

    @property
    def candidate(self) -> bool:
        return bool(self.missing)

    @property
    def unresolved(self) -> bool:
        if self.candidate or self.class_ is None:
            return True
        return bool(settings().tables["class"][self.class_].get("unresolved"))

    @property
    def reason_text(self) -> str:
        texts = [settings().tables["reason"][self.reason]["text"]]
        if any(lookup.result == "not-found" for lookup in self.support):
            texts.append(word("quote_not_found"))
        return sentences(
            [*texts, *(word("bad_location", fault=one) for one in self.location_faults)]
        )

    def as_json(self) -> dict[str, Any]:
        return {
            "id": self.id,
            "class": self.class_,
            "candidate": self.candidate,
            "unresolved": self.unresolved,
            "reason": self.reason,
            "missing": self.missing,
            "location_faults": self.location_faults,
            "opposes": self.opponents,
            "support": [_lookup_json(lookup) for lookup in self.support],
            "opposition": [_lookup_json(lookup) for lookup in self.opposition],
        }


def standing(lookups: Sequence[Lookup]) -> list[Lookup]:
    return [lookup for lookup in lookups if lookup.stands]


def asserts(position: Position) -> bool:
    return bool(settings().tables["stance"][position.stance]["asserts"])


def classify(positions: Sequence[Position], library: Library) -> list[Verdict]:
    located = {position.id: _locate(position, positions, library) for position in positions}

    def looked_up(position: Position, citations: Sequence[Citation]) -> list[Lookup]:
        places = located[position.id].places
        return [look_up(citation, position.id, places, library) for citation in citations]

    support = {position.id: looked_up(position, position.source) for position in positions}
    asserting = {position.id for position in positions if asserts(position)}
    links = _links(positions)
    verdicts = []
    for position in positions:
        opposition = looked_up(position, position.counter)
        for other in links[position.id]:
            if other in asserting:
                opposition += standing(support[other])
        faults = located[position.id].faults
        gaps = [*position.missing, "location"] if faults else position.missing
        class_, reason = _apply_tests(
            asserted=position.id in asserting,
            supported=bool(standing(support[position.id])),
            opposed=bool(standing(opposition)),
            complete=not gaps,
        )
        verdicts.append(
            Verdict(
                id=position.id,
                class_=class_,
                reason=reason,
                missing=[name for name in settings().tables["field"] if name in gaps],
                location_faults=faults,
                opponents=links[position.id],
                support=support[position.id],
                opposition=opposition,
            )
        )
    return verdicts


def _locate(
    position: Position, everyone: Sequence[Position], library: Library
) -> locations.Reading:
    """A record that cites nothing is read with the documents that the others cite."""
    own = [citation.document for citation in (*position.source, *position.counter)]
    cited = own or [citation.document for other in everyone for citation in other.source]
    return locations.check(position.location, list(dict.fromkeys(cited)), library)


def _links(positions: Sequence[Position]) -> dict[str, list[str]]:
    linked: dict[str, set[str]] = {position.id: set() for position in positions}
    for position in positions:
        for other in position.opposes:
            linked[position.id].add(other)
            linked[other].add(position.id)
    return {name: sorted(others) for name, others in linked.items()}


def _apply_tests(
    *, asserted: bool, supported: bool, opposed: bool, complete: bool
) -> tuple[str | None, str]:
    facts = {"asserts": asserted, "support": supported, "opposition": opposed}
    name, row = next(
        (name, row)
        for name, row in settings().tables["class"].items()
        if all(row.get(fact, value) == value for fact, value in facts.items())
    )
    if row.get("complete_only") and not complete:
        return None, "incomplete"
    if not asserted:
        return name, "abstained"
    if supported:
        return name, "contested" if opposed else "backed"
    return name, "refuted" if opposed else "unsourced"


def _lookup_json(lookup: Lookup) -> dict[str, Any]:
    return {
        "record": lookup.record,
        "document": lookup.citation.document,
        "quote": lookup.citation.quote,
        "stands": lookup.stands,
        "result": lookup.result,
        "rejected": lookup.citation.rejected,
    }
