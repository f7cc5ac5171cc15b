"""Decides whether and how the loop goes on."""

from __future__ import annotations

import os
import time
from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass, replace

import agreement
import budget
import scope
from agreement import Criterion
from console import InputError, settings, word
from punctuation import clauses, labelled, sentences
from state import Record, Round, advanced, digest

MISMATCH = "state-mismatch"
COMPLETE = "complete"
OUT_OF_SCOPE = "out-of-scope"


@dataclass(frozen=True)
class Ruling:
    decision: str
    code: str
    detail: str
    # A stall whose failed approach is already on record.
    explained: bool = False
    # Further stops that hold as well, each of which must be lifted too.
    others: tuple[Ruling, ...] = ()

    @property
    def stops(self) -> bool:
        return self.decision == "stop"

    @property
    def reason(self) -> str:
        own = labelled(self.code, self.detail)
        return " — ".join([own, *(other.reason for other in self.others)])

    @property
    def advice(self) -> str:
        if self.explained:
            return word("stall_explained")
        advice = settings().tables["decision"][self.decision]["advice"]
        return sentences([advice, word("stop_hint") if self.stops else ""])


def stopped(code: str, detail: str = "") -> Ruling:
    return Ruling("stop", code, sentences([settings().tables["stop"][code]["meaning"], detail]))


def decide(record: Record) -> Ruling:
    params = settings().params
    highest = max(budget.limited(record), key=lambda use: use.percent)
    if stops := list(dict.fromkeys(_stops(record))):
        return replace(stops[0], others=tuple(stop for stop in stops[1:] if stop.code != COMPLETE))
    # So close to the end there is no budget left for a new approach.
    if highest.percent >= params["wrap_up_percent"]:
        return Ruling("wrap-up", "budget", str(highest))
    if ruling := _stall(record):
        return ruling
    if highest.percent >= params["focus_percent"]:
        return Ruling("focus", "budget", str(highest))
    return Ruling("continue", "within-limits", str(highest))


def announce(record: Record) -> Ruling:
    """Decide, and keep the outcome: a stop halts the clock and bars further rounds."""
    ruling = decide(record)
    note_warnings(record)
    note_reported(record)
    since = record["halted_since"]
    if ruling.stops and since is None:
        record["halted_since"] = time.time()
    elif not ruling.stops and since is not None:
        record["halted_seconds"] += max(0.0, time.time() - since)
        record["pauses"].append([since, time.time()])
        record["halted_since"] = None
    return ruling


def note_warnings(record: Record) -> None:
    for use in budget.limited(record):
        if use.percent >= settings().params["focus_percent"]:
            record["warnings"].setdefault(f"{use.name}={use.limit}", str(use))


def note_reported(record: Record) -> None:
    if watch := record["watch"]:
        watch["reported"] = scope.outside(record)


def claimed(record: Record) -> list[str]:
    """The criteria that are met on the agent's word alone."""
    return [name for name in record["met"] if name not in agreement.checks(record["agreement"])]


def failures(record: Record) -> Counter[str]:
    return Counter(key for entry in record["rounds"] for key in entry["errors"])


def open_criteria(record: Record) -> list[Criterion]:
    """Those that can be started come first."""
    met = record["met"]
    unmet = [entry for entry in record["agreement"]["criteria"] if entry["id"] not in met]
    return sorted(unmet, key=lambda entry: any(name not in met for name in entry["after"]))


def _stops(record: Record) -> Iterator[Ruling]:
    """Every stop that holds, the weightiest first."""
    if _agreement_edited(record):
        yield stopped(MISMATCH, word("agreement_edited", path=record["agreement_file"]))
    if record["lost_rounds"] and not record["loss_approved"]:
        yield stopped(MISMATCH, word("record_is_older", count=record["lost_rounds"]))
    for rollback in record["rollbacks"][-1:]:
        if not rollback["finished"]:
            yield stopped(MISMATCH, word("rollback_unfinished", id=rollback["to"]))
    if outside := scope.outside(record):
        yield stopped(OUT_OF_SCOPE, clauses(scope.lines(record, outside)))
    for stop in reversed(record["stops"]):
        if not stop["lifted"]:
            yield stopped(stop["reason"], stop["detail"])
    if not open_criteria(record):
        yield stopped(COMPLETE)
        return
    for key, count in failures(record).items():
        excused = record["excused_failures"].get(key, 0)
        if count >= settings().params["max_failures"] and count > excused:
            yield stopped("blocker", word("blocker_line", text=key, count=count))
    if spent := [str(use) for use in budget.limited(record) if use.percent >= 100]:
        yield stopped("budget", clauses(spent))


def _agreement_edited(record: Record) -> bool:
    path = record["agreement_file"]
    # Without the file nothing contradicts the frozen copy, which governs in any case.
    if path is None or not os.path.isfile(path):
        return False
    try:
        return digest(agreement.read(path)) != record["agreement_hash"]
    except InputError:
        return True


def _stall(record: Record) -> Ruling | None:
    params, rounds = settings().params, record["rounds"]
    if not rounds:
        return None
    counts = failures(record)
    repeated = [key for key in rounds[-1]["errors"] if counts[key] >= params["same_errors"]]
    recent = rounds[-params["idle_rounds"] :]
    idle = len(recent) == params["idle_rounds"] and not any(map(advanced, recent))
    seen = {"same-error": bool(repeated), "repetition": _repeats(rounds), "no-progress": idle}
    sign = rounds[-1]["stall"] or next((name for name in seen if seen[name]), None)
    if sign is None:
        return None
    meaning = settings().tables["stall"][sign]["meaning"]
    errors = [word("error_line", text=key) for key in repeated]
    explained = bool(rounds[-1]["discarded"])
    return Ruling("change-approach", sign, sentences([meaning, clauses(errors)]), explained)


def _repeats(rounds: list[Round]) -> bool:
    """The last round met no criterion, and gave the action and the evidence of an earlier one."""

    def gist(entry: Round) -> list[list[str]]:
        return [text.casefold().split() for text in (entry["action"], *sorted(entry["progress"]))]

    last = rounds[-1]
    return bool(last["progress"]) and not last["gained"] and gist(last) in map(gist, rounds[:-1])
