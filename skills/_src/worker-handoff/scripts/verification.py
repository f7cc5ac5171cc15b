"""Checks a worker's real work against its task: the diff, the base and the lead's commands."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass, field
from pathlib import Path

import edited_tests
import overlap
import repository
from console import settings, word
from ledger import Event, Ledger
from processes import Outcome, interruptible, run_command
from punctuation import series
from repository import Diff
from tasks import Task


@dataclass(frozen=True)
class Assignment:
    task: Task
    tasks_file: Path
    ledger: Ledger
    limit_seconds: float


@dataclass
class Findings:
    """Problems send the work back, doubts send it to a reviewer, and notes do neither."""

    commit: str | None = None
    start: str | None = None
    runs: list[tuple[str, Outcome]] = field(default_factory=list)
    problems: list[str] = field(default_factory=list)
    doubts: list[str] = field(default_factory=list)
    notes: list[str] = field(default_factory=list)


def inspect(job: Assignment, repo: Path, ref: str | None, base: str | None) -> Findings:
    """`ref` is the worker's branch. Without one, the lead's branch stands in for it."""
    task, found = job.task, Findings()
    briefing = job.ledger.last(task.id, "briefed")
    briefed_at = repository.commit_of(repo, briefing["base"]) if briefing.get("base") else None
    recorded = briefing["lead"] if briefed_at else None
    lead = recorded or repository.lead_branch(repo, ref) or "HEAD"
    lead_tip = repository.commit_of(repo, lead) or briefed_at
    tip = found.commit = repository.commit_of(repo, ref) if ref else lead_tip
    if tip is None:
        found.problems.append(word("no_commit"))
        return found
    found.doubts += _changed_terms(job, briefing, tip) + _past_limit(job, tip)

    own = ref is None or ref == lead or repository.is_trunk(repo, ref)
    expected = briefed_at or (repository.commit_of(repo, base) if base else None)
    if own:
        start = expected or tip
        if ref and (task.paths != [] or start != tip):
            found.doubts.append(word("own_branch", branch=repository.short_name(ref)))
        elif task.paths != []:
            found.doubts.append(word("no_branch"))
    else:
        start = _start(job, repo, ref or tip, expected, lead_tip)
        found.doubts += _stale_base(repo, tip, expected, lead_tip)
        if lead_tip and repository.contains(repo, lead_tip, tip):
            verdicts = job.ledger.history(task.id, "checked")
            judged = any(e["commit"] == tip and e["next"] == "accept" for e in verdicts)
            if start != tip and not judged:
                found.doubts.append(word("own_branch", branch=repository.short_name(lead)))
        elif briefed_at and lead_tip:
            found.doubts += _changes_on_lead(task, repo, briefed_at, lead_tip, start)
    found.start = start if start != tip else None
    diff = repository.diff(repo, start, tip)
    _check_diff(found, task, repo, diff, named_branch=ref is not None)
    if ref is None:
        _check_work_tree(found, repo, briefing)
    if repository.from_root(str(job.tasks_file), repo) in diff.paths and not own:
        found.problems.append(word("tasks_edited", path=job.tasks_file))
    elif task.verify:
        _run_commands(found, job, repo, diff)
    else:
        found.notes.append(word("no_commands"))
    return found


def _may(task: Task, path: str, repo: Path) -> bool:
    if task.paths is None:
        return True
    return any(overlap.covers(repository.from_root(own, repo), path) for own in task.paths)


def _changed_terms(job: Assignment, briefing: Event, tip: str) -> list[str]:
    """Paths and commands must not be adjusted to fit the work that came back."""
    task = job.task
    verdicts = job.ledger.history(task.id, "checked")
    earlier = [briefing, *(e for e in verdicts if e["commit"] == tip and e["next"] != "accept")]
    if briefing and any(event["terms"] != task.terms for event in earlier):
        return [word("terms_changed")]
    return []


def _past_limit(job: Assignment, tip: str) -> list[str]:
    """An attempt after `abandon`, or past the limit with no leave from `next`."""
    endings = [attempt[-1] for attempt in job.ledger.attempts(job.task.id)]
    if endings and endings[-1].get("commit") == tip:
        endings.pop()  # The same attempt, checked again.
    failed = [event for event in endings if event.get("next", "recover") == "recover"]
    action = failed[-1].get("action") if failed else None
    if action == "abandon" or (not action and len(failed) > settings().params["max_retries"]):
        return [word("past_limit")]
    return []


def _start(job: Assignment, repo: Path, ref: str, expected: str | None, lead: str | None) -> str:
    """The latest commit of the branch that is the lead's, or another task's accepted work."""
    accepted = [
        event["commit"]
        for event in job.ledger.events
        if event.get("next") == "accept" and event["task"] != job.task.id
    ]
    return repository.start_among(repo, ref, [expected, lead, *accepted], guess=expected is None)


def _stale_base(repo: Path, tip: str, expected: str | None, lead: str | None) -> list[str]:
    if expected:
        fresh = repository.contains(repo, tip, expected)
        return [] if fresh else [word("stale_base", base=expected[:12])]
    related = lead and (
        repository.contains(repo, tip, lead) or repository.contains(repo, lead, tip)
    )
    return [] if related else [word("not_briefed")]


def _changes_on_lead(task: Task, repo: Path, base: str, lead: str, start: str) -> list[str]:
    """What the worker may have committed to the lead's branch, where its diff does not show it."""
    since = repository.diff(repo, base, lead).paths
    paths = {path for path in since if task.paths and _may(task, path, repo)}
    taken_over = repository.diff(repo, base, start)
    if repository.contains(repo, start, base):
        tests = {*edited_tests.edited(taken_over), *edited_tests.deleted(repo, taken_over)}
        paths |= tests & since
    return [word("lead_changed", paths=series(sorted(paths)))] if paths else []


