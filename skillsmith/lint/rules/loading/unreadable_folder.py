"""Where a skill should be, there is a broken symlink or a folder that cannot be opened.

Hosts pass over it silently, so the skill is simply not there.

Failing:
    --- /skills/tidy (symlink)
    ../moved/tidy

Repaired:
    --- /moved/tidy/SKILL.md
    Tidy up.
"""

import os

from skillsmith.core.finding import Hit, Hits
from skillsmith.core.location import Location
from skillsmith.subjects.repository import Repository

SEVERITY = "warning"
SCOPE = "repository"


def check(repository: Repository) -> Hits:
    for path, fault in repository.faults.items():
        yield Hit(Location(path), f"{os.path.basename(path)} {fault}")
