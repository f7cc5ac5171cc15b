"""A script imports a sibling file that is not there.

Failing:
    --- SKILL.md
    Run `node scripts/greet.mjs`.
    --- scripts/greet.mjs
    import { hello } from "./words.mjs";

Repaired:
    --- scripts/words.mjs
    export const hello = "Hello";
"""

from skillsmith.core.finding import Hit, Hits
from skillsmith.structure.commands import is_invoked
from skillsmith.structure.imports import foreign_imports
from skillsmith.structure.reach import reach
from skillsmith.subjects.skill import Skill

SEVERITY = "error"


def check(skill: Skill) -> Hits:
    for item in foreign_imports(skill):
        # In a file of type declarations, `./a.js` stands for a.d.ts.
        if item.leads == "missing" and not item.script.endswith((".d.ts", ".d.mts", ".d.cts")):
            message = f"{item.script} imports {item.module}, which is not in the skill; add it"
            # No installed package can supply a relative import, and a script that no document
            # runs may be there to be copied into a project.
            is_proven = item.module.startswith(".") and _is_run(skill, item.script)
            yield Hit(item.location, message, None if is_proven else "warning")


def _is_run(skill: Skill, script: str) -> bool:
    """By a document, or as a module that only a script which is run leads to."""
    while not is_invoked(skill, script):
        step = reach(skill).get(script)
        if step is None or step.via not in skill.scripts or step.depth <= 1:
            return False
        script = step.via
    return True
