"""Two different skills have one name.

The installer takes the first that it finds and says nothing; Hermes can open neither by name.
Identical copies, and copies kept for different agents (`.claude/`, `.codex/`), are fine. So are
skills of different plugins, since hosts put the plugin's name before the skill's, and those of
different projects or sample applications in one repository. A folder that repeats three or more
names is a whole edition, for a language or a host, and gets info.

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
from collections import Counter

from skillsmith.core.finding import Hit, Hits
from skillsmith.subjects.repository import Listing, Repository

SEVERITY = "warning"
SCOPE = "repository"

_MANY_SHARED = 3


def check(repository: Repository) -> Hits:
    first: dict[tuple[str, str], Listing] = {}
    seen, clashes = set(), []
    for skill in repository.skills:
        other = first.setdefault((skill.name, skill.installed_with), skill)
        if other.digest != skill.digest:
            clashes.append((other, skill))
        elif skill.name in seen:
            yield Hit(skill.name_at, "", "silent")
        seen.add(skill.name)
    shared_names = Counter(os.path.dirname(skill.root) for _, skill in clashes)
    for other, skill in clashes:
        try:
            shared = os.path.commonpath([os.path.dirname(other.root), skill.root])
            shown = os.path.relpath(other.root, shared).replace(os.sep, "/")
        except ValueError:  # on different Windows drives
            shown = other.root.replace(os.sep, "/")
        found = f"the name {skill.name} is also that of the skill in {shown}/"
        home = os.path.dirname(skill.root)
        is_edition = home != os.path.dirname(other.root) and shared_names[home] >= _MANY_SHARED
        # A skill without a name is reported as that.
        is_unnamed = skill.name == os.path.basename(skill.root) == "skill"
        is_advice = (is_edition or is_unnamed) and not repository.settings.standard
        yield Hit(skill.name_at, f"{found}; rename or remove one", "info" if is_advice else None)
