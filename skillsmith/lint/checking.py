"""Runs rules on one subject."""

import binascii
from collections.abc import Iterable

from skillsmith.core.finding import SEVERITIES, Finding, Hit, Severity
from skillsmith.core.location import Location
from skillsmith.lint.outcome import Outcome
from skillsmith.lint.registry import LintRule, Scope, rules_for
from skillsmith.lint.subjects import Listing
from skillsmith.lint.suppressions import Suppression, read_suppressions
from skillsmith.structure.cost import catalog_tokens
from skillsmith.subjects.folder import Folder, Skill
from skillsmith.workspace.settings import Settings


def run_rules(
    subject: object,
    scopes: tuple[Scope, ...],
    names: Iterable[str],
    settings: Settings,
    home: Location,
) -> Outcome:
    """A rule that crashes is put on record at `home`, and the others go on."""
    outcome = Outcome([], [], [])
    for rule in rules_for(scopes, tuple(names)):
        try:
            for hit in rule.check(subject, settings):
                severity = _severity(rule, hit, settings)
                outcome.findings.append(
                    Finding(hit.location, rule.name, severity, hit.message, hit.fix)
                )
        except Exception as error:  # noqa: BLE001
            outcome.crashes.append((home, f"{rule.name} failed with {error!r}"))
    return outcome


def _severity(rule: LintRule, hit: Hit, settings: Settings) -> Severity:
    severity = max(rule.severity, hit.severity or rule.severity, key=SEVERITIES.index)
    named = any(host in settings.hosts for host in rule.hosts)
    return "warning" if named and severity == "info" else severity


def check_skill(skill: Skill, names: Iterable[str], settings: Settings) -> Outcome:
    outcome = run_rules(skill, ("skill", "documents"), names, settings, skill.at(skill.entry))
    listing = Listing(
        skill.root,
        skill.top,
        skill.name,
        skill.description,
        skill.at_key("name"),
        skill.at_key("description"),
        catalog_tokens(skill),
        f"{binascii.crc32((skill.text(skill.entry) or '').encode()):x}",
    )
    return outcome._replace(suppressions=_suppressions(skill), listing=listing)


def check_documents(folder: Folder, names: Iterable[str], settings: Settings) -> Outcome:
    outcome = run_rules(
        folder, ("documents",), names, settings, folder.at(next(iter(folder.files)))
    )
    return outcome._replace(suppressions=_suppressions(folder))


def _suppressions(folder: Folder) -> list[Suppression]:
    found = [s for d in folder.documents for s in read_suppressions(d.path, d.text, d)]
    for name in [*folder.scripts, *(name for name in folder.own if name == "agents/openai.yaml")]:
        found += read_suppressions(folder.path(name), folder.text(name) or "")
    return found
