"""A skill is not in one of the category folders that the settings list.

This is checked only where the setting `categories` is given.

Failing:
    --- /skillsmith.toml
    categories = ["writing", "devops"]
    --- /skills/greet/SKILL.md
    Say hello.

Passing:
    --- /skillsmith.toml
    categories = ["writing", "devops"]
    --- /skills/writing/greet/SKILL.md
    Say hello.
"""

import os
import posixpath

from skillsmith.core.finding import Hit, Hits
from skillsmith.core.suggest import hint
from skillsmith.subjects.skill import Skill

SEVERITY = "warning"


def check(skill: Skill) -> Hits:
    if not skill.settings.categories or skill.top != skill.root:
        return
    base = os.path.dirname(skill.settings.path) if skill.settings.path else ""
    above = os.path.dirname(skill.root).removeprefix(base).replace(os.sep, "/") + "/"
    if not any(f"/{category.strip('/')}/" in above for category in skill.settings.categories):
        parent = posixpath.basename(above.rstrip("/"))
        found = f"{skill.name} is in no listed category, but in {parent or '.'}/"
        yield Hit(skill.at(skill.entry), found + hint(parent, skill.settings.categories))
