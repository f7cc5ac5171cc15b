"""Two different skills have one name.

The installer takes the first that it finds and says nothing; Hermes can open neither by name.
Identical copies, and copies kept for different agents (`.claude/`, `.codex/`), are fine.

Failing:
    --- /skills/en/greet/SKILL.md
    Say hello.
    --- /skills/de/greet/SKILL.md
    Sag hallo.

Passing:
    --- /skills/greet/SKILL.md
    Say hello.
    --- /skills/greet-de/SKILL.md
    Sag hallo.
"""

import os
from collections.abc import Iterator

from skillsmith.core.finding import Hit
from skillsmith.lint.subjects import Catalog, Listing
from skillsmith.workspace.settings import Settings

SEVERITY = "warning"
SCOPE = "catalog"


def check(catalog: Catalog, settings: Settings) -> Iterator[Hit]:
    first: dict[tuple[str, tuple[str, ...]], Listing] = {}
    for skill in catalog.skills:
        agent = tuple(part for part in skill.root.split(os.sep) if part.startswith("."))
        other = first.setdefault((skill.name, agent), skill)
        if other.digest != skill.digest:
            shared = os.path.commonpath([os.path.dirname(other.root), skill.root])
            shown = os.path.relpath(other.root, shared).replace(os.sep, "/")
            found = f"the name {skill.name} is also that of the skill in {shown}/"
            yield Hit(skill.name_at, f"{found}; rename or remove one")
