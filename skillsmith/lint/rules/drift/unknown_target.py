"""A project's document runs an npm script or a make target that the repository does not have.

This checks the project's own skills, and any document that you name, such as AGENTS.md. A name that
another package of the repository has is not reported, nor a Makefile that computes its targets.

Failing:
    --- /package.json
    {"scripts": {"build": "tsc", "test:unit": "vitest"}}
    --- /.claude/skills/release/SKILL.md
    Run `npm run build`, then `npm run test:units`.

Repaired:
    --- /.claude/skills/release/SKILL.md
    Run `npm run build`, then `npm run test:unit`.
"""

import os

from skillsmith.core.finding import Hits
from skillsmith.core.suggest import hint
from skillsmith.subjects.folder import Folder

SEVERITY = "warning"
SCOPE = "documents"


def check(folder: Folder) -> Hits:
    if folder.shipping.kind != "project":
        return
    from skillsmith.drift.tasks import task_verdicts

    for call, verdict in task_verdicts(folder):
        if verdict.rule and call.file:
            file = os.path.relpath(call.file, folder.shipping.boundary).replace(os.sep, "/")
            kind = "script" if file.endswith(".json") else "target"
            found = f"{file} has no {kind} {call.word.text}"
            advice = hint(call.word.text, call.tasks.names) if verdict.state == "reported" else ""
            yield verdict.hit(found + advice, cause=found)
