"""The entry file is not named SKILL.md.

On a disk that minds letter case, every host skips the skill without a word.

Failing:
    --- skill.md
    Say hello.

Passing:
    --- SKILL.md
    Say hello.
"""

from collections.abc import Iterator

from skillsmith.core.finding import Hit
from skillsmith.subjects.skill import Skill
from skillsmith.workspace.settings import Settings

SEVERITY = "error"


def check(skill: Skill, settings: Settings) -> Iterator[Hit]:
    if skill.entry != "SKILL.md":
        yield Hit(skill.at(skill.entry), f"hosts look for SKILL.md, not {skill.entry}; rename it")
