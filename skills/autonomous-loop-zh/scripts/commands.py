"""One function for each command. Each prints only after the record is safely on disk."""

from __future__ import annotations

import os
from argparse import Namespace
from copy import deepcopy
from pathlib import Path

import agreement
import budget
import checkpoints
import checks
import gate
import history
import hook_events
import hook_settings
import inputs
import report
import rounds
import runs
import scope
import state
from console import InputError, say, say_json, settings, warn, word
from gate import Ruling
from punctuation import sentences, series
from state import Record


def init(folder: Path, args: Namespace) -> int:
    terms = agreement.read(args.agreement)
    is_file = args.agreement != "-" and os.path.isfile(args.agreement)

    def prepare(run: Record) -> None:
        scope.begin(folder, run)
        run["notes"] += history.begin(folder, run)
        hook_events.claim(run)

    source = os.path.abspath(args.agreement) if is_file else None
    run = state.create(folder, terms, source, prepare)
    stated = {*terms["terms"], *(["scope"] if "paths" in terms else [])}
    if missing := [name for name in agreement.EXPECTED_LISTS if name not in stated]:
        warn(word("left_out", fields=series(missing)))
    hooked = hook_settings.installed(Path.cwd(), folder)
    if not any(_is_measured(name, hooked) for name in terms["limits"]):
        warn(word("limits_on_trust"))
    say(
        "\n".join(
            [word("started", digest=f"sha256:{run['agreement_hash'][:12]}"), *_gaps(folder, run)]
        )
    )
    return 0


def _is_measured(name: str, hooked: bool) -> bool:
    row = settings().tables["measure"][name]
    return not row.get("reported") or (hooked and bool(row.get("metered")))


def _gaps(folder: Path, run: Record) -> list[str]:
    """What a new run leaves unguarded."""
    terms, remarks = run["agreement"], list(run["notes"])
    if unchecked := [entry["id"] for entry in terms["criteria"] if "check" not in entry]:
        remarks.append(word("no_check", ids=series(unchecked)))
    if agreement.checks(terms) and not agreement.has_scope(terms):
        remarks.append(word("no_scope"))
    names = scope.place_of(folder, run, run["watch"]).baseline if run["watch"] else {}
    for pattern in terms.get("protected", []):
        if not any(agreement.covers(pattern, name) for name in names):
            remarks.append(word("protects_nothing", pattern=pattern))
    return remarks


def record(folder: Path, args: Namespace) -> int:
    with runs.opened(folder) as run:
        if _refuses_round(run, args):
            return 1
        claims = rounds.claims(run, args)
        due = bool(claims and agreement.checks(run["agreement"]))
        if due:
            # Bad options are refused before any check runs.
            rounds.add(trial := deepcopy(run), args)
        else:
            warnings, lines = _enter_round(folder, run, args, claims, {})
    if due:
        # What is met already must still hold, so that a finished run's checks pass together.
        results = checks.run(folder, run, {*claims, *trial["met"]}, within_budget=True)
        with runs.opened(folder) as run:
            warnings, lines = _enter_round(folder, run, args, claims, results)
    for warning in warnings:
        warn(warning)
    say("\n".join(lines))
    return 0


def _refuses_round(run: Record, args: Namespace) -> bool:
    ruling = gate.decide(run)
    if not ruling.stops:
        gate.announce(run)
    elif run["halted_since"] is not None and not (ruling.code == gate.COMPLETE and args.unmet):
        warn(sentences([word("refused_round"), ruling.reason]))
        return True
    return False


def _enter_round(
    folder: Path, run: Record, args: Namespace, claims: list[str], results: checks.Results
) -> tuple[list[str], list[str]]:
    """Gives the warnings and the lines to print."""
    before, entry, warnings = gate.decide(run), rounds.add(run, args), []
    remarks = checks.settle(run, entry, claims, results) + rounds.finish(folder, run, entry)
    # A limit may run out during a round. What the round used and found still counts.
    entry["late"] = before.stops and not (before.code == gate.COMPLETE and bool(args.unmet))
    if entry["late"]:
        # Halts the loop, so that never asking the gate buys no further round.
        gate.announce(run)
        warnings.append(sentences([word("late_round"), before.reason]))
    elif before.decision == "change-approach" and not (before.explained or entry["discarded"]):
        warnings.append(word("explain_stall"))
    gate.note_warnings(run)
    gate.note_reported(run)
    ruling = gate.decide(run)
    _forget_if_complete(folder, run, ruling)
    lines = [word("recorded", round=entry["number"])]
    lines += [report.check_line(name, result) for name, result in results.items()]
    return warnings, [*lines, *remarks, report.decision(ruling), *_ending(run, ruling)]


