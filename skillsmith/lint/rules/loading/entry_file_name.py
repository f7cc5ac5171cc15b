"""The entry file is not named SKILL.md.

On a disk that minds letter case, every host skips the skill without a word.

Failing:
    --- skill.md
    Say hello.

Passing:
    --- SKILL.md
    Say hello.
"""

from skillsmith.core.finding import Hit, Hits
from skillsmith.subjects.skill import Skill

SEVERITY = "error"


def check(skill: Skill) -> Hits:
    if skill.entry != "SKILL.md":
        yield Hit(skill.at(skill.entry), f"hosts look for SKILL.md, not {skill.entry}; rename it")
