"""A script that the documents run has a subcommand that none of them mentions.

Failing:
    --- SKILL.md
    Run `python scripts/db.py --help`.
    --- scripts/db.py
    import argparse
    parser = argparse.ArgumentParser()
    parser.add_subparsers().add_parser("vacuum")
    args = parser.parse_args()

Passing:
    --- SKILL.md
    Run `python scripts/db.py vacuum`.
    --- scripts/db.py
    import argparse
    parser = argparse.ArgumentParser()
    parser.add_subparsers().add_parser("vacuum")
    args = parser.parse_args()
"""

from collections.abc import Iterator

from skillsmith.core.finding import Hit
from skillsmith.drift.documented import is_mentioned, location_of, visible_commands
from skillsmith.subjects.folder import Folder
from skillsmith.workspace.settings import Settings

SEVERITY = "info"
SCOPE = "documents"


def check(folder: Folder, settings: Settings) -> Iterator[Hit]:
    for script, path, command in visible_commands(folder):
        names = (command.name, *command.aliases)
        if path and path != ("help",) and not any(is_mentioned(folder, name) for name in names):
            message = f"no document mentions the subcommand {' '.join(path)} of {script}"
            yield Hit(location_of(folder, command.place), message)
