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

Passing:
    --- SKILL.md
    ```sh
    python scripts/export.py summary.json --output report.md
    ```
    --- scripts/export.py
    import argparse
    parser = argparse.ArgumentParser()
    parser.add_argument("path")
    parser.add_argument("--output", required=True)
    args = parser.parse_args()
"""

from collections.abc import Iterator

from skillsmith.core.finding import Hit
from skillsmith.drift.usage import mismatches
from skillsmith.subjects.folder import Folder
from skillsmith.workspace.settings import Settings

SEVERITY = "error"
SCOPE = "documents"


def check(folder: Folder, settings: Settings) -> Iterator[Hit]:
    for verdict, subject, mismatch in mismatches(folder, "missing-option"):
        option = mismatch.option
        place = f" ({option.place.file}:{option.place.line})" if option else ""
        yield verdict.hit(f"{subject} requires {mismatch.word}; add it to this example{place}")
