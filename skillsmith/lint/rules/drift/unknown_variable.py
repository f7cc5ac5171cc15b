"""A document has the reader set an environment variable that its script knows by another name.

It is reported where no code of the skill has the documented name, and a script reads a similar one
that no document mentions.

Failing:
    --- SKILL.md
    ```sh
    export GREET_API_KEY=secret
    python scripts/greet.py
    ```
    --- scripts/greet.py
    import os
    token = os.environ["GREET_API_TOKEN"]

Repaired:
    --- SKILL.md
    ```sh
    export GREET_API_TOKEN=secret
    python scripts/greet.py
    ```
"""

from skillsmith.core.finding import Hits
from skillsmith.drift.variables import variable_verdicts
from skillsmith.subjects.skill import Skill

SEVERITY = "warning"


def check(skill: Skill) -> Hits:
    for verdict, (name, (file, line, _), _) in variable_verdicts(skill):
        old = verdict.claim.text
        message = f"no script reads {old}; did you mean {name}? ({file}:{line})"
        yield verdict.hit(message, cause=f"{skill.folder_name} {old}")
