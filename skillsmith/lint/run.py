"""The lint job, from paths to a report."""

from __future__ import annotations

import os
from collections.abc import Iterable
from dataclasses import dataclass, replace
from pathlib import Path
from typing import TYPE_CHECKING

from skillsmith.errors import SkillsmithError
from skillsmith.finding import Finding
from skillsmith.lint.checking import check_documents, run_rules
from skillsmith.lint.outcome import Outcome
from skillsmith.lint.policy import Choices, Policies, Policy
from skillsmith.lint.registry import families
from skillsmith.lint.subjects import Catalog, Run
from skillsmith.lint.suppressions import suppress
from skillsmith.lint.workers import Progress, check_all
from skillsmith.location import Location, display_path
from skillsmith.skill.discovery import MANIFEST, Discovery, FileInfo, discover
from skillsmith.skill.folder import Folder
from skillsmith.suggest import listed

if TYPE_CHECKING:
    from skillsmith.build.render import Output
    from skillsmith.skill.manual import Manual


@dataclass(frozen=True)
class Report:
    findings: tuple[Finding, ...]
    """Sorted by place, with absolute paths. Info findings are included."""
    skills: int
    documents: int = 0
    """How many documents were held against a program."""
    baselined: int = 0
    """How many findings the baseline kept back."""
    baseline: Path | None = None
    checked: tuple[str, ...] = ()
    """The folders and files that this run answers for."""
    rules: tuple[str, ...] = ()
    """The rules that ran."""

    def exit_code(self, strict: bool = False) -> int:
        if any(finding.rule == "invalid-source" for finding in self.findings):
            return 2
        failing = ("error", "warning") if strict else ("error",)
        return int(any(finding.severity in failing for finding in self.findings))


def lint(
    paths: Iterable[str | Path] = (".",),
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
    given = [str(path) for path in ([paths] if isinstance(paths, str | Path) else paths)] or ["."]
    choices = Choices(tuple(select), tuple(ignore), tuple(hosts), Path(config) if config else None)
    policies = Policies(choices)
    found = Discovery() if against else discover(given)
    real = [os.path.realpath(path) for path in given]
    home = _common_folder(real)
    policy = policies.of(home)
    pairs = _pairs(real, against, command, policy)
    work = [(place, policies.of(root)) for root, place in found.skills.items()]
    work = [(place, own) for place, own in work if not own.excludes(place.root, is_folder=True)]
    names_a_marketplace = not found.marketplaces.isdisjoint(real)
    if not (work or pairs or found.sources or names_a_marketplace or allow_empty):
        raise SkillsmithError(_nothing_found(given, found))
    found.skills = {place.root: place for place, _ in work}

    outcomes = check_all(work, cache, jobs, progress)
    outcomes.append(_check_catalog(found, outcomes, policy, home))
    outcomes += [check_documents(pair, policy.rules, policy.settings) for pair in pairs]
    outputs = _check_project(found, policy, home, outcomes)
    settled = _settle(outcomes, policies, policy, home)
    findings = [_traced(_without_linked_fix(finding, found), outputs) for finding in settled]
    documents = {document.path for pair in pairs for document in pair.documents}
    report = Report(
        tuple(findings),
        len(work),
        len(documents),
        checked=(*real, *found.skills),
        rules=policy.rules,
    )
    if baseline is None and policy.settings.baseline:
        baseline = os.path.join(policy.base, policy.settings.baseline)
    if baseline is None:
        return report
    from skillsmith.lint.baseline import without_baseline

    kept = without_baseline(findings, Path(baseline)) if use_baseline else findings
    return replace(
        report, findings=tuple(kept), baselined=len(findings) - len(kept), baseline=Path(baseline)
    )


def _pairs(
    paths: list[str], against: str | Path | None, command: str | None, policy: Policy
) -> list[Manual]:
    if not (against or policy.settings.docs):
        return []
    from skillsmith.lint.pairs import named_pair, settings_pairs

    return (
        [named_pair(paths, str(against), command)]
        if against
        else settings_pairs(policy.settings, paths)
    )


def _common_folder(paths: list[str]) -> str:
    try:
        common = os.path.commonpath(paths)
    except ValueError:  # on different Windows drives
        common = paths[0]
    return common if os.path.isdir(common) else os.path.dirname(common)


def _nothing_found(given: list[str], found: Discovery) -> str:
    where = listed(map(display_path, given))
    if found.skills:
        return f"no skill found in {where}: the settings exclude all {len(found.skills)}"
    if any(path.lower().endswith(".md") for path in found.unclaimed):
        return f"no skill found: {where} is in no skill; to check a document, add --against PROGRAM"
    causes = [f"; {display_path(path)} {fault}" for path, fault in found.faults.items()]
    return f"no skill found in {where}: a skill is a folder with a SKILL.md{''.join(causes[:3])}"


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


def _settle(
    outcomes: list[Outcome], policies: Policies, policy: Policy, home: str
) -> list[Finding]:
    """Apply the suppressions and the settings, and add what only the whole run can show."""

    def own(location: Location) -> Policy:
        return policies.of(os.path.dirname(location.path))

    suppressions = list(dict.fromkeys(s for outcome in outcomes for s in outcome.suppressions))
    findings, idle = suppress((f for outcome in outcomes for f in outcome.findings), suppressions)
    idle = [s for s in idle if s.rule not in families() or s.rule in own(s.location).rules]
    crashes = [crash for outcome in outcomes for crash in outcome.crashes]
    run = Run(idle, tuple(families()), crashes)
    if idle or crashes:
        findings += run_rules(run, ("run",), families(), policy.settings, Location(home)).findings
    weighed = {own(finding.location).weigh(finding) for finding in findings}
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
