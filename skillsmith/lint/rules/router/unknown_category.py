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
from collections.abc import Iterator

from skillsmith.core.finding import Hit
from skillsmith.core.suggest import hint
from skillsmith.subjects.skill import Skill
from skillsmith.workspace.settings import Settings

SEVERITY = "warning"


def check(skill: Skill, settings: Settings) -> Iterator[Hit]:
    if not settings.categories or skill.top != skill.root:
        return
    base = os.path.dirname(settings.path) if settings.path else ""
    above = os.path.dirname(skill.root).removeprefix(base).replace(os.sep, "/") + "/"
    if not any(f"/{category.strip('/')}/" in above for category in settings.categories):
        parent = posixpath.basename(above.rstrip("/"))
        message = (
            f"{skill.name} is in no listed category, but in "
            f"{parent or '.'}/{hint(parent, settings.categories)}"
        )
        yield Hit(skill.at(skill.entry), message)
