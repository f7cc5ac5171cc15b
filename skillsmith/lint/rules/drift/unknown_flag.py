"""A document gives a flag that its script does not accept.

It is an error where the script's parser declares all its flags, and a warning where the script
parses by hand or the flag stands in prose. A script that forwards its arguments is not reported.

Failing:
    --- SKILL.md
    Run `python scripts/head.py data.csv --limit 50`.
    --- scripts/head.py
    import argparse
    parser = argparse.ArgumentParser()
    parser.add_argument("path")
    parser.add_argument("--max-rows", type=int)
    args = parser.parse_args()

Repaired:
    --- SKILL.md
    Run `python scripts/head.py data.csv --max-rows 50 | sort --reverse`.
"""

from collections.abc import Iterable

from skillsmith.core.finding import Hits
from skillsmith.drift.advice import advice
from skillsmith.drift.decision import Verdict
from skillsmith.drift.documented import mentioned_flags
from skillsmith.drift.flag_evidence import flag_verdicts
from skillsmith.drift.usage import all_options, mismatches
from skillsmith.interfaces.model import Position
from skillsmith.subjects.folder import Folder

SEVERITY = "error"
SCOPE = "documents"


def check(folder: Folder) -> Hits:
    found: list[tuple[Verdict, str, Iterable[tuple[str, Position]]]]
    found = [(v, subject, m.candidates) for v, subject, m in mismatches(folder, "unknown-flag")]
    for script, verdict in flag_verdicts(folder):
        if verdict.rule:
            shown = (option for option in all_options(folder, script) if not option.hidden)
            names = [(name, option.place) for option in shown for name in option.names]
            found.append((verdict, folder.display_name(script), names))
    unknown: dict[str, set[str]] = {}
    for verdict, subject, _ in found:
        if verdict.state == "reported":
            unknown.setdefault(subject, set()).add(verdict.claim.text)
    for verdict, subject, valid in found:
        flag, ending = verdict.claim.text, ""
        if verdict.state == "reported":
            # Only a script's one unknown flag is taken for an old name.
            documented = mentioned_flags(folder) if len(unknown[subject]) == 1 else None
            ending = advice(flag, valid, documented)
        yield verdict.hit(f"{subject} has no {flag}{ending}")
