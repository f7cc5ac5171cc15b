"""A field is longer than the specification allows.

The limits count characters, not bytes: 64 for the name, 1,024 for the description and 500 for
`compatibility`. Most hosts still load the skill, so in a plugin or a project it is a warning.

Failing:
    --- /skills/a-name-that-goes-on-and-on-and-on-for-more-than-sixty-four-characters/SKILL.md
    Say hello.

Passing:
    --- /skills/a-short-name/SKILL.md
    Say hello.
"""

from skillsmith.core.finding import Hit, Hits
from skillsmith.parsing.frontmatter import SPEC_LENGTHS
from skillsmith.subjects.skill import Skill

SEVERITY = "error"


def check(skill: Skill) -> Hits:
    for key, limit in SPEC_LENGTHS.items():
        length = len(skill.frontmatter.text(key).strip()) if skill.frontmatter else 0
        if length > limit:
            message = f"{key} has {length} characters, and the limit is {limit}; shorten it"
            yield Hit(skill.at_key(key), message, skill.severity_for("skills-ref", "warning"))
