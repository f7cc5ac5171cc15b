"""Words the record for its readers: the state before a round, and the stop report."""

from __future__ import annotations

from collections.abc import Iterable
from pathlib import Path

import agreement
import budget
import checks
import gate
import hook_settings
import scope
from checkpoints import Difference
from console import word
from gate import Ruling
from punctuation import aside, clauses, labelled, sentences, series
from state import Checkpoint, CheckResult, Record, Rollback, Round, advanced

SHOWN_OUTPUT_LINES = 20


def _bullets(lines: Iterable[str]) -> str:
    # One line each, so that recorded text cannot pose as a heading.
    return "\n".join(f"- {' '.join(line.split())}" for line in lines) or word("none")


def _each(name: str, texts: Iterable[str]) -> list[str]:
    return [word(name, text=text) for text in texts]


def decision(ruling: Ruling) -> str:
    return f"{labelled(ruling.decision, ruling.advice)}\n{ruling.reason}"


def instructions(folder: Path, record: Record, ruling: Ruling) -> str:
    """All that an agent needs for a round when it has neither the skill nor the past in mind."""
    steps = word(
        "instructions",
        script=hook_settings.script_command(),
        state=hook_settings.state_option(folder),
        skill=Path(__file__).absolute().parent.with_name("SKILL.md"),
    )
    return "\n\n".join([decision(ruling), briefing(record), steps])


def _verdict(name: str, result: CheckResult) -> str:
    code = result["exit_code"]
    ending = "timed_out" if code is None else "failed" if code else "passed"
    seconds = budget.figure(round(result["seconds"], 1))
    return word(f"check_{ending}", id=name, command=result["command"], code=code, seconds=seconds)


def check_line(name: str, result: CheckResult) -> str:
    """A check's verdict, and below a failure the end of its output."""
    output = [] if checks.passed(result) else result["output"].splitlines()[-SHOWN_OUTPUT_LINES:]
    return "\n    ".join([_verdict(name, result), *output])


def _last_run(record: Record, name: str) -> list[str]:
    """When the check ran, so that an old result does not read as a current one."""
    if (count := record["checked_at"].get(name)) is None:
        return []
    if count and record["rounds"][count - 1]["checks"].get(name) == record["checks"][name]:
        return [word("checked_in_round", round=count)]
    return [word("checked_before_round", round=count + 1)]


def _unmet(record: Record) -> list[str]:
    lines = []
    for criterion in gate.open_criteria(record):
        name, details = criterion["id"], []
        if criterion["after"]:
            details.append(labelled("after", series(criterion["after"])))
        if result := record["checks"].get(name):
            last = [] if checks.passed(result) else result["output"].splitlines()[-3:]
            details += _last_run(record, name)
            details.append(sentences([_verdict(name, result), " ".join(last)[-300:]]))
        elif "check" in criterion:
            details.append(labelled("check", f"`{criterion['check']}`"))
        lines.append(" — ".join([labelled(name, criterion["text"]), *details]))
    return lines


def _scope(record: Record) -> list[str]:
    terms = record["agreement"]
    lists = {"paths": terms.get("paths"), "protected": terms.get("protected")}
    return [
        labelled(name, series(patterns) or word("none"))
        for name, patterns in lists.items()
        if patterns is not None
    ]


def _files(record: Record) -> list[str]:
    """What really changed, whatever the rounds say. Removals come first, to be seen."""
    if (watch := record["watch"]) is None:
        return []
    changes = watch["changes"]
    lines = scope.lines(record, sorted(changes, key=lambda name: changes[name] != scope.ABSENT))
    return lines + _each(
        "leftover_line", filter(None, [series(scope.shortened(watch["leftovers"]))])
    )


