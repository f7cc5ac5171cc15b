"""A file of the skill cannot be read, or is past the size limit.

Dangling symlinks, symlink loops, pipes and files without read permission do not survive an
install. A document over 2 MiB is not checked, and no agent could read it either.

Failing:
    --- SKILL.md
    Read `notes.md` first.
    --- notes.md (symlink)
    gone.md

Passing:
    --- SKILL.md
    Read `notes.md` first.
    --- notes.md
    Be brief.
"""

from skillsmith.core.finding import Hit, Hits
from skillsmith.subjects.folder import MARKDOWN
from skillsmith.subjects.skill import Skill
from skillsmith.workspace.textfile import MAX_BYTES

SEVERITY = "error"


def check(skill: Skill) -> Hits:
    for name, info in skill.files.items():
        if not skill.owns(name):
            continue
        if info.fault:
            yield Hit(skill.at(name), f"{name} {info.fault}")
        elif name == skill.entry and (reason := skill.why_unreadable(name)):
            yield Hit(skill.at(name), f"{name} {reason}")
        elif info.size > MAX_BYTES and name.lower().endswith(MARKDOWN):
            yield Hit(skill.at(name), f"{name} {skill.why_unreadable(name)}; split it", "warning")
