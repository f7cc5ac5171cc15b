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

from skillsmith.core.finding import Hits
from skillsmith.drift.paths import doubted
from skillsmith.structure.paths import likely_meant, shared_name, sibling_with
from skillsmith.subjects.skill import Skill

SEVERITY = "warning"


def check(skill: Skill) -> Hits:
    for mention, verdict in doubted(skill, "missing-file"):
        name, repair = mention.target.name, "add the file, or remove the mention"
        if verdict.state == "reported":
            if sibling := sibling_with(skill, name, mention.document.text):
                repair = f"the skill {sibling} has it, so bundle a copy or give its path there"
            elif meant := likely_meant(skill, name):
                repair = f"did you mean {meant}?"
        found = "does not exist" if mention.target.outside else "is not in the skill"
        yield verdict.hit(f"{mention.written} {found}; {repair}", cause=shared_name(skill, name))
