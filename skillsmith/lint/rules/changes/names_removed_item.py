"""A document still names a file, skill, flag, environment variable or key that a change removed.

Only `--since` runs this rule. A name that the code still has somewhere is not reported, nor one in
a changelog, a plan or a dated note.

Failing:
    --- SKILL.md
    Run `python scripts/greet.py`. Its settings may have the key `greeting_text`.
    --- scripts/greet.py
    print(settings["greeting_text"])
    $ git commit
    --- scripts/greet.py
    print(settings["greeting"])

Repaired:
    --- SKILL.md
    Run `python scripts/greet.py`. Its settings may have the key `greeting`.
"""

from skillsmith.core.finding import Hits
from skillsmith.subjects.change import Changeset

SEVERITY = "warning"
SCOPE = "change"


def check(change: Changeset) -> Hits:
    from skillsmith.drift.leftovers import leftovers

    for removal, verdict in leftovers(change):
        origin = "" if removal.kind in ("file", "skill") else f" from {removal.file}"
        found = f"the {removal.kind} {removal.name} was removed{origin} since {change.ref}"
        repair = f"did you mean {removal.successor}?" if removal.successor else "update this text"
        yield verdict.hit(f"{found}; {repair}", cause=found)
