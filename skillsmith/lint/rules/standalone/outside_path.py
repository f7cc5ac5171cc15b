"""A link or path leads to a file that does not travel with the skill.

It works in the repository, and breaks once the skill is installed. A project's own skill may link
to its whole repository, and a plugin's skill to the whole plugin, though SKILL.md should not leave
its instructions to the plugin's README. A working link into another skill is a dependency,
noted once as info. So is any working link where the skills beside it link out too.
Under `--standard`, each link out of the folder is a warning.

Failing:
    --- SKILL.md
    Follow the [house style](../common/style.md).
    --- /skills/common/style.md
    Be brief.

Passing:
    --- SKILL.md
    Follow the [house style](references/style.md).
    --- references/style.md
    Be brief.
"""

from skillsmith.core.finding import Hits
from skillsmith.drift.paths import doubted
from skillsmith.structure.paths import shared_name, skill_holding
from skillsmith.subjects.skill import Skill

SEVERITY = "warning"


def check(skill: Skill) -> Hits:
    for path, verdict in doubted(skill, "outside-path"):
        target, cause = path.target, shared_name(skill, path.target.name)
        is_note = target.state == "found" and verdict.level == "info"
        if is_note and (sibling := skill_holding(skill, skill.path(target.name))):
            found = f"{path.written} makes this skill depend on the skill {sibling}"
            yield verdict.hit(f"{found}; tell users to install both", sibling)
        elif target.state == "missing" and target.outside:
            found = f"{path.written} is outside the skill, and does not exist"
            yield verdict.hit(f"{found}; correct the path, or bundle the file", cause)
        elif target.state == "missing" and verdict.level == "info":
            found = f"{path.written} starts at the skill's folder, but the file is above it"
            yield verdict.hit(f"{found}; start the path at the plugin or project", cause)
        else:
            found = (
                f"{path.written} is outside the skill, so it is gone once the skill is installed"
            )
            yield verdict.hit(f"{found} alone; bundle it, or give a URL", cause)
