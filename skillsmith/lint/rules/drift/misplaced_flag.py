"""A flag is given to the wrong subcommand, or on the wrong side of it.

Failing:
    --- SKILL.md
    Run `python scripts/db.py list --force`.
    --- scripts/db.py
    import argparse
    parser = argparse.ArgumentParser()
    commands = parser.add_subparsers()
    commands.add_parser("list")
    commands.add_parser("drop").add_argument("--force", action="store_true")
    args = parser.parse_args()

Repaired:
    --- SKILL.md
    Run `python scripts/db.py drop --force`.
"""

from skillsmith.core.finding import Hits
from skillsmith.core.suggest import listed
from skillsmith.drift.usage import mismatches
from skillsmith.subjects.folder import Folder

SEVERITY = "error"
SCOPE = "documents"


def check(folder: Folder) -> Hits:
    for verdict, subject, mismatch in mismatches(folder, "misplaced-flag"):
        owners = [candidate.name for candidate in mismatch.candidates]
        place = mismatch.candidates[0].place
        belongs = "before the subcommand" if "" in owners else f"after {listed(owners, 4)}"
        found = f"{subject} has no {mismatch.word}"
        yield verdict.hit(f"{found}; it belongs {belongs} ({place.file}:{place.line})")
