"""What each command of handoff.py does."""

from __future__ import annotations

import textwrap
from argparse import Namespace
from dataclasses import asdict
from pathlib import Path
from typing import Any

import briefs
import inputs
import ledger
import repository
import tasks
import verdict
from console import InputError, say, say_json, settings, warn, word
from ledger import Ledger
from punctuation import labelled, series
from tasks import Task
from verification import Assignment

MAX_REPORT_BYTES = 1024 * 1024
MAX_SECONDS = 7 * 24 * 3600
SHOWN_OUTPUT_LINES = 15


def write_briefs(args: Namespace) -> int:
    listed = tasks.read(args.tasks)
    chosen = [tasks.named(listed, name) for name in dict.fromkeys(args.task or [])] or listed
    book = ledger.beside(args.tasks) if any(task.id for task in chosen) else None
    running = [t for t in listed if book and book.last(t.id).get("event") == "briefed"]
    if conflicts := tasks.conflicts([task for task in listed if task in chosen + running]):
        warn("\n".join(conflicts))
        return 1
    for notice in tasks.notices(chosen):
        warn(notice)
    base, lead = _record_briefing(book, chosen, _project(args)) if book else (None, None)
    say_json(
        [
            {"goal": t.goal, "context": briefs.context(t, base if t.id else None, lead)}
            for t in chosen
        ]
    )
    return 0


def _project(args: Namespace) -> Path | None:
    if args.repo is not None:
        return repository.root(Path(args.repo))
    return repository.around(Path()) or repository.around(Path(args.tasks).parent)


def _record_briefing(
    book: Ledger, chosen: list[Task], repo: Path | None
) -> tuple[str | None, str | None]:
    base = repository.commit_of(repo, "HEAD") if repo else None
    lead = repository.lead_branch(repo, None) if repo else None
    modified = sorted(repository.modified(repo)) if repo and base else []
    if base is None:
        warn(word("no_base"))
    if modified:
        warn(word("lead_uncommitted", paths=series(modified)))
    for task in chosen:
        if task.id:
            book.add(task.id, "briefed", base=base, lead=lead, modified=modified, terms=task.terms)
    return base, lead


def _named_task(args: Namespace) -> Task | None:
    if args.tasks is None and args.task is None:
        return None
    if args.tasks is None or args.task is None:
        raise InputError(word("task_needs_tasks"))
    return tasks.named(tasks.read(args.tasks), args.task)


def check_report(args: Namespace) -> int:
    for flag, value in (("--base", args.base), ("--task", args.task)):
        if value is not None and args.repo is None:
            raise InputError(word("needs_repo", flag=flag))
    if not 0 < args.timeout <= MAX_SECONDS:
        inputs.refuse("--timeout", args.timeout, word("wanted_seconds", limit=MAX_SECONDS))
    job = None
    if task := _named_task(args):
        job = Assignment(task, Path(args.tasks).resolve(), ledger.beside(args.tasks), args.timeout)
    result = verdict.judge(
        inputs.read_text(args.report, MAX_REPORT_BYTES),
        repo=None if args.repo is None else repository.root(Path(args.repo)),
        base=args.base,
        ui=args.ui,
        job=job,
    )
    facts: dict[str, Any] = {
        "status": result.status,
        "verification": result.level,
        "branch": result.branch,
    }
    if job:
        facts |= {"commit": result.work.commit, "attempt": _record_verdict(job, result)}
    if args.json:
        runs = [{"command": command, **asdict(outcome)} for command, outcome in result.work.runs]
        findings = {"problems": result.problems, "notes": result.notes, "commands": runs}
        say_json({**facts, "next": result.next, **findings})
    else:
        say("\n".join(_verdict_lines(result, facts)))
    return 1 if result.problems else 0


