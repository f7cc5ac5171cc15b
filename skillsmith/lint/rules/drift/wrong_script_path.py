"""A command runs a bundled script under a prefix where it is not installed.

The path leaves out the skill's folder, gives it another name, or leads into the folder of another
host than the one that holds the project's skill. A place that a command copies it to is accepted.
`--fix` mends the path in a project's own skill.

Failing:
    --- /.codex/skills/greet/SKILL.md
    Run `python .codex/scripts/greet.py`.
    --- /.codex/skills/greet/scripts/greet.py
    print("Hello")

Repaired:
    --- /.codex/skills/greet/SKILL.md
    Run `python .codex/skills/greet/scripts/greet.py`.
"""

from skillsmith.core.finding import Fix, Hits
from skillsmith.drift.script_paths import script_path_verdicts
from skillsmith.subjects.skill import Skill

SEVERITY = "warning"
FIXABLE = True


def check(skill: Skill) -> Hits:
    for verdict, script, meant, is_certain in script_path_verdicts(skill):
        place, written = verdict.claim.location, verdict.claim.text
        message = f"{written} is not where {script} is installed; write {meant}"
        hit = verdict.hit(message, cause=f"{skill.folder_name} {written.removesuffix(script)}")
        yield hit._replace(fix=Fix("replace", place, written, meant)) if is_certain else hit
