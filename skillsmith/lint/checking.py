"""Runs rules on one subject."""

import binascii
import os
from collections import Counter
from collections.abc import Collection, Iterable

from skillsmith.core.finding import SEVERITIES, Finding, Hit, Severity
from skillsmith.core.location import Location
from skillsmith.hosts import host_names
from skillsmith.lint.outcome import Outcome, Skipped
from skillsmith.lint.registry import LintRule, Scope, rules_for
from skillsmith.lint.suppressions import Suppression, read_suppressions
from skillsmith.structure.cost import catalog_tokens
from skillsmith.subjects.folder import Folder
from skillsmith.subjects.repository import Listing
from skillsmith.subjects.skill import Skill
from skillsmith.workspace.settings import Settings

_SAMPLE_FOLDERS = ("samples", "examples")


def run_rules(
    subject: object, rules: Iterable[LintRule], settings: Settings, home: Location
) -> Outcome:
    """A rule that crashes is put on record at `home`, and the others go on."""
    findings, causes, silent, crashes = [], [], [], []
    for rule in rules:
        try:
            for hit in rule.check(subject):
                if severity := _severity(rule, hit, settings):
                    finding = Finding(hit.location, rule.name, severity, hit.message, hit.fix)
                    findings.append(finding)
                    causes.append(hit.cause)
                else:
                    silent.append((hit.location, rule.name))
        except Exception as error:  # noqa: BLE001
            crashes.append((home, f"{rule.name} failed with {error!r}"))
    return Outcome(findings, causes, silent, crashes)


def _severity(rule: LintRule, hit: Hit, settings: Settings) -> Severity | None:
    if hit.severity == "silent":
        return None
    severity = max(rule.severity, hit.severity or rule.severity, key=SEVERITIES.index)
    named = any(host in settings.hosts for host in rule.hosts)
    return "warning" if named and severity == "info" else severity


def check_skill(skill: Skill, names: tuple[str, ...], advice: bool) -> Outcome:
    listing = Listing(
        skill.root,
        skill.name,
        skill.description,
        catalog_tokens(skill),
        f"{binascii.crc32((skill.text(skill.entry) or '').encode()):x}",
        _installed_with(skill),
        _list_line(skill),
        b"\nhooks:" in (skill.data(skill.entry) or b""),
        skill.at_key("name"),
        skill.at_key("description"),
    )
    outcome = check_folder(skill, names, skill.settings, advice, ("skill", "documents"))
    if skill.shipping.left_alone and not skill.standard:
        reason = skill.shipping.left_alone
        outcome = outcome._replace(findings=[as_advice(one, reason) for one in outcome.findings])
    return outcome._replace(listing=listing)


def _list_line(skill: Skill) -> tuple[str, int, int] | None:
    if "claude" not in skill.settings.hosts:
        return None
    from skillsmith.hosts.listing import list_line
    from skillsmith.hosts.profiles import load_host

    return list_line(skill, load_host("claude"))


def as_advice(finding: Finding, reason: str) -> Finding:
    if finding.severity == "info" or not reason:
        return finding
    message = f"{finding.message}; this is only advice, since {reason}"
    return finding._replace(severity="info", message=message, fix=None)


def _installed_with(skill: Skill) -> str:
    """Each agent, plugin, project, package, sample and outer skill keeps its names apart."""
    shipping = skill.shipping
    parts = [part for part in skill.root.split(os.sep) if part.startswith(".")]
    if not skill.standard:
        is_in_a_bundle = shipping.kind != "collection" or shipping.boundary != skill.top
        parts += [shipping.boundary, shipping.namespace] * is_in_a_bundle
        parts += shipping.roots[:1] * (shipping.kind == "project")
        is_in_a_sample = any(os.path.basename(root) in _SAMPLE_FOLDERS for root in shipping.roots)
        parts += [os.path.dirname(skill.top)] * is_in_a_sample
        parts += [name for name in skill.top.split(os.sep)[-2:-1] if name in host_names()]
        parts += [shipping.left_alone, *shipping.hosts]
        parts += [skill.top] * (skill.top != skill.root)
    return "/".join(parts)


def check_folder(
    folder: Folder,
    names: tuple[str, ...],
    settings: Settings,
    advice: bool,
    scopes: tuple[Scope, ...] = ("documents",),
) -> Outcome:
    """Without `advice`, a rule is left out if all that it could find is info."""
    suppressions = _suppressions(folder)
    # A suppression counts as unused unless its rule has run.
    needed = {item.rule for item in suppressions}
    rules = [
        rule
        for rule in rules_for(scopes, names)
        if advice or rule.name in needed or rule.may_warn(settings)
    ]
    home = folder.at(folder.entry or next(iter(folder.files)))
    outcome = run_rules(folder, rules, settings, home)
    outcome = outcome._replace(suppressions=suppressions, silent=outcome.silent if needed else ())
    return outcome if outcome.crashes else _with_counts(outcome, folder, names)


def _with_counts(outcome: Outcome, folder: Folder, names: Collection[str]) -> Outcome:
    from skillsmith.drift.verdicts import counted_verdicts

    verdicts = list(counted_verdicts(folder, names))
    counts = Counter((kind, verdict.state) for kind, verdict in verdicts)
    skipped = [
        Skipped(verdict.claim.location, kind[:-1], verdict.claim.text, verdict.reason)
        for kind, verdict in verdicts
        if verdict.state == "skipped"
    ]
    return outcome._replace(counts=[(*key, n) for key, n in counts.items()], skipped=skipped)


def _suppressions(folder: Folder) -> list[Suppression]:
    found = [s for d in folder.documents for s in read_suppressions(d.path, d.text, d)]
    for name in [*folder.scripts, *(name for name in folder.own if name == "agents/openai.yaml")]:
        found += read_suppressions(folder.path(name), folder.text(name) or "")
    return found
