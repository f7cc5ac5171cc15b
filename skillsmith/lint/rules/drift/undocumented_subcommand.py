"""A script that the documents run has a subcommand that none of them mentions.

Failing:
    --- SKILL.md
    Run `python scripts/db.py --help`.
    --- scripts/db.py
    import argparse
    parser = argparse.ArgumentParser()
    parser.add_subparsers().add_parser("vacuum")
    args = parser.parse_args()

Repaired:
    --- SKILL.md
    Run `python scripts/db.py vacuum`.
"""

from skillsmith.core.finding import Hit, Hits
from skillsmith.drift.documented import is_mentioned, location_of, visible_commands
from skillsmith.subjects.folder import Folder

SEVERITY = "info"
SCOPE = "documents"


def check(folder: Folder) -> Hits:
    for script, path, command in visible_commands(folder):
        names = (command.name, *command.aliases)
        if path and path != ("help",) and not any(is_mentioned(folder, name) for name in names):
            message = f"no document mentions the subcommand {' '.join(path)} of {script}"
            yield Hit(location_of(folder, command.place), message)
