"""Which files and rules a run covered.

A run over one skill, as pre-commit makes it, must neither call a suppression unused nor drop a
baseline's entry because of what only a wider run could find.
"""

import os
from pathlib import Path

from skillsmith.lint.policy import Coverage
from skillsmith.lint.registry import load_rule
from skillsmith.workspace.settings import up_to_repository


def covers(coverage: Coverage, path: str, name: str) -> bool:
    """Whether the run would have found any breach of this rule in this file."""
    policy = coverage.policy_of(path)
    if name not in policy.rules:
        return False
    if not os.path.lexists(path):
        return _within(path, coverage.searched) or _within(path, coverage.skills)
    rule, named = load_rule(name), set(policy.settings.hosts)
    if rule.needs_host and named.isdisjoint(rule.hosts or named):
        return False
    if rule.scope == "repository":
        *_, repository = up_to_repository(os.path.dirname(path))
        return _within(policy.base or repository, coverage.searched)
    return (
        _within(path, coverage.skills)
        or (rule.scope in ("documents", "run") and path in coverage.documents)
        or (rule.scope in ("project", "run") and _within(path, coverage.searched))
    )


def _within(path: str, folders: frozenset[str]) -> bool:
    return path in folders or not folders.isdisjoint(map(str, Path(path).parents))
