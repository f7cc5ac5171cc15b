"""A skill holds a second SKILL.md.

Codex and opencode load it as a skill of its own, while Gemini CLI and the installer never see it.

Failing:
    --- SKILL.md
    Copy `templates/starter/SKILL.md`.
    --- templates/starter/SKILL.md
    Say hello.

Passing:
    --- SKILL.md
    Copy `templates/starter.md`.
    --- templates/starter.md
    Say hello.
"""

import os
from collections.abc import Iterator

from skillsmith.core.finding import Hit
from skillsmith.subjects.folder import Skill
from skillsmith.workspace.settings import Settings

SEVERITY = "warning"


def check(skill: Skill, settings: Settings) -> Iterator[Hit]:
    if skill.top != skill.root:
        found = f"this SKILL.md is nested in the skill {os.path.basename(skill.top)}"
        advice = "rename the file, or move the folder out"
        yield Hit(
            skill.at(skill.entry), f"{found}, and only some hosts load it as a skill; {advice}"
        )
