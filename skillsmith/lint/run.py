"""The lint job, from paths to a report."""

from __future__ import annotations

import os
from collections import Counter
from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass, field
from pathlib import Path
from typing import TYPE_CHECKING, NamedTuple

from skillsmith.core.finding import Finding
from skillsmith.core.location import Location
from skillsmith.lint.checking import check_folder, run_rules
from skillsmith.lint.gathering import Workload, gather
from skillsmith.lint.outcome import Outcome, Skipped
from skillsmith.lint.policy import Choices, Coverage, Policies
from skillsmith.lint.registry import Scope, families, rules_for
from skillsmith.lint.scopes import Run
from skillsmith.lint.suppressions import suppress
from skillsmith.lint.workers import Progress, check_all
from skillsmith.subjects.folder import Folder
from skillsmith.subjects.repository import Repository
from skillsmith.subjects.tree import Tree, files_under
from skillsmith.workspace.discovery import MANIFEST, Discovery, FileInfo
from skillsmith.workspace.settings import up_to_repository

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
) -> Report:
    """Check the skills and sources at or under `paths`, as `skillsmith lint` does."""
    given = list(_words(paths)) or ["."]
    files = [Path(name) if name else None for name in (config, baseline)]
    choices = Choices(_words(select), _words(ignore), _words(hosts), standard, *files)
    work = gather(given, Policies(choices), against, command, allow_empty)
    coverage = work.coverage

    outcomes = check_all(work.workspace, work.skills, advice, cache, jobs, progress)
    whole = _check_repository(work, outcomes)
    documents = [
        check_folder(one, own.rules, own.settings, advice) for one, own in work.document_sets
    ]
    project, outputs = _check_project(work)
    outcomes = [*outcomes, whole, *_check_trees(work, outcomes), *documents, project]

    settled = _settle(outcomes, work)
    findings = [_traced(_without_linked_fix(one, work.found), outputs) for one in settled]
    if use_baseline and coverage.baselines:
        from skillsmith.lint.baseline import without_baselines

        findings = without_baselines(findings, coverage)
    caused = (pair for one in outcomes for pair in zip(one.findings, one.causes, strict=True))
    return Report(
        tuple(findings),
        len(work.skills),
        len(coverage.documents),
        len(settled) - len(findings),
        coverage,
        {finding[:2]: cause for finding, cause in caused if cause},
        _tallies(outcomes),
        tuple(sorted({item for outcome in outcomes for item in outcome.skipped})),
        work.fixtures,
    )


def _tallies(outcomes: list[Outcome]) -> dict[str, Tally]:
    totals: dict[str, Counter[str]] = {"commands": Counter(), "paths": Counter()}
    for kind, state, count in (entry for outcome in outcomes for entry in outcome.counts):
        totals[kind][state] += count
    return {kind: Tally(**counts) for kind, counts in totals.items()}


def _words(given: Iterable[str | Path] | Path) -> tuple[str, ...]:
    """A lone name or path stands for a list of one."""
    return (str(given),) if isinstance(given, str | Path) else tuple(map(str, given))


def _run_scope(subject: object, scope: Scope, work: Workload) -> Outcome:
    """All rules run, since the settings of each finding's own folder decide whether it is kept."""
    rules = rules_for((scope,), tuple(families()))
    return run_rules(subject, rules, work.coverage.main.settings, Location(work.home))


def _check_repository(work: Workload, outcomes: list[Outcome]) -> Outcome:
    listings = [outcome.listing for outcome in outcomes if outcome.listing]
    files = {".claude-plugin/marketplace.json": FileInfo(0, False)}
    roots = (os.path.dirname(os.path.dirname(path)) for path in sorted(work.found.marketplaces))
    marketplaces = [Folder(root, files, work.workspace) for root in roots]
    repository = Repository(listings, marketplaces, work.found.faults, work.coverage.main.settings)
    return _run_scope(repository, "repository", work)


def _check_trees(work: Workload, outcomes: list[Outcome]) -> Iterator[Outcome]:
    listings = [outcome.listing for outcome in outcomes if outcome.listing]
    for root in work.found.starts:
        files = files_under(work.workspace, root, work.found, work.coverage.searched)
        settings = work.coverage.policies.of(root).settings
        yield _run_scope(Tree(work.workspace, root, files, listings, settings), "tree", work)


def _check_project(work: Workload) -> tuple[Outcome, dict[str, Output]]:
    found = work.found
    parents = {os.path.dirname(place.top) for place in found.skills.values()}
    # A source may be built anywhere in its repository, while the manifest stays in skills/.
    parents |= {os.path.join(f, "skills") for at in found.starts for f in up_to_repository(at)}
    built = found.manifests | {p for p in parents if os.path.lexists(os.path.join(p, MANIFEST))}
    if not (built or found.sources):
        return Outcome(), {}
    from skillsmith.lint.projects import read_project, source_suppressions

    project, outputs = read_project(found, built)
    outcome = _run_scope(project, "project", work)
    return outcome._replace(suppressions=source_suppressions(project)), outputs


def _settle(outcomes: list[Outcome], work: Workload) -> list[Finding]:
    """Apply the suppressions and the settings, and add what only the whole run can show."""
    coverage, known = work.coverage, families()
    suppressions = list(dict.fromkeys(s for outcome in outcomes for s in outcome.suppressions))
    findings, idle = suppress((f for outcome in outcomes for f in outcome.findings), suppressions)
    if idle:
        silent = (Finding(*hit, "info", "") for outcome in outcomes for hit in outcome.silent)
        idle = suppress(silent, idle)[1]
        idle = [s for s in idle if s.rule not in known or coverage.covers(s.location.path, s.rule)]
    crashes = [crash for outcome in outcomes for crash in outcome.crashes]
    if idle or crashes:
        findings += _run_scope(Run(idle, tuple(known), crashes), "run", work).findings
    weighed = {coverage.policy_of(finding.location.path).weigh(finding) for finding in findings}
    return sorted(filter(None, weighed), key=lambda finding: finding[:4])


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
