"""Runs the criteria's checks, and decides from their results which criteria are met."""

from __future__ import annotations

from collections.abc import Collection
from pathlib import Path

import agreement
import budget
import scope
import state
from console import settings, word
from processes import run_command
from punctuation import clauses, series
from state import CheckResult, Record, Round

# Even when the run's time is up, a quick check can still show that the work is done.
LEAST_SECONDS = 5

Results = dict[str, CheckResult]


def run(folder: Path, record: Record, names: Collection[str], *, within_budget: bool) -> Results:
    """Run the checks of those criteria that have one. Call it without holding the record's lock."""
    criteria, results = agreement.in_order(record["agreement"]), {}
    chosen = [entry for entry in criteria if entry["id"] in names and "check" in entry]
    if not chosen:
        return {}
    with scope.excusing(folder, record):
        for criterion in chosen:
            limit = criterion.get("timeout", settings().params["check_seconds"])
            if within_budget and (left := budget.seconds_left(record)) is not None:
                limit = min(limit, max(left, LEAST_SECONDS))
            outcome = run_command(criterion["check"], state.root(folder, record), limit)
            results[criterion["id"]] = CheckResult(
                command=criterion["check"],
                exit_code=outcome.exit_code,
                output=outcome.output,
                seconds=outcome.seconds,
            )
    return results


def passed(result: CheckResult) -> bool:
    return result["exit_code"] == 0


def reopen(record: Record, names: Collection[str]) -> list[str]:
    """Open these criteria and all that come after them. Gives those that had been met."""
    affected = set(names)
    for criterion in agreement.in_order(record["agreement"]):
        if not affected.isdisjoint(criterion["after"]):
            affected.add(criterion["id"])
    return [name for name in list(record["met"]) if name in affected and record["met"].pop(name)]


def keep(record: Record, results: Results) -> list[str]:
    """Put results on record. Gives a remark if a failure opened a criterion again."""
    record["checks"].update(results)
    record["checked_at"].update(dict.fromkeys(results, len(record["rounds"])))
    reopened = reopen(record, [name for name, result in results.items() if not passed(result)])
    watch = record["watch"]
    if watch and results and not scope.outside(record):
        everything = results.keys() == agreement.checks(record["agreement"]).keys()
        if everything and all(map(passed, results.values())):
            watch["verified"] = state.digest(watch["changes"])
    return [word("reopened", ids=series(reopened))] if reopened else []


def settle(record: Record, entry: Round, claims: Collection[str], results: Results) -> list[str]:
    """Mark as met each claim that holds. Gives a remark on each of the others."""
    remarks, met = keep(record, results), record["met"]
    entry["checks"].update(results)
    for criterion in agreement.in_order(record["agreement"]):
        name = criterion["id"]
        if name not in claims:
            continue
        if name in results and not passed(results[name]):
            remarks.append(word("stays_open_failed", id=name))
        elif scope.outside(record):
            remarks.append(word("stays_open_scope", id=name))
        elif waiting := [other for other in criterion["after"] if other not in met]:
            remarks.append(word("stays_open_after", id=name, ids=series(waiting)))
        elif name not in met or name not in results:
            entry["gained"] += [] if name in met else [name]
            evidence = criterion.get("check") or clauses(entry["progress"])
            met[name] = {"round": entry["number"], "evidence": evidence}
    entry["refuted"] |= bool(remarks)
    return remarks


def outdated(record: Record) -> bool:
    """Every criterion is met, but the checks have not passed together on the present files."""
    watch, terms = record["watch"], record["agreement"]
    if watch is None or not agreement.checks(terms) or scope.outside(record):
        return False
    done = all(criterion["id"] in record["met"] for criterion in terms["criteria"])
    return done and watch["verified"] != state.digest(watch["changes"])
