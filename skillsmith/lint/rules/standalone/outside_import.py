"""A script imports a file from outside the skill's folder.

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

from skillsmith.core.finding import Hit, Hits
from skillsmith.structure.imports import foreign_imports
from skillsmith.subjects.skill import Skill

SEVERITY = "warning"


def check(skill: Skill) -> Hits:
    for item in foreign_imports(skill):
        if item.leads == "outside":
            message = f"{item.script} imports {item.module} from outside the skill; bundle it"
            yield Hit(item.location, message, "silent" if skill.travels_with(item.file) else None)
