"""A document gives flags to a script that reads no arguments.

The script runs, and silently does something else than the document says.

Failing:
    --- SKILL.md
    Run `python scripts/greet.py --name Ada`.
    --- scripts/greet.py
    print("Hello")

Repaired:
    --- SKILL.md
    Run `python scripts/greet.py`.
"""

from skillsmith.core.finding import Hits
from skillsmith.drift.usage import mismatches
from skillsmith.subjects.folder import Folder

SEVERITY = "warning"
SCOPE = "documents"


def check(folder: Folder) -> Hits:
    for verdict, subject, mismatch in mismatches(folder, "ignored-arguments"):
        found = f"{subject} reads no arguments, so {mismatch.word} does nothing"
        yield verdict.hit(f"{found}; remove it, or parse it in the script")
