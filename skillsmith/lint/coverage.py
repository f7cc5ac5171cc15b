"""What a run looked at, and so where its silence means that nothing is wrong.

A run over one skill, as pre-commit makes it, must neither call a suppression unused nor drop a
baseline's entry because of what only a wider run could find.
"""

import os
from pathlib import Path
from typing import NamedTuple

from skillsmith.lint.policy import Policies, Policy
from skillsmith.lint.registry import load_rule
from skillsmith.settings import up_to_repository


class Coverage(NamedTuple):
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
        return self.policy_of(path).baseline or self.main.baseline

    def settles(self, path: str, name: str) -> bool:
        """Whether the run would have found any breach of this rule in this file."""
        policy = self.policy_of(path)
        if name not in policy.rules:
            return False
        if not os.path.lexists(path):
            return _within(path, self.searched) or _within(path, self.skills)
        rule, named = load_rule(name), set(policy.settings.hosts)
        if rule.needs_host and named.isdisjoint(rule.hosts or named):
            return False
        if rule.scope == "catalog":
            *_, repository = up_to_repository(os.path.dirname(path))
            return _within(policy.base or repository, self.searched)
        return (
            _within(path, self.skills)
            or (rule.scope in ("documents", "run") and path in self.documents)
            or (rule.scope in ("project", "run") and _within(path, self.searched))
        )


def _within(path: str, folders: frozenset[str]) -> bool:
    return path in folders or not folders.isdisjoint(map(str, Path(path).parents))
