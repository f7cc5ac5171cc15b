"""A script is run directly, but has no shebang line.

The shell then reads it as a shell script, or the system refuses to start it.

Failing:
    --- SKILL.md
    Run `./scripts/greet.py`.
    --- scripts/greet.py (executable)
    print("Hello")

Repaired:
    --- SKILL.md
    Run `python scripts/greet.py`.
"""

from skillsmith.core.finding import Hit, Hits
from skillsmith.drift.direct_runs import direct_runs
from skillsmith.subjects.skill import Skill

SEVERITY = "warning"


def check(skill: Skill) -> Hits:
    for script, where in direct_runs(skill).items():
        text = skill.text(script)
        if text is not None and not text.startswith("#!"):
            advice = "add a `#!` line, or name the interpreter in the command"
            yield Hit(where, f"{script} is run directly, but has no shebang; {advice}")
