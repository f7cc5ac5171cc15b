"""Which rules run and how much each finding weighs: the settings, under the command line."""

import os
from collections.abc import Iterable, Mapping
from pathlib import Path
from typing import NamedTuple, cast

from skillsmith.core.errors import SkillsmithError, SourceError
from skillsmith.core.finding import Finding, Severity
from skillsmith.core.suggest import hint
from skillsmith.hosts import host_names
from skillsmith.lint.registry import OF_PROJECTS, families, load_rule
from skillsmith.workspace.ignore import Patterns
from skillsmith.workspace.settings import Settings, load_settings, settings_file, up_to_repository


class Choices(NamedTuple):
    """What the command line says."""

    select: tuple[str, ...] = ()
    ignore: tuple[str, ...] = ()
    hosts: tuple[str, ...] = ()
    standard: bool = False
    config: Path | None = None
    baseline: Path | None = None


class Policy:
    def __init__(self, settings: Settings, choices: Choices) -> None:
        _check_settings(settings)
        self.settings = settings._replace(
            hosts=tuple(sorted({*settings.hosts, *choices.hosts})),
            standard=settings.standard or choices.standard,
        )
        selected = _with_failures(_expand(choices.select or settings.select or families()))
        levels = _levels(settings.severity)
        off = _expand(settings.ignore) | {rule for rule, level in levels.items() if level == "off"}
        # Naming a rule on the command line outranks the settings that turn it off.
        self.rules = tuple(sorted(selected - (off - set(choices.select)) - _expand(choices.ignore)))
        self.base = str(settings.path.parent) if settings.path else ""
        self.baseline = choices.baseline
        if settings.baseline and not choices.baseline:
            self.baseline = Path(os.path.normpath(os.path.join(self.base, settings.baseline)))
        self._excluded = Patterns(self.base, settings.exclude) if settings.exclude else None
        self._levels = {rule: level for rule, level in levels.items() if level != "off"}
        self._overrides = [
            (
                Patterns(self.base, o.paths),
                _levels(o.severity) | dict.fromkeys(_expand(o.ignore), "off"),
            )
            for o in settings.overrides
        ]

    def excludes(self, path: str, is_folder: bool = False) -> bool:
        return bool(self._excluded and self._excluded.verdict(path, is_folder))

    def weigh(self, finding: Finding) -> Finding | None:
        path, level = finding.location.path, self._levels.get(finding.rule)
        for patterns, levels in self._overrides:
            if finding.rule in levels and patterns.verdict(path):
                level = levels[finding.rule]
        if level == "off" or finding.rule not in self.rules or self.excludes(path):
            return None
        return finding._replace(severity=cast("Severity", level)) if level else finding


class Policies:
    """Each folder uses the nearest settings above it, wherever lint was started."""

    def __init__(self, choices: Choices) -> None:
        for option, names, known in (
            ("--select", choices.select, _selectable()),
            ("--ignore", choices.ignore, _selectable()),
            ("--host", choices.hosts, host_names()),
        ):
            for name in (name for name in names if name not in known):
                raise SkillsmithError(f"{option}: unknown name {name}{hint(name, known)}")
        self._choices = choices
        self._by_folder: dict[str, Policy] = {}
        settings = load_settings(choices.config.resolve()) if choices.config else Settings()
        self._fallback = Policy(settings, choices)

    def of(self, folder: str) -> Policy:
        if self._choices.config:
            return self._fallback
        if folder in self._by_folder:
            return self._by_folder[folder]
        passed, policy = [], self._fallback
        for outer in up_to_repository(folder):
            if outer in self._by_folder:
                policy = self._by_folder[outer]
                break
            passed.append(outer)
            if path := settings_file(outer):
                policy = Policy(load_settings(path), self._choices)
                break
        self._by_folder |= dict.fromkeys(passed, policy)
        return policy


class Coverage(NamedTuple):
    """What a run looked at, and under which policies."""

    policies: Policies
    met: tuple[Policy, ...]
    """Those of all the paths and skills."""
    searched: frozenset[str]
    skills: frozenset[str]
    documents: frozenset[str]

    @property
    def main(self) -> Policy:
        """For what belongs to no one skill."""
        return self.met[0]

    @property
    def baselines(self) -> list[Path]:
        return sorted({policy.baseline for policy in self.met if policy.baseline})

    def policy_of(self, path: str) -> Policy:
        return self.policies.of(os.path.dirname(path))

    def baseline_of(self, path: str) -> Path | None:
        """A skill that a symlink brings in from elsewhere may have no settings of its own."""
        own = self.policy_of(path)
        return (own if own.settings.path else self.main).baseline

    def covers(self, path: str, name: str) -> bool:
        """Whether the run would have found any breach of this rule in this file.

        A run over one skill, as pre-commit makes it, must neither call a suppression unused nor
        drop a baseline's entry because of what only a wider run could find.
        """
        policy = self.policy_of(path)
        if name not in policy.rules or families()[name] == "changes":
            return False
        if not os.path.lexists(path):
            return _within(path, self.searched) or _within(path, self.skills)
        rule, named = load_rule(name), set(policy.settings.hosts)
        if rule.needs_host and named.isdisjoint(rule.hosts or named):
            return False
        if rule.scope in ("tree", "repository"):
            *_, repository = up_to_repository(os.path.dirname(path))
            return _within(policy.base or repository, self.searched)
        return (
            _within(path, self.skills)
            or (rule.scope in ("documents", "run") and path in self.documents)
            or (rule.scope in ("project", "run") and _within(path, self.searched))
        )


def _within(path: str, folders: frozenset[str]) -> bool:
    return path in folders or not folders.isdisjoint(map(str, Path(path).parents))


def _selectable() -> set[str]:
    return {*families(), *families().values()}


def _expand(names: Iterable[str]) -> set[str]:
    """A family's name stands for all its rules."""
    wanted = set(names)
    return {rule for rule, family in families().items() if rule in wanted or family in wanted}


def _with_failures(rules: set[str]) -> set[str]:
    """A selected rule that could not run must not pass for one that found nothing."""
    needs_sources = any(families()[rule] in OF_PROJECTS for rule in rules)
    return rules | {"rule-crashed"} | ({"invalid-source"} if needs_sources else set())


def _levels(levels: Mapping[str, str]) -> dict[str, str]:
    by_family = {rule: levels[family] for rule, family in families().items() if family in levels}
    return by_family | {name: level for name, level in levels.items() if name in families()}


def _check_settings(settings: Settings) -> None:
    rules = [*settings.select, *settings.ignore, *settings.severity]
    rules += [name for entry in settings.overrides for name in (*entry.ignore, *entry.severity)]
    problems = [
        settings.problem(name, f"unknown {kind} {name}{hint(name, known)}")
        for kind, names, known in (
            ("rule", rules, _selectable()),
            ("host", settings.hosts, host_names()),
        )
        for name in names
        if name not in known
    ]
    if problems:
        raise SourceError(problems)
