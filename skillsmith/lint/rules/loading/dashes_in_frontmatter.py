"""The frontmatter has `---` inside it.

The reference validator and Claude Code's validator both end the frontmatter there, even in the
middle of a line.

Failing:
    --- SKILL.md (frontmatter)
    description: Greets people --- use when somebody arrives.

Passing:
    --- SKILL.md (frontmatter)
    description: Greets people. Use when somebody arrives.
"""

from skillsmith.core.finding import Hit, Hits
from skillsmith.subjects.skill import Skill

SEVERITY = "warning"


def check(skill: Skill) -> Hits:
    head, text = skill.frontmatter, skill.text(skill.entry) or ""
    offset = text.find("---", head.start, head.end) if head and not head.faults else -1
    if offset >= 0:
        message = "some readers end the frontmatter at this `---`; use another dash"
        yield Hit(skill.at(skill.entry, offset, 3), message)
