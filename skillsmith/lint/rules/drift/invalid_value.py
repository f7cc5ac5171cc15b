"""A command gives something other than a number where its script needs one.

Placeholders such as `N`, `<days>`, `port` and `1-5` are not reported.

Failing:
    --- SKILL.md
    Run `python scripts/wait.py --timeout 30s`.
    --- scripts/wait.py
    import argparse
    parser = argparse.ArgumentParser()
    parser.add_argument("--timeout", type=int)
    args = parser.parse_args()

Repaired:
    --- SKILL.md
    Run `python scripts/wait.py --timeout 30`.
"""

from skillsmith.core.finding import Hits
from skillsmith.drift.usage import mismatches
from skillsmith.subjects.folder import Folder

SEVERITY = "error"
SCOPE = "documents"


def check(folder: Folder) -> Hits:
    for verdict, subject, mismatch in mismatches(folder, "invalid-value"):
        if option := mismatch.option:
            needed = "an integer" if option.value_type == "integer" else "a number"
            place = f"{option.place.file}:{option.place.line}"
            found = f"{mismatch.word} is no value for {option.name} of {subject}"
            yield verdict.hit(f"{found}; give {needed} ({place})")
