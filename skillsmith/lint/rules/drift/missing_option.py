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
    for where, subject, problem, severity in mismatches(folder, "missing-option"):
        place = (
            f" ({problem.option.place.file}:{problem.option.place.line})" if problem.option else ""
        )
        yield Hit(
            where, f"{subject} requires {problem.word}; add it to this example{place}", severity
        )
