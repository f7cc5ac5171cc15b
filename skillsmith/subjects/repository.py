"""All the skills of one run, for the rules that compare them."""

from collections.abc import Mapping
from typing import NamedTuple

from skillsmith.core.location import Location
from skillsmith.workspace.settings import Settings


class Listing(NamedTuple):
    """A skill as a host's catalog shows it."""

    root: str
    name: str
    description: str
    tokens: int
    digest: str
    """Of SKILL.md, so that plain copies can be told from different skills."""
    installed_with: str
    """Equal for skills whose names share one namespace: those of a plugin, or of one agent."""
    list_line: tuple[str, int, int] | None
    """Its line in Claude Code's list. Worked out only where that host is named."""
    may_have_hooks: bool
    """Spares the rules on hooks from reading every SKILL.md again."""
    name_at: Location
    description_at: Location


class Repository(NamedTuple):
    skills: list[Listing]
    faults: Mapping[str, str]
    """Broken links and closed folders that stand where a skill might."""
    settings: Settings
