"""The final verification of the records, the outputs and the target."""

from __future__ import annotations

import re
from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Any

import atomic
import exchange
import inputs
import packing
import report
import storage
import summary
from citations import Lookup
from classifier import standing
from console import InputError, settings, word
from dossier import Dossier, Exchange, flat_records
from revisions import is_bare


@dataclass(frozen=True)
class Result:
    status: str
    details: list[str]

    @property
    def fails(self) -> bool:
        return bool(settings().tables["status"][self.status]["fails"])


def run(dossier: Dossier, originals: Sequence[Path]) -> dict[str, Result]:
    report.refuse_newer(dossier)
    delivered = _delivered(dossier.flat_path)
    results = {
        "segments": _segments(dossier, originals),
        "intake": _judge(_intake(dossier)),
        "passages": _passages(dossier),
        "fields": _judge(_fields(dossier, delivered)),
        "classes": _judge(_classes(dossier, delivered)),
        "evidence": _judge(_evidence(dossier), _unopened(dossier)),
        "exchange": Result("skipped", [word("no_exchange")]),
        "outputs": _judge(_outputs(dossier)),
        "target": Result("unverified", [word("no_target")]),
    }
    if dossier.exchange:
        cap = dossier.exchange.log.cap
        doubts = [] if cap == dossier.cap else [_problem("cap-not-agreed", cap=cap)]
        results["exchange"] = _judge(_exchange(dossier, dossier.exchange), doubts)
    if dossier.index.target:
        results["target"] = _judge(_target(dossier.index))
    return {check: results[check] for check in settings().tables["check"]}


def _judge(problems: Iterable[str], doubts: Iterable[str] = ()) -> Result:
    breaches = list(dict.fromkeys(problems))
    details = list(dict.fromkeys([*breaches, *doubts]))
    return Result("breach" if breaches else "unverified" if details else "passed", details)


def _problem(kind: str, **values: object) -> str:
    return str(settings().tables["problem"][kind]["text"]).format(**values)


def _delivered(path: Path) -> dict[str, dict[str, Any]]:
    """The flat records by id. A damaged file delivers none, which is a breach, not bad input."""
    try:
        entries = storage.read_stored(path).get("findings")
    except InputError:
        return {}
    if not isinstance(entries, list):
        return {}
    return {str(entry.get("id")): entry for entry in entries if isinstance(entry, dict)}


def _segments(dossier: Dossier, originals: Sequence[Path]) -> Result:
    comparisons = packing.verify(dossier.report, dossier.index, originals)
    mismatches = [comparison.text for comparison in comparisons if not comparison.matches]
    if mismatches:
        return Result("breach", mismatches)
    doubts = [] if originals else [comparison.text for comparison in comparisons]
    doubts += [
        word("not_raw", label=label) for label, review in dossier.reviews.items() if not review.raw
    ]
    return Result("unverified" if doubts else "passed", doubts)


def _intake(dossier: Dossier) -> Iterator[str]:
    for key, answer in dossier.answers.items():
        if not answer:
            yield _problem("not-recorded", name=key)
    holders = [label for finding, _ in dossier.judged for label in finding.held_by]
    holders += [origin.review for origin in dossier.set_aside]
    for segment in dossier.index.segments:
        review = dossier.reviews.get(segment.label)
        if not review or not review.provenance:
            yield _problem("not-recorded", name=f"reviews[{segment.label}].provenance")
        if segment.length and segment.label not in holders:
            yield _problem("unused-review", name=segment.label)
    for finding, _ in dossier.judged:
        if not finding.held_by:
            yield _problem("not-recorded", name=f"findings[{finding.id}].held_by")
    for label in (*dossier.reviews, *holders):
        if label not in dossier.labels:
            yield _problem("unknown-review", name=label)


def _passages(dossier: Dossier) -> Result:
    """Records that point to no passage at all cannot show what they cover."""
    coverage = dossier.coverage
    problems = [
        _problem("lost-origin", name=name, review=origin.review, quote=inputs.shown(origin.quote))
        for name, origin in coverage.lost
    ]
    problems += [
        _problem("foreign-origin", name=finding.id, review=origin.review)
        for finding, _ in dossier.judged
        for origin in finding.origin
        if origin.review not in finding.held_by
    ]
    problems += [
        _problem("no-origin", name=finding.id, review=label)
        for finding, _ in dossier.judged
        for label in dossier.holders_without_origin(finding)
    ]
    uncovered = [_problem("uncovered", passage=passage) for passage in coverage.uncovered]
    return _judge([*problems, *uncovered]) if coverage.traced else _judge([], uncovered)


def _fields(dossier: Dossier, delivered: dict[str, dict[str, Any]]) -> Iterator[str]:
    for _, verdict in dossier.judged:
        entry = delivered.get(verdict.id, {})
        present = all(name in entry for name in settings().tables["field"])
        if not present or entry.get("candidate") is not verdict.candidate:
            yield _problem("flat-fields", name=verdict.id)


def _classes(dossier: Dossier, delivered: dict[str, dict[str, Any]]) -> Iterator[str]:
    expected = {verdict.id: verdict.class_ for _, verdict in dossier.judged}
    for name in {**expected, **delivered}:
        in_both = name in expected and name in delivered
        if not in_both or delivered[name].get("class") != expected[name]:
            yield _problem("flat-class", name=name)


