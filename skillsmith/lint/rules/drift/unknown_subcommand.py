"""A document runs a subcommand that its script does not have.

Failing:
    --- SKILL.md
    Run `python scripts/db.py show`.
    --- scripts/db.py
    import argparse
    parser = argparse.ArgumentParser()
    parser.add_subparsers().add_parser("list")
    args = parser.parse_args()

Passing:
    --- SKILL.md
    Run `python scripts/db.py list`.
    --- scripts/db.py
    import argparse
    parser = argparse.ArgumentParser()
    parser.add_subparsers().add_parser("list")
    args = parser.parse_args()
"""

from collections.abc import Iterator

from skillsmith.core.finding import Hit
from skillsmith.drift.advice import advice
from skillsmith.drift.usage import mismatches
from skillsmith.subjects.folder import Folder
from skillsmith.workspace.settings import Settings

SEVERITY = "error"
SCOPE = "documents"


def check(folder: Folder, settings: Settings) -> Iterator[Hit]:
    for verdict, subject, mismatch in mismatches(folder, "unknown-subcommand"):
        ending = advice(mismatch.word, mismatch.candidates)
        yield verdict.hit(f"{subject} has no subcommand {mismatch.word}{ending}")
