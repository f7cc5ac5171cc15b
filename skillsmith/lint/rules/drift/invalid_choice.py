"""A document gives a value that is not among an argument's choices.

Failing:
    --- SKILL.md
    Run `python scripts/report.py --format yaml`.
    --- scripts/report.py
    import argparse
    parser = argparse.ArgumentParser()
    parser.add_argument("--format", choices=["json", "text"])
    args = parser.parse_args()

Repaired:
    --- SKILL.md
    Run `python scripts/report.py --format <json|text>`.
"""

from skillsmith.core.finding import Hits
from skillsmith.drift.advice import advice
from skillsmith.drift.choices import offers
from skillsmith.drift.usage import mismatches
from skillsmith.subjects.folder import Folder

SEVERITY = "error"
SCOPE = "documents"


def check(folder: Folder) -> Hits:
    for verdict, subject, mismatch in mismatches(folder, "invalid-choice"):
        name = mismatch.option.name if mismatch.option else "the argument"
        ending = advice(mismatch.word, mismatch.candidates)
        yield verdict.hit(f"{mismatch.word} is no choice for {name} of {subject}{ending}")
    for verdict, script, option in offers(folder):
        if verdict.rule:
            value, subject = verdict.claim.text, folder.display_name(script)
            ending = advice(value, [(choice, option.place) for choice in option.choices or ()])
            yield verdict.hit(f"{value} is no choice for {option.name} of {subject}{ending}")
