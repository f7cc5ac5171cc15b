"""A complete example leaves out an option that its script requires.

Only code blocks count as complete, and not those with `...` or `[options]`.

Failing:
    --- SKILL.md
    ```sh
    python scripts/export.py summary.json
    ```
    --- scripts/export.py
    import argparse
    parser = argparse.ArgumentParser()
    parser.add_argument("path")
    parser.add_argument("--output", required=True)
    args = parser.parse_args()

Repaired:
    --- SKILL.md
    ```sh
    python scripts/export.py summary.json --output report.md
    ```
"""

from skillsmith.core.finding import Hits
from skillsmith.drift.usage import mismatches
from skillsmith.subjects.folder import Folder

SEVERITY = "error"
SCOPE = "documents"


def check(folder: Folder) -> Hits:
    for verdict, subject, mismatch in mismatches(folder, "missing-option"):
        option = mismatch.option
        place = f" ({option.place.file}:{option.place.line})" if option else ""
        yield verdict.hit(f"{subject} requires {mismatch.word}; add it to this example{place}")
