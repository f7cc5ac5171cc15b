"""Gathers all that the report and the audit work from, and derives the flat records."""

from __future__ import annotations

from dataclasses import dataclass
from functools import cached_property
from pathlib import Path
from typing import Any

import classifier
import exchange
import intake
import packing
import passages
import records
import revisions
import storage
from documents import Library

PANEL_SPLIT = "panel-split"


@dataclass(frozen=True)
class Exchange:
    log: exchange.Log
    outcome: intake.Outcome
    revisions: list[revisions.Revision]


@dataclass(frozen=True)
class Dossier:
    records_path: Path
    report_path: Path
    report: bytes
    index: packing.Index
    library: Library
    answers: dict[str, list[str] | None]
    reviews: dict[str, intake.Review]
    answer: list[str] | None
    # As the user agreed it. An exchange without one ran under the default.
    cap: intake.Cap | None
    coverage: passages.Coverage
    set_aside: list[records.Origin]
    judged: list[tuple[records.Finding, classifier.Verdict]]
    # The ids of records that assert something which another record denies.
    split: set[str]
    exchange: Exchange | None
    stop: str

    @property
    def flat_path(self) -> Path:
        return storage.beside(self.report_path, ".findings.json")

    @property
    def summary_path(self) -> Path:
        return storage.beside(self.report_path, ".summary.md")

    @property
    def labels(self) -> list[str]:
        return [segment.label for segment in self.index.segments]

    @cached_property
    def has_origins(self) -> bool:
        """Records of the first release have none, and are spared the checks that came with them."""
        return any(finding.origin for finding, _ in self.judged)

    def holders_without_origin(self, finding: records.Finding) -> list[str]:
        """A record that was added after the exchange comes from a reply, not from a passage."""
        revised = self.exchange.revisions if self.exchange else []
        added = any(one.before is None and one.after.id == finding.id for one in revised)
        if added or not self.has_origins:
            return []
        quoted = {origin.review for origin in finding.origin}
        return [label for label in finding.held_by if label not in quoted]


def gather(records_path: Path, report_path: Path) -> Dossier:
    loaded = records.load(records_path)
    report = packing.read_report(report_path)
    library = Library(records_path)
    verdicts = classifier.classify(loaded.positions, library)
    log = exchange.read_log(loaded)
    held = None
    if log:
        held = Exchange(
            log, intake.outcome(loaded), revisions.trace(log, loaded.findings, verdicts)
        )
    asserting = {position.id for position in loaded.positions if classifier.asserts(position)}
    index = packing.read_index(packing.index_path(report_path))
    field = f"{records_path}: set_aside"
    set_aside = records.origins(loaded.data.get("set_aside"), field, with_reason=True)
    return Dossier(
        records_path=records_path,
        report_path=report_path,
        report=report,
        index=index,
        library=library,
        answers=intake.answers(loaded),
        reviews=intake.reviews(loaded),
        answer=records.notes(loaded.data.get("answer"), f"{records_path}: answer"),
        cap=intake.agreed_cap(loaded),
        coverage=passages.coverage(report, index.segments, loaded.findings, set_aside),
        set_aside=set_aside,
        judged=list(zip(loaded.findings, verdicts)),
        split={
            verdict.id
            for verdict in verdicts
            if verdict.id in asserting and asserting.intersection(verdict.opponents)
        },
        exchange=held,
        stop=revisions.stop_reason(log, loaded.findings, verdicts),
    )


def flat_records(dossier: Dossier) -> dict[str, Any]:
    return {
        "version": storage.VERSION,
        "answer": dossier.answer,
        "stop": dossier.stop,
        "findings": [
            {
                "id": finding.id,
                "claim": finding.claim,
                "stance": finding.position.stance,
                **verdict.as_json(),
                **finding.written,
                "independence": finding.independence,
                "dependencies": finding.dependencies,
                "would_settle": finding.would_settle,
                "held_by": finding.held_by,
                "origin": [{"review": one.review, "quote": one.quote} for one in finding.origin],
                "notes": [PANEL_SPLIT] if finding.id in dossier.split else [],
            }
            for finding, verdict in dossier.judged
        ],
    }
