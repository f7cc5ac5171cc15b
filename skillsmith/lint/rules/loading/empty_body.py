"""SKILL.md has a frontmatter and nothing after it.

The skill loads, and tells the agent nothing.

Failing:
    --- SKILL.md

Passing:
    --- SKILL.md
    Say hello.
"""

from skillsmith.core.finding import Hit, Hits
from skillsmith.subjects.skill import Skill

SEVERITY = "warning"


def check(skill: Skill) -> Hits:
    head, text = skill.frontmatter, skill.text(skill.entry) or ""
    if head and head.state == "present" and not text[head.body_start :].strip():
        message = "the skill's body is empty; write its instructions"
        yield Hit(skill.at(skill.entry, head.end), message)
