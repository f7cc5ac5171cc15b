"""Runs the rules of every scope on a workload, and applies the suppressions and settings."""

from __future__ import annotations

import os
from collections.abc import Iterator
from typing import TYPE_CHECKING

from skillsmith.core.finding import Finding
from skillsmith.core.location import Location
from skillsmith.lint.checking import as_advice, check_folder, run_rules
from skillsmith.lint.gathering import Workload
from skillsmith.lint.outcome import Outcome
from skillsmith.lint.registry import Scope, families, rules_for
from skillsmith.lint.scopes import Run
from skillsmith.lint.suppressions import read_suppressions, suppress
from skillsmith.lint.workers import Progress, check_all
from skillsmith.subjects.folder import MARKDOWN, Folder
from skillsmith.subjects.left_alone import why_set_aside
from skillsmith.subjects.repository import Repository
from skillsmith.subjects.tree import Tree, files_under
from skillsmith.workspace.discovery import MANIFEST, discover
from skillsmith.workspace.settings import up_to_repository

if TYPE_CHECKING:
    from skillsmith.build.render import Output


def examine(
    work: Workload, advice: bool, cache: bool, jobs: int | None, progress: Progress | None = None
) -> tuple[list[Outcome], dict[str, Output]]:
    """The outcomes, and the generated skills by their folders."""
    skills = check_all(work.workspace, work.skills, advice, cache, jobs, progress)
    outcomes = [*skills, _check_repository(work, skills), *_check_trees(work, skills)]
    for one, own in work.document_sets:
        outcomes.append(check_folder(one, own.rules, own.settings, advice))
    project, outputs = _check_project(work)
    return [*outcomes, project], outputs


def run_scope(subject: object, scope: Scope, work: Workload) -> Outcome:
    """All rules run, since the settings of each finding's own folder decide whether it is kept."""
    rules = rules_for((scope,), tuple(families()))
    outcome = run_rules(subject, rules, work.coverage.main.settings, Location(work.home))
    if scope in ("tree", "repository") and not work.coverage.main.settings.standard:
        # A copy or a translation that is not edited itself can still fall behind its original.
        is_compared = scope == "tree"
        reasons = {t.folder.root: "" if is_compared else t.shipping.left_alone for t in work.skills}
        findings = [
            as_advice(one, _why_left_alone(one.location.path, work, reasons))
            for one in outcome.findings
        ]
        outcome = outcome._replace(findings=findings)
    return _without_suppressed(outcome, work) if scope in ("tree", "change") else outcome


def _why_left_alone(path: str, work: Workload, reasons: dict[str, str]) -> str:
    """`reasons` has that of each skill. Only the folders below what the user named count."""
    folder = os.path.dirname(path)
    names: list[str] = []
    while not reasons.get(folder):
        if folder in work.coverage.searched:
            return why_set_aside(names)
        is_a_skill = folder in reasons
        folder, name = os.path.split(folder)
        if not name:
            return ""
        names = [] if is_a_skill else [*names, name]
    return reasons[folder]


def _without_suppressed(outcome: Outcome, work: Workload) -> Outcome:
    """These rules report on files outside the skills too, whose comments nothing else has read."""
    folder, suppressions = Folder(work.home, {}, work.workspace), []
    for path in {finding.location.path for finding in outcome.findings}:
        document = folder.document(path) if path.lower().endswith(MARKDOWN) else None
        suppressions += read_suppressions(path, folder.text(path) or "", document)
    idle = set(suppress(outcome.findings, suppressions)[1])
    return outcome._replace(suppressions=[one for one in suppressions if one not in idle])


def _check_repository(work: Workload, outcomes: list[Outcome]) -> Outcome:
    listings = [outcome.listing for outcome in outcomes if outcome.listing]
    repository = Repository(listings, work.found.faults, work.coverage.main.settings)
    return run_scope(repository, "repository", work)


def _check_trees(work: Workload, outcomes: list[Outcome]) -> Iterator[Outcome]:
    listings = [outcome.listing for outcome in outcomes if outcome.listing]
    for root in work.found.starts:
        files = files_under(work.workspace, root, work.found, work.coverage.searched)
        settings = work.coverage.policies.of(root).settings
        yield run_scope(Tree(work.workspace, root, files, listings, settings), "tree", work)
    for root in sorted(set(work.manifests.values())):
        yield _check_manifests(work, root)


def _check_manifests(work: Workload, root: str) -> Outcome:
    """A manifest that was named is compared with its whole plugin, but only it is reported on."""
    files = files_under(work.workspace, root, discover([root]), [root])
    tree = Tree(work.workspace, root, files, [], work.coverage.policies.of(root).settings)
    outcome = run_scope(tree, "tree", work)
    return outcome.keeping(lambda finding: finding.location.path in work.manifests)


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
    outcome = run_scope(project, "project", work)
    return outcome._replace(suppressions=source_suppressions(project)), outputs


def settle(outcomes: list[Outcome], work: Workload) -> list[Finding]:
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
        findings += run_scope(Run(idle, tuple(known), crashes), "run", work).findings
    weighed = {coverage.policy_of(finding.location.path).weigh(finding) for finding in findings}
    return sorted(filter(None, weighed), key=lambda finding: finding[:4])
