"""Documents are checked against a program that none of them runs.

Nothing was compared, so a pass would mean nothing. Usually the documents call it by another name.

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
from skillsmith.drift.prose_flags import prose_flags
from skillsmith.structure.commands import invocations
from skillsmith.subjects.folder import Folder

SEVERITY = "warning"
SCOPE = "documents"


def check(folder: Folder) -> Hits:
    interface = folder.interface(folder.program) if folder.program else None
    if not interface or interface.tools:
        return
    if folder.documents and not invocations(folder) and not prose_flags(folder):
        names = " or ".join(dict.fromkeys(folder.command_names(folder.program)))
        message = f"no command here runs {names}, so nothing was compared; name it with --command"
        yield Hit(Location(folder.documents[0].path), message)