def _forget_if_complete(folder: Path, run: Record, ruling: Ruling) -> None:
    if ruling.code == gate.COMPLETE:
        history.finish(folder, run)


def _ending(run: Record, ruling: Ruling) -> list[str]:
    return [word("last_round")] if budget.last_round(run) and not ruling.stops else []


def check(folder: Path, args: Namespace) -> int:
    with state.opened(folder) as run:
        known = agreement.checks(run["agreement"])
    if not known:
        raise InputError(word("nothing_to_check"))
    names = [inputs.choice(name, "ID", known) for name in args.ids] or list(known)
    results = checks.run(folder, run, names, within_budget=False)
    with runs.opened(folder) as run:
        remarks = checks.keep(run, results)
    say("\n".join([*(report.check_line(*pair) for pair in results.items()), *remarks]))
    return 0 if all(map(checks.passed, results.values())) else 1


def decide(folder: Path, args: Namespace) -> int:
    return _rule(folder, args.json, resuming=False)


def resume(folder: Path, args: Namespace) -> int:
    approver = None if args.approved_by is None else _approver(folder, args.approved_by)
    return _rule(folder, args.json, resuming=True, approver=approver)


def _approver(folder: Path, text: str) -> str:
    if runs.driven(folder):
        raise InputError(word("nobody_to_approve"))
    return inputs.text(text, "--approved-by")


def _rule(folder: Path, as_json: bool, resuming: bool, approver: str | None = None) -> int:
    remarks = []
    try:
        if resuming:
            with runs.opened(folder) as run:
                remarks = runs.pick_up(folder, run, approver)
                hook_events.claim(run)
        with runs.confirmed(folder, always=resuming) as (run, reopened):
            ruling = gate.announce(run)
    except state.RecordEditedError as error:
        return _show(gate.stopped(gate.MISMATCH, str(error)), as_json, {}, [])
    ending, claimed = _ending(run, ruling), gate.claimed(run)
    number = len(run["rounds"]) + 1
    cut_off = str(number) in run["cut_off"]
    facts = {
        "rounds": len(run["rounds"]),
        "shares": {
            use.name: None if use.used is None else int(use.percent) for use in budget.limited(run)
        },
        "used": {
            use.name: None if use.used is None else float(use.used) for use in budget.uses(run)
        },
        "met": list(run["met"]),
        "checked": [name for name in run["met"] if name not in claimed],
        "claimed": claimed,
        "open": [criterion["id"] for criterion in gate.open_criteria(run)],
        "out_of_scope": list(scope.outside(run)),
        "cut_off": {"round": number, "changes": scope.since_last_round(run)} if cut_off else None,
        "next": report.next_step(run),
        "warnings": [*run["warnings"].values(), *budget.gaps(run), *ending],
    }
    return _show(ruling, as_json, facts, [*ending, *remarks, *reopened, report.briefing(run)])


def _show(ruling: Ruling, as_json: bool, facts: dict[str, object], details: list[str]) -> int:
    if as_json:
        head = {"decision": ruling.decision, "reason": ruling.reason, "code": ruling.code}
        say_json({**head, "advice": ruling.advice, **facts})
    else:
        say("\n".join([report.decision(ruling), *details]))
    return 1 if ruling.stops else 0


def stop(folder: Path, args: Namespace) -> int:
    detail = rounds.optional(args.detail, "--detail") or ""
    with runs.opened(folder) as run:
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
        target = checkpoints.choose(run, args.id)
        checkpoints.roll_back(folder, run, target, approver)
        reopened = rounds.rewind(folder, run, target)
    say(report.rollback_line(run["rollbacks"][-1]))
    if not target["restore_tested"]:
        warn(word("rollback_differs", id=target["id"]))
    if reopened:
        say(word("reopened", ids=series(reopened)))
    return 0


def amend(folder: Path, args: Namespace) -> int:
    approver = _approver(folder, args.approved_by)
    changes = dict(map(_new_limit, args.limit))
    with runs.opened(folder) as run:
        if not gate.announce(run).stops:
            raise InputError(word("amend_while_running"))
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
        inputs.refuse("--limit", text, word("wanted_name_value"))
    inputs.choice(name, "--limit", settings().tables["measure"])
    field = f"--limit {name}"
    return name, agreement.limit(name, agreement.typed_number(name, value, field), field)


def print_report(folder: Path, args: Namespace) -> int:
    with runs.confirmed(folder) as (run, _):
        rounds.close(run, args.close)
        run["next"] = rounds.optional(args.next, "--next") or run["next"]
        run["needs"] = rounds.optional(args.needs, "--needs") or run["needs"]
        ruling = gate.announce(run)
    _forget_if_complete(folder, run, ruling)
    say(report.stop_report(run, ruling))
    return 0
