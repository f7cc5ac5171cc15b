"""A command gives its script more positional arguments than it takes.

Often the argument has become an option, or follows a flag that takes no value. It is a warning
where the line has placeholders, or the script counts its arguments by hand.

Failing:
    --- SKILL.md
    Run `python scripts/copy.py notes.txt backup.txt`.
    --- scripts/copy.py
    import argparse
    parser = argparse.ArgumentParser()
    parser.add_argument("source")
    parser.add_argument("--target")
    args = parser.parse_args()

Repaired:
    --- SKILL.md
    Run `python scripts/copy.py notes.txt --target backup.txt`.
"""

from skillsmith.core.finding import Hits
from skillsmith.core.suggest import counted, listed
from skillsmith.drift.usage import mismatches
from skillsmith.subjects.folder import Folder

SEVERITY = "error"
SCOPE = "documents"


def check(folder: Folder) -> Hits:
    for verdict, subject, mismatch in mismatches(folder, "extra-argument"):
        taken, place = "no positional argument", None
        if option := mismatch.option:
            taken, place = f"at most {counted(option.max_values or 0, 'argument')}", option.place
        elif slots := mismatch.candidates:
            taken, place = f"only {listed(slot.name for slot in slots)}", slots[-1].place
        ending = f" ({place.file}:{place.line})" if place else ""
        yield verdict.hit(
            f"{mismatch.word} is one argument too many; {subject} takes {taken}{ending}"
        )
