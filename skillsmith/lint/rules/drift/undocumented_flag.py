"""A script that the documents run has a flag that none of them mentions.

Failing:
    --- SKILL.md
    Run `python scripts/head.py`.
    --- scripts/head.py
    import argparse
    parser = argparse.ArgumentParser()
    parser.add_argument("--skip-header", action="store_true")
    args = parser.parse_args()

Repaired:
    --- SKILL.md
    Run `python scripts/head.py`, with `--skip-header` if the first row holds titles.
"""

from skillsmith.core.finding import Hit, Hits
from skillsmith.drift.documented import is_mentioned, location_of, visible_commands
from skillsmith.subjects.folder import Folder

SEVERITY = "info"
SCOPE = "documents"


def check(folder: Folder) -> Hits:
    for script, _, command in visible_commands(folder):
        for option in command.options:
            is_exempt = option.hidden or option.builtin or option.name in ("-h", "--help")
            if not is_exempt and not any(is_mentioned(folder, name) for name in option.names):
                message = f"no document mentions {option.name} of {script}"
                yield Hit(location_of(folder, option.place), message)
