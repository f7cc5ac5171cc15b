"""One function for each command. Each prints only after the record is safely on disk."""

from __future__ import annotations

import os
from argparse import Namespace
from pathlib import Path
from typing import Callable

import agreement
import budget
import checkpoints
import gate
import inputs
import report
import rounds
import state
from console import InputError, say, say_json, settings, warn, word
from gate import Ruling
from punctuation import labelled, sentences, series
from state import Record


def init(folder: Path, args: Namespace) -> int:
    terms = agreement.read(args.agreement)
    is_file = args.agreement != "-" and os.path.isfile(args.agreement)
    run = state.create(folder, terms, os.path.abspath(args.agreement) if is_file else None)
    if missing := [name for name in agreement.EXPECTED_LISTS if name not in terms["terms"]]:
        warn(word("left_out", fields=series(missing)))
    say(word("started", digest=f"sha256:{run['agreement_hash'][:12]}"))
    return 0


def record(folder: Path, args: Namespace) -> int:
    with state.opened(folder) as run:
        before = gate.decide(run)
        reopens = before.code == gate.COMPLETE and args.unmet
        if before.stops and run["halted_since"] is not None and not reopens:
            warn(sentences([word("refused_round"), before.reason]))
            return 1
        if not before.stops:
            gate.announce(run)
        # A limit may run out during a round. What the round used and found still counts.
        entry = rounds.add(folder, run, args, late=before.stops and not reopens)
        if entry["late"]:
            # Halts the loop, so that never asking the gate buys no further round.
            gate.announce(run)
        gate.note_warnings(run)
    if entry["late"]:
        warn(sentences([word("late_round"), before.reason]))
    elif before.decision == "change-approach" and not (before.explained or entry["discarded"]):
        warn(word("explain_stall"))
    say(word("recorded", round=entry["number"]))
    return 0


def decide(folder: Path, args: Namespace) -> int:
    return _rule(folder, args.json, lambda run: [])


def resume(folder: Path, args: Namespace) -> int:
    approver = rounds.optional(args.approved_by, "--approved-by")

    def reconcile(run: Record) -> list[str]:
        differences = sentences(rounds.changed_artifacts(folder, run))
        mismatch: state.Stop = {"reason": gate.MISMATCH, "detail": differences, "lifted": False}
        if approver:
            run["approvals"].append(approver)
            run["excused_failures"] = dict(gate.failures(run))
        # Nobody can have approved a difference that was never reported.
        if approver and mismatch in run["stops"]:
            rounds.refresh_artifacts(folder, run, list(run["artifacts"]))
            differences = ""
        for entry in run["stops"]:
            if approver or (entry["reason"] == gate.MISMATCH and entry["detail"] != differences):
                entry["lifted"] = True
        if not differences:
            return [word("artifacts_match", count=len(run["artifacts"]))]
        if mismatch not in run["stops"]:
            run["stops"].append(mismatch)
        return []

    return _rule(folder, args.json, reconcile)


def _rule(folder: Path, as_json: bool, prepare: Callable[[Record], list[str]]) -> int:
    try:
        with state.opened(folder) as run:
            remarks = prepare(run)
            ruling = gate.announce(run)
    except state.RecordEditedError as error:
        return _show(gate.stopped(gate.MISMATCH, str(error)), as_json, {}, [])
    ending = [word("last_round")] if budget.last_round(run) and not ruling.stops else []
    facts = {
        "rounds": len(run["rounds"]),
        "shares": {
            use.name: None if use.used is None else int(use.percent) for use in budget.limited(run)
        },
        "met": list(run["met"]),
        "open": [criterion["id"] for criterion in gate.open_criteria(run)],
        "next": report.next_step(run),
        "warnings": [*run["warnings"].values(), *budget.gaps(run), *ending],
    }
    return _show(ruling, as_json, facts, [*ending, *remarks, report.briefing(run)])


def _show(ruling: Ruling, as_json: bool, facts: dict[str, object], details: list[str]) -> int:
    if as_json:
        head = {"decision": ruling.decision, "reason": ruling.reason, "code": ruling.code}
        say_json({**head, "advice": ruling.advice, **facts})
    else:
        say("\n".join([labelled(ruling.decision, ruling.advice), ruling.reason, *details]))
    return 1 if ruling.stops else 0


def stop(folder: Path, args: Namespace) -> int:
    detail = rounds.optional(args.detail, "--detail") or ""
    with state.opened(folder) as run:
        run["stops"].append({"reason": args.reason, "detail": detail, "lifted": False})
        ruling = gate.announce(run)
    _show(ruling, False, {}, [])
    return 0


def checkpoint(folder: Path, args: Namespace) -> int:
    good, note = rounds.optional(args.good, "--good"), rounds.optional(args.note, "--note")
    with state.opened(folder) as run:
        paths = checkpoints.roots(folder, run, args.paths)
        saved = checkpoints.take(folder, run, paths, test_restore=not args.no_restore_test)
        saved["good"], saved["note"] = good, note
    say(report.checkpoint_line(saved))
    return 0


def compare(folder: Path, args: Namespace) -> int:
    with state.opened(folder) as run:
        saved = checkpoints.choose(run, args.id)
        differences = checkpoints.differences(folder, run, saved)
    say(report.comparison(saved, differences))
    return 0


def rollback(folder: Path, args: Namespace) -> int:
    approver = inputs.text(args.approved_by, "--approved-by")
    with state.opened(folder) as run:
        reopened = checkpoints.roll_back(folder, run, checkpoints.choose(run, args.id), approver)
    say(report.rollback_line(run["rollbacks"][-1]))
    if reopened:
        say(word("reopened", ids=series(reopened)))
    return 0


def amend(folder: Path, args: Namespace) -> int:
    approver = inputs.text(args.approved_by, "--approved-by")
    changes = dict(map(_new_limit, args.limit))
    with state.opened(folder) as run:
        if not gate.announce(run).stops:
            raise InputError("--limit cannot change while the loop runs; amend it after a stop")
        for name, value in changes.items():
            old = budget.limits(run).get(name)
            run["amendments"].append(
                {"name": name, "old": old, "new": value, "approved_by": approver}
            )
        ruling = gate.announce(run)
    _show(ruling, False, {}, [])
    return 0


def _new_limit(text: str) -> tuple[str, float]:
    name, equals, value = (part.strip() for part in text.partition("="))
    if not equals:
        inputs.refuse("--limit", text, "NAME=VALUE, such as rounds=20")
    inputs.choice(name, "--limit", settings().tables["measure"])
    field = f"--limit {name}"
    return name, agreement.limit(name, agreement.typed_number(name, value, field), field)


def print_report(folder: Path, args: Namespace) -> int:
    with state.opened(folder) as run:
        rounds.close(run, args.close)
        run["next"] = rounds.optional(args.next, "--next") or run["next"]
        run["needs"] = rounds.optional(args.needs, "--needs") or run["needs"]
        ruling = gate.announce(run)
    say(report.stop_report(run, ruling))
    return 0