def _counts_votes(text: str | None) -> bool:
    phrases = [row["pattern"] for row in settings().tables["vote_phrase"].values()]
    return any(re.search(phrase, text or "", re.IGNORECASE) for phrase in phrases)


def _votes(dossier: Dossier) -> Iterator[str]:
    for origin in dossier.set_aside:
        if _counts_votes(origin.reason):
            yield _problem("vote-aside", review=origin.review, quote=inputs.shown(origin.quote))
    if any(map(_counts_votes, dossier.answer or [])):
        yield _problem("vote-answer")


def _misplaced(dossier: Dossier) -> Iterator[str]:
    """Where a location names lines of a cited file, one of the quotations must be on them."""
    for _, verdict in dossier.judged if dossier.has_origins else []:
        by_file: dict[Path | None, list[Lookup]] = {}
        for lookup in standing(verdict.support):
            by_file.setdefault(dossier.library.locate(lookup.citation.document), []).append(lookup)
        for lookups in by_file.values():
            if all(lookup.elsewhere for lookup in lookups):
                place = f"{lookups[0].citation.document}:{lookups[0].line}"
                yield _problem("misplaced", name=verdict.id, place=place)


def _evidence(dossier: Dossier) -> Iterator[str]:
    yield from _votes(dossier)
    yield from _misplaced(dossier)
    hearsay = {segment.sha256 for segment in dossier.index.segments}
    hearsay.add(storage.digest(dossier.report))
    outputs = (dossier.flat_path, dossier.summary_path)
    hearsay.update(storage.file_digest(path) for path in outputs if path.is_file())
    if dossier.exchange:
        hearsay.update(storage.digest(reply.data) for reply in dossier.exchange.outcome.replies)
    for finding, verdict in dossier.judged:
        if is_bare(finding) and standing(verdict.support):
            yield _problem("bare", name=finding.id)
        for lookup in (*verdict.support, *verdict.opposition):
            reason = lookup.citation.rejected
            if reason == "":
                yield _problem("no-reason", name=lookup.record)
            if _counts_votes(reason):
                yield _problem("vote", name=lookup.record)
            if settings().tables["citation"][lookup.result].get("needs_more"):
                quote = inputs.shown(lookup.citation.quote)
                yield _problem("vague-quote", name=lookup.record, quote=quote)
            path = dossier.library.locate(lookup.citation.document) if lookup.stands else None
            document = dossier.library.read(path)
            if document and document.sha256 in hearsay:
                yield _problem("hearsay", name=lookup.record)


def _unopened(dossier: Dossier) -> Iterator[str]:
    for _, verdict in dossier.judged:
        for lookup in (*verdict.support, *verdict.opposition):
            if lookup.result == "checked":
                yield _problem("unopened", name=lookup.record, document=lookup.citation.document)


def _exchange(dossier: Dossier, held: Exchange) -> Iterator[str]:
    if held.log.payload != exchange.payload_of(held.log.request, held.log.before):
        yield _problem("payload")
    if held.outcome.spent > held.log.cap.amount:
        yield _problem("overspent", spent=held.outcome.spent, cap=held.log.cap)
    for label, replies in Counter(reply.label for reply in held.outcome.replies).items():
        if label not in dossier.labels:
            yield _problem("unknown-review", name=label)
        if replies > 1:
            yield _problem("sent-twice", name=label)
    remaining = {revision.after.id for revision in held.revisions}
    for snapshot in held.log.before:
        if snapshot.id not in remaining:
            yield _problem("deleted", name=snapshot.id)
    for revision in held.revisions:
        if revision.deleted:
            yield _problem("deleted", name=revision.after.id)
        if revision.unfounded:
            yield _problem("no-evidence", name=revision.after.id)


def _outputs(dossier: Dossier) -> Iterator[str]:
    if _complete_without_summary(dossier):
        return
    if not dossier.report[dossier.index.end :].endswith(report.render(dossier)):
        yield _problem("outdated", name=dossier.report_path)
    for path, expected in (
        (dossier.flat_path, atomic.json_bytes(flat_records(dossier))),
        (dossier.summary_path, summary.render(dossier)),
    ):
        if not path.is_file() or path.read_bytes() != expected:
            yield _problem("outdated", name=path)


def _complete_without_summary(dossier: Dossier) -> bool:
    """The first release wrote no answer and no summary. Its outputs hold while they are true."""
    try:
        stored = storage.read_stored(dossier.flat_path)
    except InputError:
        return False
    if "answer" in stored or dossier.answer or dossier.summary_path.exists():
        return False
    return (
        "findings" in stored
        and report.is_intact(dossier)
        and _agrees(stored, flat_records(dossier))
    )


def _agrees(stored: object, current: object) -> bool:
    """Whether `current` differs from `stored` only by added keys."""
    if isinstance(stored, dict) and isinstance(current, dict):
        return all(key in current and _agrees(stored[key], current[key]) for key in stored)
    if isinstance(stored, list) and isinstance(current, list):
        return len(stored) == len(current) and all(map(_agrees, stored, current))
    return stored == current


def _target(index: packing.Index) -> Iterator[str]:
    for path, sha256 in index.target.items():
        if not path.is_file() or storage.file_digest(path) != sha256:
            yield _problem("target-changed", name=path)
