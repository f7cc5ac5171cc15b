"""A complete example gives its script too few positional arguments.

Only code blocks count as complete, and not those with `...`, a glob or a variable. It is a warning
where the line has placeholders, or the script counts its arguments by hand.

Failing:
    --- SKILL.md
    ```sh
    python scripts/copy.py notes.txt
    ```
    --- scripts/copy.py
    import argparse
    parser = argparse.ArgumentParser()
    parser.add_argument("source")
    parser.add_argument("target")
    args = parser.parse_args()

Repaired:
    --- SKILL.md
    ```sh
    python scripts/copy.py notes.txt backup.txt
    ```
"""

from skillsmith.core.finding import Hits
from skillsmith.core.suggest import counted
from skillsmith.drift.usage import mismatches
from skillsmith.subjects.folder import Folder

SEVERITY = "error"
SCOPE = "documents"


def check(folder: Folder) -> Hits:
    for verdict, subject, mismatch in mismatches(folder, "missing-argument"):
        if option := mismatch.option:
            least = f"at least {counted(option.min_values, 'argument')}"
            needed = f"the positional argument {mismatch.word}" if mismatch.word else least
            repair = "complete this example"
            for flag in mismatch.candidates:
                repair = f"give it before {flag.name}, which takes all the words after it"
            place = f"{option.place.file}:{option.place.line}"
            yield verdict.hit(f"{subject} requires {needed}; {repair} ({place})")
