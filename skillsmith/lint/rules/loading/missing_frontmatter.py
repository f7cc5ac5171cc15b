"""SKILL.md does not start with a closed frontmatter block.

Hosts want `---` on the very first line. With a blank line or a comment above it, most skip the
skill, some without a word.

Failing:
    --- SKILL.md (raw)

    ---
    name: demo
    description: Greets people. Use when somebody arrives.
    ---
    Say hello.

Passing:
    --- SKILL.md
    ---
    # A comment is safe in here.
    name: demo
    description: Greets people. Use when somebody arrives.
    ---
    Say hello.
"""

from collections.abc import Iterator

from skillsmith.finding import Fix, Hit
from skillsmith.settings import Settings
from skillsmith.skill.folder import Skill

SEVERITY = "error"
FIXABLE = True


def check(skill: Skill, settings: Settings) -> Iterator[Hit]:
    head, text, top = skill.frontmatter, skill.text(skill.entry) or "", skill.at(skill.entry)
    if head is None or head.state == "present":
        return
    if head.state == "unclosed":
        yield Hit(top, "the frontmatter is never closed; end it with a line of `---`")
    elif head.state == "absent":
        advice = "start it with name and description between two lines of `---`"
        yield Hit(top, f"{skill.entry} has no frontmatter; {advice}")
    else:
        above = text[: text.rindex("---", 0, head.start)]
        what = "a comment" if "<!--" in above else "text" if above.strip() else "blank space"
        yield Hit(
            top,
            f"{what} stands above the frontmatter, so hosts miss it; start the file with `---`",
            fix=None if above.strip() else Fix("replace", top, above, ""),
        )
