"""A document names a skill or command that this repository should have, and lacks.

`plugin:name` is checked against the repository's plugin of that name. A bare name may be anybody's,
so it is reported only with a sign that it is the repository's own: it is nearly the name of one of
its skills, has their usual prefix, or is listed among them.

Failing:
    --- SKILL.md
    Then use the `trip-cost` skill.
    --- /skills/trip-costs/SKILL.md
    Add up the fares.

Repaired:
    --- SKILL.md
    Then use the `trip-costs` skill.
"""

from skillsmith.core.finding import Hits
from skillsmith.drift.names import unknown_names
from skillsmith.subjects.folder import Folder

SEVERITY = "warning"
SCOPE = "documents"


def check(folder: Folder) -> Hits:
    return (hit for kind, hit in unknown_names(folder) if kind == "skill")
