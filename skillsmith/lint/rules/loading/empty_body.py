"""SKILL.md has a frontmatter and nothing after it.

The skill loads, and tells the agent nothing.

Failing:
    --- SKILL.md

Passing:
    --- SKILL.md
    Say hello.
"""

from collections.abc import Iterator

from skillsmith.core.finding import Hit
from skillsmith.subjects.skill import Skill
from skillsmith.workspace.settings import Settings

SEVERITY = "warning"


def check(skill: Skill, settings: Settings) -> Iterator[Hit]:
    head, text = skill.frontmatter, skill.text(skill.entry) or ""
    if head and head.state == "present" and not text[head.body_start :].strip():
        yield Hit(
            skill.at(skill.entry, head.end), "the skill's body is empty; write its instructions"
        )
