"""A frontmatter delimiter has a space after it.

YAML allows that, but `npx skills add` matches the line exactly and skips the skill.

Failing:
    --- SKILL.md (escapes)
    ---\\x20
    name: demo
    description: Greets people. Use when somebody arrives.
    ---
    Say hello.

Passing:
    --- SKILL.md
    ---
    name: demo
    description: Greets people. Use when somebody arrives.
    ---
    Say hello.
"""

from collections.abc import Iterator

from skillsmith.finding import Fix, Hit
from skillsmith.settings import Settings
from skillsmith.skill.folder import Skill

SEVERITY = "warning"
FIXABLE = True


def check(skill: Skill, settings: Settings) -> Iterator[Hit]:
    for offset, blanks in skill.frontmatter.padding if skill.frontmatter else ():
        where = skill.at(skill.entry, offset, len(blanks))
        message = (
            "trailing space after the `---` delimiter, which installers match exactly; remove it"
        )
        yield Hit(where, message, fix=Fix("replace", where, blanks, ""))
