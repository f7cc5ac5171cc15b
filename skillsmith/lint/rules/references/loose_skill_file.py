"""A skill lies straight in a folder of skills, without a folder of its own.

Hosts look for `skills/NAME/SKILL.md`. They pass over `skills/NAME.md`, and a plugin's or a
project's `skills/SKILL.md` is not found under its name. A page that a skill or a manifest names is
not reported.

Failing:
    --- SKILL.md
    Say hello.
    --- /skills/farewell.md
    ---
    name: farewell
    description: Says goodbye. Use when somebody leaves.
    ---
    Say goodbye.

Passing:
    --- /skills/farewell/SKILL.md
    Say goodbye.
"""

from skillsmith.core.finding import Hit, Hits
from skillsmith.structure.loose_skills import loose_skills
from skillsmith.subjects.tree import Tree

SEVERITY = "warning"
SCOPE = "tree"


def check(tree: Tree) -> Hits:
    for name, own in loose_skills(tree):
        folder, _, base = name.rpartition("/")
        found = f"{base} lies straight in the folder of skills, where hosts look only for folders"
        yield Hit(tree.at(name), f"{found}; move it to {folder or '.'}/{own}/SKILL.md")
