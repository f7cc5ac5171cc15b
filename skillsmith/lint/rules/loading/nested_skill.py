"""A skill holds a second SKILL.md.

Codex and opencode load it as a skill of its own, while Gemini CLI and the installer never see it.
A sample gives a warning. Other nested skills are usually meant: info, except under `--standard`.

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

from skillsmith.core.finding import Hit, Hits
from skillsmith.subjects.skill import Skill

SEVERITY = "warning"


def check(skill: Skill) -> Hits:
    if skill.top != skill.root:
        found = f"this SKILL.md is nested in the skill {os.path.basename(skill.top)}"
        advice = "rename the file, or move the folder out"
        is_sample = skill.is_sample(os.path.relpath(skill.root, skill.top).split(os.sep)[0] + "/")
        is_loaded = skill.is_shipped_to("codex") or skill.is_shipped_to("opencode")
        message = f"{found}, and only some hosts load it as a skill; {advice}"
        is_mistake = skill.standard or (is_sample and is_loaded)
        yield Hit(skill.at(skill.entry), message, None if is_mistake else "info")
