"""Documents are checked against a program, but next to nothing in them could be compared with it.

A pass would then mean nothing. Either the documents call the program by another name, or its source
does not show what it accepts for three in four of their commands. `skillsmith capture` asks the
program itself.

Failing:
    --- /skillsmith.toml
    docs = [{paths = ["README.md"], against = "cli.py"}]
    --- /README.md
    Run `tidy --all`.
    --- /cli.py
    import argparse
    parser = argparse.ArgumentParser()
    parser.add_argument("--every")
    args = parser.parse_args()

Repaired:
    --- /skillsmith.toml
    docs = [{paths = ["README.md"], against = "cli.py", command = "tidy"}]
    --- /README.md
    Run `tidy --every day`.
"""

from skillsmith.core.finding import Hit, Hits
from skillsmith.core.location import Location
from skillsmith.drift.comparison import why_nothing_compared
from skillsmith.subjects.folder import Folder

SEVERITY = "warning"
SCOPE = "documents"


def check(folder: Folder) -> Hits:
    if folder.program and folder.documents and (message := why_nothing_compared(folder)):
        yield Hit(Location(folder.documents[0].path), message)
