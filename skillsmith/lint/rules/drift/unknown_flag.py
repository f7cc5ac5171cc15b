"""A document gives a flag that its script does not accept.

It is an error where the script's parser declares all its flags, and a warning where the script
parses by hand or the flag stands in prose. A script that forwards its arguments is let pass.

Failing:
    --- SKILL.md
    Run `python scripts/head.py data.csv --limit 50`.
    --- scripts/head.py
    import argparse
    parser = argparse.ArgumentParser()
    parser.add_argument("path")
    parser.add_argument("--max-rows", type=int)
    args = parser.parse_args()

Passing:
    --- SKILL.md
    Run `python scripts/head.py data.csv --max-rows 50 | sort --reverse`.
    --- scripts/head.py
    import argparse
    parser = argparse.ArgumentParser()
    parser.add_argument("path")
    parser.add_argument("--max-rows", type=int)
    args = parser.parse_args()
"""

from collections.abc import Iterator

from skillsmith.core.finding import Hit
from skillsmith.drift.documented import mentioned_flags
from skillsmith.drift.stray_flags import stray_flags
from skillsmith.drift.usage import advice, display_name, mismatches
from skillsmith.subjects.folder import Folder
from skillsmith.workspace.settings import Settings

SEVERITY = "error"
SCOPE = "documents"


def check(folder: Folder, settings: Settings) -> Iterator[Hit]:
    in_commands, in_prose = list(mismatches(folder, "unknown-flag")), list(stray_flags(folder))
    unknown: dict[str, set[str]] = {}
    for found in in_commands:
        unknown.setdefault(found.subject, set()).add(found.problem.word)
    for flag, script, _ in in_prose:
        unknown.setdefault(display_name(folder, script), set()).add(flag.name)

    def documented(subject: str) -> frozenset[str] | None:
        """Only a script's one unknown flag is taken for an old name."""
        return mentioned_flags(folder) if len(unknown[subject]) == 1 else None

    for where, subject, problem, severity in in_commands:
        ending = advice(problem.word, problem.candidates, documented(subject))
        yield Hit(where, f"{subject} has no {problem.word}{ending}", severity)
    for flag, script, options in in_prose:
        subject = display_name(folder, script)
        names = [(name, o.place) for o in options if not o.hidden for name in o.names]
        ending = advice(flag.name, names, documented(subject))
        yield Hit(flag.location, f"{subject} has no {flag.name}{ending}", "warning")
