"""What rules are handed, beyond the subjects: a project with its sources, and the run itself."""

from __future__ import annotations

from collections.abc import Mapping
from typing import TYPE_CHECKING, NamedTuple

from skillsmith.core.location import Location

if TYPE_CHECKING:
    from skillsmith.build.compare import Difference
    from skillsmith.core.errors import Problem
    from skillsmith.lint.suppressions import Suppression
    from skillsmith.source.model import Source
    from skillsmith.source.side_files import Translation


class Project(NamedTuple):
    """Sources, and the output that was built from them."""

    sources: list[Source]
    translations: list[tuple[Source, str, Translation]]
    """Every unit of every source, with the language into which it is translated."""
    scripts: Mapping[str, str]
    """By source name, the text of all the files that it copies under scripts/."""
    problems: list[Problem]
    differences: list[Difference]
    upstream: tuple[Problem, ...] = ()
    """What changed in an extended source under text that an extending source replaces."""


class Run(NamedTuple):
    """What is known only after the other rules have run."""

    idle: list[Suppression]
    """Suppressions that silenced nothing, though their rule had its full say or does not exist."""
    rule_names: tuple[str, ...]
    crashes: list[tuple[Location, str]]
