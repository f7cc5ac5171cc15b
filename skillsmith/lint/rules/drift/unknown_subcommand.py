"""A document runs a subcommand that its script does not have.

Failing:
    --- SKILL.md
    Run `python scripts/db.py show`.
    --- scripts/db.py
    import argparse
    parser = argparse.ArgumentParser()
    parser.add_subparsers().add_parser("list")
    args = parser.parse_args()

Repaired:
    --- SKILL.md
    Run `python scripts/db.py list`.
"""

from skillsmith.core.finding import Hits
from skillsmith.drift.advice import advice
from skillsmith.drift.usage import mismatches
from skillsmith.subjects.folder import Folder

SEVERITY = "error"
SCOPE = "documents"


def check(folder: Folder) -> Hits:
    for verdict, subject, mismatch in mismatches(folder, "unknown-subcommand"):
        ending = advice(mismatch.word, mismatch.candidates)
        yield verdict.hit(f"{subject} has no subcommand {mismatch.word}{ending}")
