"""A document gives flags to a script that reads no arguments.

The script runs, and silently does something else than the document says.

Failing:
    --- SKILL.md
    Run `python scripts/greet.py --name Ada`.
    --- scripts/greet.py
    print("Hello")

Passing:
    --- SKILL.md
    Run `python scripts/greet.py`.
    --- scripts/greet.py
    print("Hello")
"""

from collections.abc import Iterator

from skillsmith.core.finding import Hit
from skillsmith.drift.usage import mismatches
from skillsmith.subjects.folder import Folder
from skillsmith.workspace.settings import Settings

SEVERITY = "error"
SCOPE = "documents"


def check(folder: Folder, settings: Settings) -> Iterator[Hit]:
    for where, subject, problem, severity in mismatches(folder, "takes-no-arguments"):
        message = f"{subject} reads no arguments, so {problem.word} does nothing"
        yield Hit(where, f"{message}; remove it, or parse it in the script", severity)
