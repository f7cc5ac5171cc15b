"""Words the record for its readers: the state before a round, and the stop report."""

from __future__ import annotations

from collections.abc import Iterable

import budget
import gate
from checkpoints import Difference
from console import word
from gate import Ruling
from punctuation import aside, clauses, labelled, series
from state import Checkpoint, Record, Rollback, Round


def _bullets(lines: Iterable[str]) -> str:
    # One line each, so that recorded text cannot pose as a heading.
    return "\n".join(f"- {' '.join(line.split())}" for line in lines) or word("none")


def _each(name: str, texts: Iterable[str]) -> list[str]:
    return [word(name, text=text) for text in texts]


def briefing(record: Record) -> str:
    """What an agent reads before it picks an action."""
    rounds, terms = record["rounds"], record["agreement"]["terms"]
    lines = [word("goal", goal=record["agreement"]["goal"])]
    lines += [labelled(name, clauses(texts)) for name, texts in terms.items() if texts]
    lines += [clauses(map(str, budget.limited(record))), *budget.gaps(record)]
    lines += _met(record)
    lines += [word("criterion_line", **criterion) for criterion in gate.open_criteria(record)]
    lines += [_attempt(entry) for entry in rounds[:-1] if _failed(entry)][-5:]
    lines += [_round(entry) for entry in rounds[-1:]]
    lines += _open_items(record) + _each("running_line", record["open"]["running"])
    if _blockers(record):
        lines.append(word("close_hint"))
    lines += _each("next_line", filter(None, [next_step(record)]))
    return _bullets(lines)


def next_step(record: Record) -> str | None:
    ready = gate.open_criteria(record)
    return (record["next"] or labelled(ready[0]["id"], ready[0]["text"])) if ready else None


def stop_report(record: Record, ruling: Ruling) -> str:
    rounds, unmet = record["rounds"], gate.open_criteria(record)
    why = [
        ruling.reason if ruling.stops else word("not_stopped"),
        word("goal", goal=record["agreement"]["goal"]),
        word("goal_unmet" if unmet or ruling.code == gate.MISMATCH else "goal_met"),
    ]
    changes = [_round(entry) for entry in rounds if entry["progress"]]
    changes += _each("artifact_line", (path for path, seen in record["artifacts"].items() if seen))
    decisions = [text for entry in rounds for text in entry["decisions"] + entry["assumptions"]]
    decisions += [word("approval_given", who=who) for who in record["approvals"]]
    saved = [*map(checkpoint_line, record["checkpoints"]), *map(rollback_line, record["rollbacks"])]
    sections = {
        "heading_why": _bullets(why),
        "heading_met": _bullets(_met(record)),
        "heading_unmet": _bullets(labelled(entry["id"], entry["text"]) for entry in unmet),
        "heading_changes": _bullets(changes),
        "heading_attempts": _bullets(_attempt(entry) for entry in rounds if _failed(entry)),
        "heading_decisions": _bullets(decisions),
        "heading_open": _bullets(_open_items(record)),
        "heading_running": _bullets(record["open"]["running"]),
        "heading_checkpoints": _bullets(saved),
        "heading_resources": _resources(record),
        "heading_next": _bullets(_way_on(record, ruling)),
    }
    body = "\n\n".join(f"## {word(heading)}\n\n{text}" for heading, text in sections.items())
    return f"# {word('heading_report')}\n\n{body}"


def checkpoint_line(checkpoint: Checkpoint) -> str:
    good = checkpoint["good"]
    line = word(
        "checkpoint_line",
        id=checkpoint["id"],
        round=checkpoint["round"],
        paths=series(checkpoint["paths"]),
        files=checkpoint["files"],
        good=word("state_good", evidence=good) if good else word("state_unchecked"),
        tested=word("restore_tested" if checkpoint["restore_tested"] else "restore_untested"),
    )
    note = word("rescue_note") if checkpoint["rescue"] else checkpoint["note"]
    return aside(line, note) if note else line


