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
from skillsmith.drift.usage import advice, mismatches
from skillsmith.subjects.folder import Folder
from skillsmith.workspace.settings import Settings

SEVERITY = "error"
SCOPE = "documents"


def check(folder: Folder, settings: Settings) -> Iterator[Hit]:
    for where, subject, problem, severity in mismatches(folder, "unknown-subcommand"):
        ending = advice(problem.word, problem.candidates)
        yield Hit(where, f"{subject} has no subcommand {problem.word}{ending}", severity)
