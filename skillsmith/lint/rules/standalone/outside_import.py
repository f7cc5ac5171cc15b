"""A script imports a file from outside the skill's folder.

An import from another skill that SKILL.md names is a known dependency, and only advice.

Failing:
    --- SKILL.md
    Run `node scripts/greet.mjs`.
    --- scripts/greet.mjs
    import { hello } from "../../common/words.mjs";
    --- /skills/common/words.mjs
    export const hello = "Hello";

Repaired:
    --- scripts/greet.mjs
    import { hello } from "./words.mjs";
    --- scripts/words.mjs
    export const hello = "Hello";
"""

import re

from skillsmith.core.finding import Hit, Hits, Level
from skillsmith.structure.imports import foreign_imports
from skillsmith.structure.paths import skill_holding
from skillsmith.subjects.skill import Skill

SEVERITY = "warning"


def check(skill: Skill) -> Hits:
    for item in foreign_imports(skill):
        if item.leads == "outside":
            message = f"{item.script} imports {item.module} from outside the skill; bundle it"
            yield Hit(item.location, message, _level(skill, item.file))


def _level(skill: Skill, file: str) -> Level:
    if skill.travels_with(file):
        return "silent"
    other = None if skill.standard else skill_holding(skill, file)
    is_named = other and re.search(
        rf"(?<![\w-]){re.escape(other)}(?![\w-])", skill.text(skill.entry) or ""
    )
    return "info" if is_named else "warning"