def comparison(checkpoint: Checkpoint, differences: list[Difference]) -> str:
    if not differences:
        return word("same_as_checkpoint", id=checkpoint["id"])
    lines = [word("since_checkpoint", id=checkpoint["id"])]
    for difference in differences:
        line = word(f"path_{difference.change}", path=difference.path)
        if difference.saved_copy:
            line = aside(line, word("saved_copy", path=difference.saved_copy))
        lines.append(f"- {line}")
    return "\n".join(lines)


def rollback_line(rollback: Rollback) -> str:
    name = "rollback_line" if rollback["finished"] else "rollback_unfinished"
    return word(name, id=rollback["to"], who=rollback["approved_by"], rescue=rollback["rescue"])


def _failed(entry: Round) -> bool:
    return bool(entry["errors"] or entry["discarded"] or entry["stall"] or not entry["progress"])


def _attempt(entry: Round) -> str:
    """What failed. Where a round advanced, that is only the approach that it gave up."""
    if not entry["progress"] or entry["errors"] or entry["stall"]:
        return _round(entry)
    given_up = " — ".join(
        filter(None, [*_each("discard_line", entry["discarded"]), entry["cause"]])
    )
    return word("round_line", round=entry["number"], action=given_up)


def _round(entry: Round) -> str:
    parts = [word("round_line", round=entry["number"], action=entry["action"])]
    parts += _each("evidence_line", entry["progress"]) + _each("error_line", entry["errors"])
    parts += _each("discard_line", entry["discarded"])
    parts += filter(None, (entry["stall"], entry["cause"]))
    if entry["late"]:
        parts.append(word("late_round"))
    return " — ".join(parts)


def _met(record: Record) -> list[str]:
    return [
        word("criterion_met", **criterion, **record["met"][criterion["id"]])
        for criterion in record["agreement"]["criteria"]
        if criterion["id"] in record["met"]
    ]


def _blockers(record: Record) -> list[str]:
    """Once every criterion is met, nothing blocks the work, whether it was closed or not."""
    return record["open"]["blocker"] if gate.open_criteria(record) else []


def _open_items(record: Record) -> list[str]:
    items, counts = record["open"], gate.failures(record)
    blockers = [word("blocker_line", text=key, count=counts[key]) for key in _blockers(record)]
    return _each("risk_line", items["risk"]) + blockers + _each("approval_line", items["approval"])


def _resources(record: Record) -> str:
    rows = [word("resource_columns"), "|---|---|---|---|"]
    for use in budget.uses(record):
        used = budget.rounded(use.name, use.used)
        cells = (
            budget.label(use.name),
            word("estimated", amount=used) if use.estimated else used,
            budget.figure(use.limit),
            use.share if use.limit and use.used is not None else "-",
        )
        rows.append(f"| {' | '.join(cells)} |")
    notes = budget.gaps(record) + [
        word(
            "amendment",
            name=budget.label(entry["name"]),
            old=budget.figure(entry["old"]),
            new=budget.figure(entry["new"]),
            who=entry["approved_by"],
        )
        for entry in record["amendments"]
    ]
    return "\n".join(rows) + (f"\n\n{_bullets(notes)}" if notes else "")


def _way_on(record: Record, ruling: Ruling) -> list[str]:
    codes = dict.fromkeys(stop.code for stop in (ruling, *ruling.others) if stop.stops)
    request = [word(f"ask_{code.replace('-', '_')}") for code in codes]
    step = next_step(record)
    if step is None:
        return request
    lines = [word("next_line", text=step), *request]
    lines += _each("needs", filter(None, [record["needs"]]))
    count = len(record["rounds"])
    averages = [
        labelled(
            budget.label(use.name), budget.rounded(use.name, use.used / (count - use.unreported))
        )
        for use in budget.uses(record)
        if count and use.used and use.name != "rounds"
    ]
    if averages:
        lines.append(word("average", amounts=clauses(averages)))
    return lines
