"""A document gives another default for a flag than its script has.

Failing:
    --- SKILL.md
    `scripts/head.py` reads as many rows as `--limit` says (default: 100).
    --- scripts/head.py
    import argparse
    parser = argparse.ArgumentParser()
    parser.add_argument("--limit", type=int, default=250)
    args = parser.parse_args()

Repaired:
    --- SKILL.md
    `scripts/head.py` reads as many rows as `--limit` says (default: 250).
"""

from skillsmith.core.finding import Hits
from skillsmith.drift.defaults import default_verdicts
from skillsmith.subjects.folder import Folder

SEVERITY = "warning"
SCOPE = "documents"


def check(folder: Folder) -> Hits:
    for verdict, script, option in default_verdicts(folder):
        if verdict.rule:
            subject, place = folder.display_name(script), option.place
            found = f"the default of {option.name} in {subject} is {option.default}"
            advice = f"correct one of them ({place.file}:{place.line})"
            yield verdict.hit(f"{found}, not {verdict.claim.text}; {advice}")
