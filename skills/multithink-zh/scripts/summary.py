"""Renders the one-page summary: the answer, then each finding with its place."""

from __future__ import annotations

import re
from collections.abc import Iterator, Sequence

import storage
from citations import Lookup
from classifier import Verdict, standing
from console import settings, word
from dossier import Dossier
from markup import code, prose
from punctuation import aside, clauses, labelled, sentences, series
from records import Finding

# The digest covers the text before the marker, so a later run can tell its own text from an edit.
MARKER = re.compile(rb"\n<!-- summary (\d{1,9}) sha256:([0-9a-f]{64}) -->\s*\Z")


def render(dossier: Dossier) -> bytes:
    body = storage.encode("\n".join(_lines(dossier)) + "\n")
    return body + f"\n<!-- summary 1 sha256:{storage.digest(body)} -->\n".encode()


def is_edited(dossier: Dossier) -> bool:
    path = dossier.summary_path
    if not path.exists():
        return False
    stored = storage.read_bytes(path).replace(b"\r\n", b"\n").removeprefix(b"\xef\xbb\xbf")
    marker = MARKER.search(stored)
    if marker:
        storage.check_version(path, int(marker[1]))
    return not marker or storage.digest(stored[: marker.start()]).encode() != marker[2]


def _lines(dossier: Dossier) -> Iterator[str]:
    yield from (f"# {word('summary_title')}", "")
    if question := dossier.answers["question"]:
        yield from (labelled(word("question"), clauses(map(prose, question))), "")
    answer = sentences(map(prose, dossier.answer or [])) or word("no_answer")
    yield labelled(word("answer"), answer)
    for reason, row in settings().tables["group"].items():
        group = [_entry(dossier, *pair) for pair in dossier.judged if pair[1].reason == reason]
        if group:
            yield from ("", f"## {row['title']}", "", *group)
    closing = [word("see_report", report=code(dossier.report_path.name))]
    if dossier.coverage.uncovered:
        closing.insert(0, word("uncovered_count", count=len(dossier.coverage.uncovered)))
    if dossier.set_aside:
        closing.insert(0, word("set_aside_count", count=len(dossier.set_aside)))
    yield from ("", sentences(closing))


def _entry(dossier: Dossier, finding: Finding, verdict: Verdict) -> str:
    facts = [series(map(code, finding.location or [])) or word("no_place")]
    facts += map(prose, verdict.location_faults)
    for name, lookups in (("backed_by", verdict.support), ("countered_by", verdict.opposition)):
        if places := _places(dossier, standing(lookups)):
            facts.append(word(name, places=places))
    if not finding.origin and dossier.holders_without_origin(finding):
        facts.append(word("no_origin"))
    if verdict.reason == "incomplete":
        facts.append(word("candidate", fields=series(verdict.missing)))
    if verdict.reason == "backed":
        if not (finding.counterevidence and finding.counterevidence.checked):
            facts.append(word("counter_not_sought"))
        if fallen := len(verdict.opposition):
            facts.append(word("counter_dropped", count=fallen))
    return f"- {aside(f'{code(finding.id)} {prose(finding.claim)}', clauses(facts))}"


def _places(dossier: Dossier, lookups: Sequence[Lookup]) -> str:
    target = {path.resolve() for path in dossier.index.target}
    places = []
    for lookup in lookups:
        name = lookup.citation.document
        place = code(f"{name}:{lookup.line}" if lookup.line else name)
        if lookup.result == "checked":
            place = word("not_opened", place=place)
        elif target and dossier.library.locate(name) not in target:
            place = word("outside_target", place=place)
        places.append(place)
    return series(dict.fromkeys(places))
