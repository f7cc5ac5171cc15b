"""The lint job, from paths to a report."""

from __future__ import annotations

import os
from collections import Counter
from collections.abc import Iterable, Mapping
from contextlib import ExitStack
from dataclasses import dataclass, field
from pathlib import Path
from typing import TYPE_CHECKING, NamedTuple

from skillsmith.core.finding import Finding
from skillsmith.core.location import Location
from skillsmith.lint.examine import examine, settle
from skillsmith.lint.gathering import gather
from skillsmith.lint.outcome import Outcome, Skipped
from skillsmith.lint.policy import Choices, Coverage, Policies
from skillsmith.lint.workers import Progress
from skillsmith.workspace.discovery import Discovery

if TYPE_CHECKING:
    from skillsmith.build.render import Output


class Tally(NamedTuple):
    confirmed: int = 0
    reported: int = 0
    skipped: int = 0


@dataclass(frozen=True)
class Report:
    findings: tuple[Finding, ...]
    """Sorted by place, with absolute paths. Info findings are included."""
    skills: int
    documents: int
    """How many documents were checked against a program."""
    baselined: int
    """How many findings a baseline kept back."""
    coverage: Coverage = field(repr=False, compare=False)
    """Internal, as `causes` is, and no part of the API."""
    causes: Mapping[tuple[Location, str], str] = field(repr=False, compare=False)
    """By a finding's place and rule, what it shares with the others that one repair mends."""
    checked: Mapping[str, Tally] = field(hash=False)
    """For `commands` and for `paths`."""
    skipped: tuple[Skipped, ...]
    fixtures: int
    """How many skills were left out as test fixtures."""
    earlier: int = 0
    """How many errors and warnings `since` kept back."""
    dead_entries: int = 0
    """How many entries of the baseline are for faults that are gone."""

    def exit_code(self, strict: bool = False) -> int:
        if any(finding.rule == "invalid-source" for finding in self.findings):
            return 2
        failing = ("error", "warning") if strict else ("error",)
        return int(any(finding.severity in failing for finding in self.findings))


def lint(
    paths: Iterable[str | Path] | Path = (".",),
    *,
    select: Iterable[str] = (),
    ignore: Iterable[str] = (),
    hosts: Iterable[str] = (),
    config: str | Path | None = None,
    against: str | Path | None = None,
    command: str | None = None,
    baseline: str | Path | None = None,
    use_baseline: bool = True,
    allow_empty: bool = False,
    cache: bool = True,
    jobs: int | None = 1,
    progress: Progress | None = None,
    standard: bool = False,
    advice: bool = True,
    since: str | None = None,
) -> Report:
    """Check the skills and sources at or under `paths`, as `skillsmith lint` does."""
    given = list(_words(paths)) or ["."]
    files = [Path(name) if name else None for name in (config, baseline)]
    choices = Choices(_words(select), _words(ignore), _words(hosts), standard, *files)
    work = gather(given, Policies(choices), against, command, allow_empty)
    coverage = work.coverage

    outcomes, outputs = examine(work, advice, cache, jobs, progress)
    with ExitStack() as stack:
        if since is not None:
            from skillsmith.lint.since import compared_with

            comparison = stack.enter_context(compared_with(since, work, given))
            outcomes.append(comparison.check_change(outcomes))
        settled = settle(outcomes, work)
        findings = [_traced(_without_linked_fix(one, work.found), outputs) for one in settled]
        dead = 0
        if use_baseline and coverage.baselines:
            from skillsmith.lint.baseline import without_baselines

            findings, dead = without_baselines(findings, coverage)
        current, serious = len(findings), _count_serious(findings)
        if since is not None:
            findings = comparison.only_new(findings, choices, against, command, advice, jobs)
    caused = (pair for one in outcomes for pair in zip(one.findings, one.causes, strict=True))
    return Report(
        tuple(findings),
        len(work.skills),
        len(coverage.documents),
        len(settled) - current,
        coverage,
        {finding[:2]: cause for finding, cause in caused if cause},
        _tallies(outcomes),
        tuple(sorted({item for outcome in outcomes for item in outcome.skipped})),
        work.fixtures,
        serious - _count_serious(findings),
        dead,
    )


def _count_serious(findings: list[Finding]) -> int:
    return sum(finding.severity != "info" for finding in findings)


def _tallies(outcomes: list[Outcome]) -> dict[str, Tally]:
    totals: dict[str, Counter[str]] = {"commands": Counter(), "paths": Counter()}
    for kind, state, count in (entry for outcome in outcomes for entry in outcome.counts):
        totals[kind][state] += count
    return {kind: Tally(**counts) for kind, counts in totals.items()}


def _words(given: Iterable[str | Path] | Path) -> tuple[str, ...]:
    """A lone name or path stands for a list of one."""
    return (str(given),) if isinstance(given, str | Path) else tuple(map(str, given))


def _without_linked_fix(finding: Finding, found: Discovery) -> Finding:
    """No repair goes through a symlink, be it to the file or to its whole skill."""
    path = finding.fix.location.path if finding.fix else None
    is_linked = path and (path.startswith(found.borrowed) or os.path.islink(path))
    return finding._replace(fix=None) if is_linked else finding


def _traced(finding: Finding, outputs: dict[str, Output]) -> Finding:
    """In a generated skill, the author changes the source, and no fix touches the output."""
    if not outputs:
        return finding
    path = Path(finding.location.path)
    folder = next((parent for parent in path.parents if str(parent) in outputs), None)
    if folder is None:
        return finding
    from skillsmith.build.origin import origin_of

    output = outputs[str(folder)]
    source = origin_of(output, path.relative_to(folder).as_posix(), *finding.location[1:3])
    if source is None:
        return finding._replace(fix=None)
    shown = Path(os.path.relpath(source.path, output.source.folder.parents[2])).as_posix()
    message = f"{finding.message} (source: {shown}:{source.line})"
    return finding._replace(message=message, fix=None, source=source)
