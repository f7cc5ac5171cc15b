"""A command, a code span or plain prose names a bundled file that is not there.

Paths in the user's project or in another skill, outputs, examples, globs and placeholders are let
pass. So is a file that the plugin or repository around the skill has.

Failing:
    --- SKILL.md
    Read `references/dates.md` when a column holds dates.

Passing:
    --- SKILL.md
    Save the result as `references/dates.md` in the user's project.
"""

from collections.abc import Iterator

from skillsmith.analysis.mention_claims import mention_is_claim
from skillsmith.analysis.mentions import mentions
from skillsmith.analysis.paths import found_above, likely_meant, sibling_with
from skillsmith.analysis.standing import has_standing
from skillsmith.finding import Hit
from skillsmith.settings import Settings
from skillsmith.skill.folder import Skill

SEVERITY = "warning"


def check(skill: Skill, settings: Settings) -> Iterator[Hit]:
    for mention in mentions(skill):
        name = mention.target.name
        if mention.target.state != "missing" or not has_standing(skill, mention):
            continue
        if mention_is_claim(skill, mention) and not found_above(skill, name):
            advice = "add the file, or remove the mention"
            if sibling := sibling_with(skill, name, mention.document.text):
                advice = f"the skill {sibling} has it, so bundle a copy or give its path there"
            elif meant := likely_meant(skill, name):
                advice = f"did you mean {meant}?"
            yield Hit(mention.location, f"{mention.written} is not in the skill; {advice}")