def briefing(record: Record) -> str:
    """What an agent reads before it picks an action."""
    rounds, terms = record["rounds"], record["agreement"]["terms"]
    lines = [word("goal", goal=record["agreement"]["goal"])]
    lines += [labelled(name, clauses(texts)) for name, texts in terms.items() if texts]
    lines += _scope(record)
    lines += [clauses(map(str, budget.limited(record))), *budget.gaps(record)]
    lines += _met(record)
    lines += _each("criterion_line", _unmet(record))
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
    doubted = ruling.code in (gate.MISMATCH, gate.OUT_OF_SCOPE)
    why = [
        ruling.reason if ruling.stops else word("not_stopped"),
        word("goal", goal=record["agreement"]["goal"]),
        word("goal_unmet") if unmet or doubted else _goal_met(record),
        *record["notes"],
    ]
    changes = [_round(entry) for entry in rounds if advanced(entry)] + _files(record)
    attempts = [_attempt(entry) for entry in rounds if _failed(entry)]
    attempts += [word("cut_off", round=n, paths=paths) for n, paths in record["cut_off"].items()]
    changes += _each("artifact_line", (path for path, seen in record["artifacts"].items() if seen))
    decisions = [text for entry in rounds for text in entry["decisions"] + entry["assumptions"]]
    decisions += [word("approval_given", who=who) for who in record["approvals"]]
    saved = [*map(checkpoint_line, record["checkpoints"]), *map(rollback_line, record["rollbacks"])]
    sections = {
        "heading_why": _bullets(why),
        "heading_met": _bullets(_met(record)),
        "heading_unmet": _bullets(_unmet(record)),
        "heading_changes": _bullets(changes),
        "heading_attempts": _bullets(attempts),
        "heading_decisions": _bullets(decisions),
        "heading_open": _bullets(_open_items(record)),
        "heading_running": _bullets(record["open"]["running"]),
        "heading_checkpoints": _bullets(saved),
        "heading_resources": _resources(record),
        "heading_next": _bullets(_way_on(record, ruling)),
    }
    body = "\n\n".join(f"## {word(heading)}\n\n{text}" for heading, text in sections.items())
    return f"# {word('heading_report')}\n\n{body}"


def _goal_met(record: Record) -> str:
    claimed = gate.claimed(record)
    return sentences(
        [word("goal_met"), word("only_claimed", ids=series(claimed)) if claimed else ""]
    )


def checkpoint_line(checkpoint: Checkpoint) -> str:
    good = checkpoint["good"]
    line = word(
        "checkpoint_line",
        id=checkpoint["id"],
        round=checkpoint["round"],
        paths=word("all_in_paths") if checkpoint["scoped"] else series(checkpoint["paths"]),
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
    return bool(entry["errors"] or entry["discarded"] or entry["stall"] or not advanced(entry))


def _attempt(entry: Round) -> str:
    """What failed. Where a round advanced, that is only the approach that it gave up."""
    if not advanced(entry) or entry["errors"] or entry["stall"]:
        return _round(entry)
    given_up = " — ".join(
        filter(None, [*_each("discard_line", entry["discarded"]), entry["cause"]])
    )
    return word("round_line", round=entry["number"], action=given_up)


def _round(entry: Round) -> str:
    parts = [word("round_line", round=entry["number"], action=entry["action"])]
    parts += _each("evidence_line", entry["progress"]) + _each("error_line", entry["errors"])
    parts += _each("gained_line", filter(None, [series(entry["gained"])]))
    parts += [
        _verdict(name, one) for name, one in entry["checks"].items() if not checks.passed(one)
    ]
    parts += _each("discard_line", entry["discarded"])
    parts += filter(None, (entry["stall"], entry["cause"]))
    if entry["late"]:
        parts.append(word("late_round"))
    return " — ".join(parts)


def _met(record: Record) -> list[str]:
    checked = agreement.checks(record["agreement"])
    return [
        word(
            "criterion_checked" if criterion["id"] in checked else "criterion_met",
            **criterion,
            **record["met"][criterion["id"]],
        )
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
        used = word("metered", amount=used) if use.metered else used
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