def _record_verdict(job: Assignment, result: verdict.Verdict) -> int:
    """Add the verdict to the ledger, and return the number of the attempt."""
    job.ledger.add(
        job.task.id,
        "checked",
        branch=result.branch,
        commit=result.work.commit,
        next=result.next,
        terms=job.task.terms,
        problems=result.problems,
    )
    attempts = len(job.ledger.attempts(job.task.id))
    if result.next == "recover" and attempts > settings().params["max_retries"]:
        result.notes.append(word("retries_used"))
    return attempts


def _verdict_lines(result: verdict.Verdict, facts: dict[str, Any]) -> list[str]:
    lines = [labelled(result.next, result.advice)]
    lines += [labelled(key, value) for key, value in facts.items() if value]
    for command, outcome in result.work.runs:
        lines.append(labelled(word("run_passed" if outcome.passed else "run_failed"), command))
        if not outcome.passed:
            ending = outcome.output.splitlines()[-SHOWN_OUTPUT_LINES:]
            lines += [textwrap.indent(line, "    ") for line in ending]
    lines += [labelled("problem", problem) for problem in result.problems]
    return lines + [labelled("note", note) for note in result.notes]


def decide_retry(args: Namespace) -> int:
    params, tables = settings().params, settings().tables
    task = _named_task(args)
    if task is None and args.retries is None:
        raise InputError(word("needs_retries"))
    retries = inputs.count(args.retries or 0, "--retries")
    book = ledger.beside(args.tasks) if task else None
    if task and book:
        # A failure that follows a verdict belongs to the same attempt.
        judged = book.last(task.id, "checked", "failed").get("event") == "checked"
        retries = max(retries, len(book.attempts(task.id)) - judged)
    evidence = (args.evidence or "").strip() or None
    failure = tables["failure"][args.failure]
    limit = min(params["max_retries"], params[failure.get("limit", "max_retries")])
    spent = (
        [event["evidence"] for event in book.history(task.id, "failed")] if task and book else []
    )
    action = failure["action"]
    if retries >= limit and (not evidence or evidence in spent):
        action = "abandon"
    elif args.fixed_model:
        action = failure.get("with_fixed_model", action)
    if task and book:
        book.add(task.id, "failed", failure=args.failure, action=action, evidence=evidence)
    advice = tables["action"][action]["advice"]
    if args.json:
        numbers = {"limit": limit, "retries": retries}
        say_json({"action": action, "advice": advice, **numbers, "evidence": evidence})
    else:
        say(labelled(action, advice))
        if evidence:
            say(labelled("evidence", evidence))
    return 0


def show_status(args: Namespace) -> int:
    listed, book, repo = tasks.read(args.tasks), ledger.beside(args.tasks), _project(args)
    # A task that was taken out of the file is still shown.
    names = [*(task.id for task in listed if task.id), *(event["task"] for event in book.events)]
    if not names:
        raise InputError(word("no_ids"))
    rows = [_status(book, name, repo) for name in dict.fromkeys(names)]
    if args.json:
        say_json(rows)
        return 0
    for row in rows:
        say(labelled(row["id"], row["state"]))
        for key in ("base", "attempts", "verdicts", "branch", "commit"):
            if value := series(row[key]) if key == "verdicts" else row[key]:
                say(f"  {labelled(key, value)}")
        if row["state"] == "unchecked":
            say(f"  {labelled('note', word('branch_moved'))}")
    return 0


def _status(book: Ledger, name: str, repo: Path | None) -> dict[str, Any]:
    last, checked = book.last(name), book.last(name, "checked")
    state = last.get("next") or last.get("action") or last.get("event", "new")
    if repo and state in ("accept", "review") and checked["branch"]:
        ref = repository.find_branch(repo, checked["branch"])
        if ref and repository.commit_of(repo, ref) != checked["commit"]:
            state = "unchecked"
    return {
        "id": name,
        "state": state,
        "base": book.last(name, "briefed").get("base"),
        "attempts": len(book.attempts(name)),
        "verdicts": [e.get("next") or e["action"] for e in book.history(name, "checked", "failed")],
        "branch": checked.get("branch"),
        "commit": checked.get("commit"),
    }
