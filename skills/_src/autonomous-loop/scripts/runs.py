"""Opens a run with its record brought up to date, and picks it up again after a break."""

from __future__ import annotations

import os
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

import agreement
import checks
import gate
import history
import project
import rounds
import scope
import state
import transcripts
from console import word
from punctuation import clauses, sentences, series
from state import Record

# Holds the state folder, for the agent that `run` started and for that agent's hooks.
DRIVER_VARIABLE = "AUTONOMOUS_LOOP_STATE"


def driven(folder: Path) -> bool:
    return os.getenv(DRIVER_VARIABLE) == str(folder)


def refresh(folder: Path, record: Record) -> None:
    scope.refresh(folder, record)
    transcripts.refresh(record)


@contextmanager
def opened(folder: Path) -> Iterator[Record]:
    with state.opened(folder) as record:
        refresh(folder, record)
        history.find_lost_rounds(folder, record)
        before = history.total_rounds(record)
        yield record
    if history.total_rounds(record) > before:
        history.count_rounds(folder, record)


@contextmanager
def confirmed(folder: Path, always: bool = False) -> Iterator[tuple[Record, list[str]]]:
    """The record and some remarks, after checking again a finished run whose files have changed.

    With `always`, the checks of the met criteria run in any case.
    """
    with opened(folder) as record:
        inherited = record["met"].keys() & agreement.checks(record["agreement"])
        if not (always and inherited and not scope.outside(record)) and not checks.outdated(record):
            yield record, []
            return
    results = checks.run(folder, record, record["met"], within_budget=False)
    with opened(folder) as record:
        yield record, checks.keep(record, results)


def pick_up(folder: Path, record: Record, approver: str | None) -> list[str]:
    """Check the record against the disk, and lift the stops that may be lifted. Gives remarks."""
    remarks = _keep_cut_off_round(folder, record)
    differences = sentences(rounds.changed_artifacts(folder, record))
    mismatch: state.Stop = {"reason": gate.MISMATCH, "detail": differences, "lifted": False}
    if approver:
        record["approvals"].append(approver)
        record["loss_approved"] = record["halted_since"] is not None or record["loss_approved"]
        record["excused_failures"] = dict(gate.failures(record))
        if approved := scope.approve(record):
            paths = clauses(scope.lines(record, approved))
            state.add_note(record, word("note_scope_approved", who=approver, paths=paths))
    # Nobody can have approved a difference that was never reported.
    if approver and mismatch in record["stops"]:
        rounds.refresh_artifacts(folder, record, list(record["artifacts"]))
        differences = ""
    for entry in record["stops"]:
        if approver or (entry["reason"] == gate.MISMATCH and entry["detail"] != differences):
            entry["lifted"] = True
    if not differences:
        remarks.append(word("artifacts_match", count=len(record["artifacts"])))
    elif mismatch not in record["stops"]:
        record["stops"].append(mismatch)
    if claimed := gate.claimed(record):
        remarks.append(word("recheck_claimed", ids=series(claimed)))
    return remarks


def _keep_cut_off_round(folder: Path, record: Record) -> list[str]:
    """With `paths`, changes inside them that no round recorded are unfinished work."""
    terms, root = record["agreement"], state.root(folder, record)
    if "paths" not in terms:
        return []
    names = [name for name in scope.since_last_round(record) if agreement.may_change(terms, name)]
    affected = [
        path
        for path in record["artifacts"]
        if any((root / name).is_relative_to(os.path.realpath(path)) for name in names)
        or (
            Path(path).is_relative_to(root)
            and agreement.may_change(terms, project.name_of(root, Path(path)))
        )
    ]
    rounds.refresh_artifacts(folder, record, affected)
    if not names or not gate.open_criteria(record):
        return []
    number = len(record["rounds"]) + 1
    record["cut_off"][str(number)] = clauses(scope.lines(record, names))
    line = word("cut_off", round=number, paths=record["cut_off"][str(number)])
    return [sentences([line, word("cut_off_advice")])]
