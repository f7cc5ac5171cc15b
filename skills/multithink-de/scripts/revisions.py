"""Traces what an exchange changed, and which evidence is responsible."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass

from citations import Lookup
from classifier import Verdict, standing
from console import settings
from exchange import Log, Quotation, Snapshot
from records import Finding


@dataclass(frozen=True)
class Revision:
    # None for a record that was added after the exchange.
    before: Snapshot | None
    after: Verdict
    gained: list[Lookup]
    lost: list[Lookup]
    completed: list[str]
    # Evidence or a link went away with no rejection to account for it.
    deleted: bool
    unfounded: bool

    @property
    def changed(self) -> bool:
        if self.before is None or self.gained or self.lost:
            return True
        return self.before.class_ != self.after.class_


def trace(log: Log, findings: Sequence[Finding], verdicts: Sequence[Verdict]) -> list[Revision]:
    before = {snapshot.id: snapshot for snapshot in log.before}
    support = {verdict.id: verdict.support for verdict in verdicts}
    revisions = []
    for finding, verdict in zip(findings, verdicts):
        if finding.id in before:
            theirs = [lookup for other in verdict.opponents for lookup in support[other]]
            revisions.append(_revise(before[finding.id], finding, verdict, theirs))
        else:
            gained = standing([*verdict.support, *verdict.opposition])
            revisions.append(Revision(None, verdict, gained, [], [], False, False))
    return revisions


def _revise(before: Snapshot, finding: Finding, after: Verdict, theirs: list[Lookup]) -> Revision:
    new_support = _gained(before.support, after.support)
    new_opposition = _gained(before.opposition, after.opposition)
    lost_support = _lost(before.support, after.support)
    lost_opposition = _lost(before.opposition, [*after.opposition, *theirs])
    gained = [*new_support, *new_opposition]
    gone = [*lost_support, *lost_opposition]
    lost = [lookup for lookup in gone if lookup]
    completed = [name for name in before.missing if name not in after.missing]

    if before.stance != finding.position.stance:
        # Taking a position needs support, and giving one up is no evidence against it.
        founded = bool(new_support) and after.reason != "abstained"
    elif before.class_ is None:
        founded = before.class_ == after.class_ or bool(gained or lost or completed)
    else:
        founded = before.class_ == after.class_ or bool(gained or lost)
    deleted = None in gone or not set(before.opposes) <= set(after.opponents)
    return Revision(before, after, gained, lost, completed, deleted, not founded)


def _is_known(lookup: Lookup, known: Sequence[Quotation]) -> bool:
    """Quoting part of a known passage repeats it."""
    document, quote = Quotation.of(lookup).key
    return any(document == item.key[0] and quote in item.key[1] for item in known)


def _gained(earlier: Sequence[Quotation], now: Sequence[Lookup]) -> list[Lookup]:
    return [lookup for lookup in standing(now) if not _is_known(lookup, earlier)]


def _lost(earlier: Sequence[Quotation], now: Sequence[Lookup]) -> list[Lookup | None]:
    """For each citation that no longer stands, the lookup that says why, or None if it is gone."""
    holding = {Quotation.of(lookup).key for lookup in standing(now)}
    listed = {Quotation.of(lookup).key: lookup for lookup in now}
    return [listed.get(item.key) for item in earlier if item.key not in holding]


def stop_reason(log: Log | None, findings: Sequence[Finding], verdicts: Sequence[Verdict]) -> str:
    if log is None:
        return "no-exchange"
    known = [item for entry in log.before for item in (*entry.support, *entry.opposition)]
    for finding, verdict in zip(findings, verdicts):
        cited = [lookup for lookup in verdict.opposition if lookup.record == finding.id]
        if not is_bare(finding):
            cited += verdict.support
        if _gained(known, cited):
            return "limit-reached"
    return "no-new-evidence"


def is_bare(finding: Finding) -> bool:
    if finding.independence is None:
        return False
    return not settings().tables["independence"][finding.independence]["evidence"]
