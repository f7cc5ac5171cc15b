"""A document gives a value that is not among an argument's choices.

Failing:
    --- SKILL.md
    Run `python scripts/report.py --format yaml`.
    --- scripts/report.py
    import argparse
    parser = argparse.ArgumentParser()
    parser.add_argument("--format", choices=["json", "text"])
    args = parser.parse_args()

Passing:
    --- SKILL.md
    Run `python scripts/report.py --format <json|text>`.
    --- scripts/report.py
    import argparse
    parser = argparse.ArgumentParser()
    parser.add_argument("--format", choices=["json", "text"])
    args = parser.parse_args()
"""

from collections.abc import Iterator

from skillsmith.core.finding import Hit
from skillsmith.drift.choices import false_offers
from skillsmith.drift.usage import advice, display_name, mismatches
from skillsmith.subjects.folder import Folder
from skillsmith.workspace.settings import Settings

SEVERITY = "error"
SCOPE = "documents"


def check(folder: Folder, settings: Settings) -> Iterator[Hit]:
    for where, subject, problem, severity in mismatches(folder, "invalid-choice"):
        name = problem.option.name if problem.option else "the argument"
        choices = {candidate.name for candidate in problem.candidates}
        is_synopsis = problem.word == name.lstrip("-") or choices.issuperset(
            problem.word.split("/")
        )
        if not is_synopsis:
            ending = advice(problem.word, problem.candidates)
            yield Hit(
                where, f"{problem.word} is no choice for {name} of {subject}{ending}", severity
            )
    for where, value, script, option in false_offers(folder):
        ending = advice(value, [(choice, option.place) for choice in option.choices or ()])
        message = (
            f"{value} is no choice for {option.name} of {display_name(folder, script)}{ending}"
        )
        yield Hit(where, message, "warning")
