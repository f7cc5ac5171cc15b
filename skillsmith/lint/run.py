"""The lint job, from paths to a report."""

from __future__ import annotations

import os
from collections.abc import Iterable
from dataclasses import dataclass, field
from pathlib import Path
from typing import TYPE_CHECKING

from skillsmith.core.errors import SkillsmithError
from skillsmith.core.finding import Finding
from skillsmith.core.location import Location, display_path
from skillsmith.core.suggest import listed
from skillsmith.lint.checking import check_documents, run_rules
from skillsmith.lint.outcome import Outcome
from skillsmith.lint.policy import Choices, Coverage, Policies, Policy
from skillsmith.lint.registry import families
from skillsmith.lint.subjects import Catalog, Run
from skillsmith.lint.suppressions import suppress
from skillsmith.lint.workers import Progress, check_all
from skillsmith.subjects.folder import Folder
from skillsmith.workspace.discovery import MANIFEST, Discovery, FileInfo, discover, no_skill_found

if TYPE_CHECKING:
    from skillsmith.build.render import Output
    from skillsmith.subjects.document_set import DocumentSet


@dataclass(frozen=True)
class Report:
    findings: tuple[Finding, ...]
    """Sorted by place, with absolute paths. Info findings are included."""
    skills: int
    documents: int
    """How many documents were held against a program."""
    baselined: int
    """How many findings a baseline kept back."""
    coverage: Coverage = field(repr=False, compare=False)
    """Internal, and no part of the API."""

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
) -> Report:
    """Check the skills and sources at or under `paths`, as `skillsmith lint` does."""
    given = list(_words(paths)) or ["."]
    files = [Path(name) if name else None for name in (config, baseline)]
    policies = Policies(Choices(_words(select), _words(ignore), _words(hosts), *files))
    found = Discovery() if against else discover(given)
    real = [os.path.realpath(path) for path in given]
    home = _common_folder(real)
    work = [(place, policies.of(root)) for root, place in found.skills.items()]
    work = [(place, own) for place, own in work if not own.excludes(place.root, is_folder=True)]
    met = _policies_met([own for _, own in work], policies, [home, *map(_folder, real)])
    main = met[0]
    pairs = _pairs(real, against, command, met)
    names_a_marketplace = not found.marketplaces.isdisjoint(real)
    if not (work or pairs or found.sources or names_a_marketplace or allow_empty):
        raise _nothing_found(given, found)
    found.skills = {place.root: place for place, _ in work}
    searched = frozenset(() if against else (*real, *found.sources))
    documents = frozenset(document.path for pair, _ in pairs for document in pair.documents)
    coverage = Coverage(policies, met, searched, frozenset(found.skills), documents)

    outcomes = check_all(work, cache, jobs, progress)
    outcomes.append(_check_catalog(found, outcomes, main, home))
    outcomes += [check_documents(pair, own.rules, own.settings) for pair, own in pairs]
    outputs = _check_project(found, main, home, outcomes)
    settled = _settle(outcomes, coverage, home)
    findings = [_traced(_without_linked_fix(finding, found), outputs) for finding in settled]
    if use_baseline and coverage.baselines:
        from skillsmith.lint.baseline import without_baselines

        findings = without_baselines(findings, coverage)
    baselined = len(settled) - len(findings)
    return Report(tuple(findings), len(work), len(documents), baselined, coverage)


def _words(given: Iterable[str | Path] | Path) -> tuple[str, ...]:
    """A lone name or path stands for a list of one."""
    return (str(given),) if isinstance(given, str | Path) else tuple(map(str, given))


def _policies_met(
    of_skills: list[Policy], policies: Policies, folders: list[str]
) -> tuple[Policy, ...]:
    """The main one comes first: that of all the skills if they share one, else the paths'."""
    of_paths = list(map(policies.of, folders))
    is_shared = len(set(of_skills)) == 1 and of_skills[0].settings.path
    return tuple(dict.fromkeys(of_skills + of_paths if is_shared else of_paths + of_skills))


def _pairs(
    paths: list[str], against: str | Path | None, command: str | None, met: tuple[Policy, ...]
) -> list[tuple[DocumentSet, Policy]]:
    if not (against or any(policy.settings.docs for policy in met)):
        return []
    from skillsmith.lint.document_sets import named_pair, settings_pairs

    if against:
        return [(named_pair(paths, str(against), command), met[0])]
    return [(pair, policy) for policy in met for pair in settings_pairs(policy.settings, paths)]


def _folder(path: str) -> str:
    return path if os.path.isdir(path) else os.path.dirname(path)


def _common_folder(paths: list[str]) -> str:
    try:
        return _folder(os.path.commonpath(paths))
    except ValueError:  # on different Windows drives
        return _folder(paths[0])


def _nothing_found(given: list[str], found: Discovery) -> SkillsmithError:
    if found.skills or not any(path.lower().endswith(".md") for path in found.unclaimed):
        return no_skill_found(given, found)
    where, advice = listed(map(display_path, given)), "to check a document, add --against PROGRAM"
    return SkillsmithError(f"no skill found: {where} is in no skill; {advice}")


def _check_catalog(found: Discovery, outcomes: list[Outcome], policy: Policy, home: str) -> Outcome:
    listings = [outcome.listing for outcome in outcomes if outcome.listing]
    marketplaces = [
        Folder(
            os.path.dirname(os.path.dirname(path)),
            {".claude-plugin/marketplace.json": FileInfo(0, False)},
        )
        for path in sorted(found.marketplaces)
    ]
    catalog = Catalog(listings, marketplaces, found.faults)
    return run_rules(catalog, ("catalog",), families(), policy.settings, Location(home))


def _check_project(
    found: Discovery, policy: Policy, home: str, outcomes: list[Outcome]
) -> dict[str, Output]:
    parents = {os.path.dirname(place.top) for place in found.skills.values()}
    built = found.manifests | {p for p in parents if os.path.lexists(os.path.join(p, MANIFEST))}
    if not (built or found.sources):
        return {}
    from skillsmith.lint.projects import gather, source_suppressions

    project, outputs = gather(found, built)
    outcome = run_rules(project, ("project",), families(), policy.settings, Location(home))
    outcomes.append(outcome._replace(suppressions=source_suppressions(project)))
    return outputs


def _settle(outcomes: list[Outcome], coverage: Coverage, home: str) -> list[Finding]:
    """Apply the suppressions and the settings, and add what only the whole run can show."""
    suppressions = list(dict.fromkeys(s for outcome in outcomes for s in outcome.suppressions))
    findings, idle = suppress((f for outcome in outcomes for f in outcome.findings), suppressions)
    if idle:
        from skillsmith.lint.coverage import settles

        known = families()
        idle = [
            s for s in idle if s.rule not in known or settles(coverage, s.location.path, s.rule)
        ]
    crashes = [crash for outcome in outcomes for crash in outcome.crashes]
    run = Run(idle, tuple(families()), crashes)
    if idle or crashes:
        settings = coverage.main.settings
        findings += run_rules(run, ("run",), families(), settings, Location(home)).findings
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
