"""A script is run directly, but lacks its exec bit.

Failing:
    --- SKILL.md
    Run `./scripts/greet.sh`.
    --- scripts/greet.sh
    #!/bin/sh
    echo Hello

Repaired:
    --- scripts/greet.sh (executable)
    #!/bin/sh
    echo Hello
"""

import os
import posixpath
import re

from skillsmith.core.finding import Fix, Hit, Hits
from skillsmith.drift.direct_runs import direct_runs
from skillsmith.subjects.skill import Skill

SEVERITY = "warning"
FIXABLE = True


def check(skill: Skill) -> Hits:
    if os.name == "nt":
        return  # a Windows checkout does not show the bit
    for script, where in direct_runs(skill).items():
        has_shebang = (skill.text(script) or "").startswith("#!")
        if not skill.files[script].executable and not _sets_it_itself(skill, script):
            found = f"{script} is run directly, but is not executable"
            fix = Fix("make-executable", skill.at(script)) if has_shebang else None
            yield Hit(where, f"{found}; give it the exec bit with chmod +x", fix=fix)


def _sets_it_itself(skill: Skill, script: str) -> bool:
    chmod = re.compile(rf"chmod .*(?:{re.escape(posixpath.basename(script))}|\*)")
    return any(chmod.search(document.text) for document in skill.documents)
