"""A script that is started as documented cannot import a file that the skill does have.

Python looks for modules in the script's own folder, or with `-m` in the working directory, and
refuses a relative import in a script that is run by its path. Node adds no suffix to what an
`import` statement names. Nothing is reported where `sys.path` or `PYTHONPATH` is changed, or the
package may be installed.

Failing:
    --- SKILL.md
    Run `python scripts/greet.py`.
    --- scripts/greet.py
    from scripts.words import HELLO
    --- scripts/words.py
    HELLO = "Hello"

Repaired:
    --- SKILL.md
    Run `python -m scripts.greet`.
"""

from skillsmith.core.finding import Hits
from skillsmith.drift.failing_imports import import_verdicts
from skillsmith.subjects.skill import Skill

SEVERITY = "warning"


def check(skill: Skill) -> Hits:
    for verdict, (module, file, line, repair) in import_verdicts(skill):
        message = f"run this way, {file} cannot import {module}; {repair} ({file}:{line})"
        yield verdict.hit(message, cause=f"{skill.folder_name}/{file}:{line}")