def _check_diff(found: Findings, task: Task, repo: Path, diff: Diff, named_branch: bool) -> None:
    if outside := [path for path in sorted(diff.paths) if not _may(task, path, repo)]:
        if named_branch:
            found.problems.append(word("outside_paths", paths=series(outside)))
        else:
            # These commits may be the lead's own.
            found.doubts.append(word("lead_moved", paths=series(outside)))
    if gone := edited_tests.deleted(repo, diff):
        found.doubts.append(word("deleted_tests", tests=series(gone)))
    if task.paths is None:
        found.notes.append(word("any_path"))


def _check_work_tree(found: Findings, repo: Path, briefing: Event) -> None:
    """A worker without a branch had only the lead's work tree to write into."""
    before = briefing.get("modified")
    fresh = repository.modified(repo) - set(before if isinstance(before, list) else [])
    if fresh:
        found.doubts.append(word("lead_moved", paths=series(sorted(fresh))))


def _run_commands(found: Findings, job: Assignment, repo: Path, diff: Diff) -> None:
    found.runs = _run(job, repo, diff)
    for command, outcome in found.runs:
        if outcome.timed_out:
            limit = f"{job.limit_seconds:g}"
            found.problems.append(word("command_timed_out", command=command, seconds=limit))
        elif not outcome.passed:
            found.problems.append(word("command_failed", command=command, code=outcome.exit_code))
    if all(outcome.passed for _, outcome in found.runs):
        found.doubts += _reliance_on_tests(job, repo, diff)


def _reliance_on_tests(job: Assignment, repo: Path, diff: Diff) -> list[str]:
    """Run the commands again without the worker's edits to tests, then without its new ones too."""

    def failures(undo: list[str]) -> list[str]:
        return [outcome.output for _, outcome in _run(job, repo, diff, undo) if not outcome.passed]

    edited, added = edited_tests.edited(diff), edited_tests.added(repo, diff)
    if edited and failures(edited):
        return [word("needs_edited_tests", paths=series(edited))]
    # A command may rightly need the new tests. That is no failure of an existing one.
    outputs = failures(sorted({*edited, *added})) if added else []
    if any(edited_tests.names_other_test(output, added) for output in outputs):
        return [word("needs_new_tests", paths=series(added))]
    return []


def _run(
    job: Assignment, repo: Path, diff: Diff, undo: Sequence[str] = ()
) -> list[tuple[str, Outcome]]:
    with interruptible(), repository.checkout(repo, diff, undo) as folder:
        return [
            (command, run_command(command, folder, job.limit_seconds, env={"PWD": str(folder)}))
            for command in job.task.verify
        ]
