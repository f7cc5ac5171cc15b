"""A script is run directly, but lacks its exec bit.

In a checkout without file modes, as on Windows, the mode that git has recorded counts.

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

import posixpath
import re

from skillsmith.core.finding import Fix, Hit, Hits
from skillsmith.drift.direct_runs import direct_runs
from skillsmith.subjects.skill import Skill

SEVERITY = "warning"
FIXABLE = True


def check(skill: Skill) -> Hits:
    for script, where in direct_runs(skill).items():
        bit = skill.workspace.exec_bit(skill.path(script))
        if not bit.startswith("unset") or _sets_it_itself(skill, script):
            continue
        found = f"{script} is run directly, but is not executable"
        if bit == "unset in git":
            yield Hit(where, f"{found}; give it the exec bit with git update-index --chmod=+x")
        else:
            has_shebang = (skill.text(script) or "").startswith("#!")
            fix = Fix("make-executable", skill.at(script)) if has_shebang else None
            yield Hit(where, f"{found}; give it the exec bit with chmod +x", fix=fix)


def _sets_it_itself(skill: Skill, script: str) -> bool:
    chmod = re.compile(rf"chmod .*(?:{re.escape(posixpath.basename(script))}|\*)")
    return any(chmod.search(document.text) for document in skill.documents)
