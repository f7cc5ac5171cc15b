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

from skillsmith.core.finding import Hit
from skillsmith.drift.mention_claims import mention_is_claim
from skillsmith.drift.mentions import mentions
from skillsmith.drift.path_evidence import has_standing
from skillsmith.structure.paths import found_above, likely_meant, sibling_with
from skillsmith.subjects.folder import Skill
from skillsmith.workspace.settings import Settings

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
