"""What rules are handed, beyond a single skill."""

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
    from skillsmith.subjects.folder import Folder


class Listing(NamedTuple):
    """A skill as a host's catalog shows it."""

    root: str
    top: str
    name: str
    description: str
    name_at: Location
    description_at: Location
    tokens: int
    digest: str
    """Of SKILL.md, so that plain copies can be told from rivals."""


class Catalog(NamedTuple):
    """All that one run found."""

    skills: list[Listing]
    marketplaces: list[Folder]
    """Each is a repository's root, whose one file is `.claude-plugin/marketplace.json`."""
    faults: Mapping[str, str]
    """Broken links and closed folders that stand where a skill might."""


class Project(NamedTuple):
    """Sources, and the output that was built from them."""

    sources: list[Source]
    translations: list[tuple[Source, str, Translation]]
    """Every unit of every source, with the language into which it is translated."""
    scripts: Mapping[str, str]
    """By source name, the text of all the files that it copies under scripts/."""
    problems: list[Problem]
    differences: list[Difference]


class Run(NamedTuple):
    """What is known only after the other rules have run."""

    idle: list[Suppression]
    """Suppressions that silenced nothing, though their rule had its full say or does not exist."""
    rule_names: tuple[str, ...]
    crashes: list[tuple[Location, str]]
