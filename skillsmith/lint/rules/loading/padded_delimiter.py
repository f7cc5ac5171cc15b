"""A frontmatter delimiter has a space after it.

YAML allows that, but `npx skills add` matches the opening line exactly and skips the skill. After
the closing one, no known host minds, so that is advice.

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

from skillsmith.core.finding import Fix, Hit, Hits
from skillsmith.subjects.skill import Skill

SEVERITY = "warning"
FIXABLE = True


def check(skill: Skill) -> Hits:
    head = skill.frontmatter
    for offset, blanks in head.padding if head else ():
        where = skill.at(skill.entry, offset, len(blanks))
        fix = Fix("replace", where, blanks, "")
        if head and offset < head.start:
            found = "trailing space after the `---` delimiter, which installers match exactly"
            yield Hit(where, f"{found}; remove it", fix=fix)
        else:
            yield Hit(where, "trailing space after the closing `---`; remove it", "info", fix)
