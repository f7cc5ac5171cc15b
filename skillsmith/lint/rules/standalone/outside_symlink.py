"""A symlink leads out of the skill's folder, or SKILL.md itself is one.

A plain copy of the folder leaves it dangling, Hermes's installer refuses it, and Codex ignores a
SKILL.md that is a symlink.

Failing:
    --- SKILL.md
    Read `style.md` first.
    --- /style.md
    Be brief.
    --- style.md (symlink)
    ../../style.md

Passing:
    --- SKILL.md
    Read `style.md` first.
    --- style.md
    Be brief.
"""

from skillsmith.core.finding import Hit, Hits
from skillsmith.subjects.skill import Skill

SEVERITY = "warning"


def check(skill: Skill) -> Hits:
    for name, info in skill.files.items():
        if not info.link or info.fault or not skill.owns(name):
            continue
        found = f"{name} is a symlink to {skill.relative(info.link)}"
        advice = "put the file itself here"
        if not skill.travels_with(info.link):
            yield Hit(skill.at(name), f"{found}, outside the skill; {advice}")
        elif name == skill.entry:
            message = f"{found}, so Codex skips the skill; {advice}"
            yield Hit(skill.at(name), message, skill.severity_for("codex"))
        else:
            yield Hit(skill.at(name), found, "silent")
