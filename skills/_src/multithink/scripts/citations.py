"""Looks up quotations in local documents."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass

import documents
import storage
from console import settings
from documents import Library
from locations import Place
from punctuation import labelled
from records import Citation

# Below this length, not even a whole line or a unique quotation counts.
SHORTEST_QUOTE = 3
# A quotation that occurs this often needs a location near it, or this length, to be identified.
MANY_OCCURRENCES = 3
NEAR_LINES = 3
DISTINCT_LENGTH = 24


@dataclass(frozen=True)
class Lookup:
    """A citation with what became of it, and the record that gave it."""

    citation: Citation
    record: str
    result: str
    line: int | None = None
    # The record's location names lines of this document, and the quotation is on none of them.
    elsewhere: bool = False

    @property
    def stands(self) -> bool:
        return bool(settings().tables["citation"][self.result]["stands"])

    @property
    def text(self) -> str:
        outcome = settings().tables["citation"][self.result]["text"]
        reason = self.citation.rejected
        return labelled(outcome, reason) if reason else str(outcome)


def look_up(citation: Citation, record: str, places: Sequence[Place], library: Library) -> Lookup:
    """`places` are those of the record's location."""
    quote = documents.flatten(citation.quote)
    if citation.rejected is not None:
        return Lookup(citation, record, "rejected")
    if not quote or not citation.document:
        return Lookup(citation, record, "blank")
    path = library.locate(citation.document)
    if path and storage.same_file(path, library.records_path):
        return Lookup(citation, record, "circular")
    document = library.read(path)
    length = documents.length(quote)
    short = length < settings().params["min_quote_length"]
    found = document.occurrences(quote) if document else []
    lines = [first for first, _ in found]
    if document is None or not lines:
        if document and document.is_text:
            return Lookup(citation, record, "not-found")
        result = "too-short" if short else "checked"
        return Lookup(citation, record, result if citation.checked else "unopened")
    if short and not (
        length >= SHORTEST_QUOTE and (document.has_line(quote) or document.has_once(quote))
    ):
        return Lookup(citation, record, "too-short")
    spans = [(min(p.lines), max(p.lines)) for p in places if p.path == path and p.lines]
    near = [n for n in lines for low, high in spans if low - NEAR_LINES <= n <= high + NEAR_LINES]
    if not near and len(lines) >= MANY_OCCURRENCES and length < DISTINCT_LENGTH:
        return Lookup(citation, record, "ambiguous")
    line = min(near, key=lambda n: abs(n - spans[0][0]), default=lines[0])
    if not document.is_text:
        return Lookup(citation, record, "found")
    within = any(first <= high and low <= last for first, last in found for low, high in spans)
    return Lookup(citation, record, "found", line, elsewhere=bool(spans) and not within)
