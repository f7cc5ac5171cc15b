"""Where a skill should be, there is a broken symlink or a folder that cannot be opened.

Hosts pass over it silently, so the skill is simply not there.

Failing:
    --- /skills/tidy (symlink)
    ../moved/tidy

Passing:
    --- /moved/tidy/SKILL.md
    Tidy up.
    --- /skills/tidy (symlink)
    ../moved/tidy
"""

import os
from collections.abc import Iterator

from skillsmith.core.finding import Hit
from skillsmith.core.location import Location
from skillsmith.subjects.repository import Repository
from skillsmith.workspace.settings import Settings

SEVERITY = "warning"
SCOPE = "repository"


def check(repository: Repository, settings: Settings) -> Iterator[Hit]:
    for path, fault in repository.faults.items():
        yield Hit(Location(path), f"{os.path.basename(path)} {fault}")
