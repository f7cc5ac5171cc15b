"""Finds the rules. A rule is a module, named for the fault that it reports."""

import importlib
import os
from collections.abc import Callable, Iterable
from functools import cache
from typing import Any, Literal, NamedTuple

from skillsmith.core.finding import Hit, Severity
from skillsmith.workspace.settings import Settings

Scope = Literal["skill", "documents", "tree", "repository", "project", "change", "run"]
"""What `check` is handed: a Skill; a Folder, which may be a skill or documents checked against a
program; a Tree of files; the Repository; a Project; the Changeset, with `--since`;
 or the Run, once the other findings are in."""

OF_PROJECTS = ("generated", "translation")
_OWN_SCOPES = {"changes": "change"} | dict.fromkeys(OF_PROJECTS, "project")
_FOLDER = os.path.join(os.path.dirname(__file__), "rules")


class LintRule(NamedTuple):
    name: str
    family: str
    severity: Severity
    scope: Scope
    hosts: tuple[str, ...]
    """Naming one of these hosts turns the rule's advice into a warning."""
    needs_host: bool
    """It makes some of its findings only once a host is named: one of `hosts`, or else any."""
    fixable: bool
    doc: str
    check: Callable[[Any], Iterable[Hit]]

    @property
    def summary(self) -> str:
        return self.doc.partition("\n")[0]

    def may_warn(self, settings: Settings) -> bool:
        """False if, under these settings, all its findings are info."""
        levels = (settings.severity, *(override.severity for override in settings.overrides))
        is_raised = any(self.name in level or self.family in level for level in levels)
        return self.severity != "info" or is_raised or not {*self.hosts}.isdisjoint(settings.hosts)


@cache
def families() -> dict[str, str]:
    """Each rule's family, by the rule's name. This imports nothing."""
    return {
        file[:-3].replace("_", "-"): family
        for family in sorted(os.listdir(_FOLDER))
        if family.isalpha()
        for file in sorted(os.listdir(os.path.join(_FOLDER, family)))
        if file.endswith(".py") and file[0].isalpha()
    }


@cache
def load_rule(name: str) -> LintRule:
    family = families()[name]
    module = importlib.import_module(f"skillsmith.lint.rules.{family}.{name.replace('-', '_')}")
    return LintRule(
        name,
        family,
        module.SEVERITY,
        getattr(module, "SCOPE", "skill"),
        getattr(module, "HOSTS", ()),
        getattr(module, "NEEDS_HOST", False),
        getattr(module, "FIXABLE", False),
        module.__doc__ or "",
        module.check,
    )


@cache
def rules_for(scopes: tuple[Scope, ...], names: tuple[str, ...]) -> list[LintRule]:
    """Most runs have no project and no change, so their families are not even imported."""
    wanted = (name for name in names if _OWN_SCOPES.get(families()[name], scopes[0]) in scopes)
    return [rule for rule in map(load_rule, wanted) if rule.scope in scopes]


def all_rules() -> list[LintRule]:
    return [load_rule(name) for name in families()]


def family_title(family: str) -> str:
    return importlib.import_module(f"skillsmith.lint.rules.{family}").__doc__ or family
