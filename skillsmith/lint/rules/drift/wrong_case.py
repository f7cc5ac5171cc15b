"""A path differs from the file's in letter case.

It works on macOS and Windows, and fails on Linux, where most agents run.

Failing:
    --- SKILL.md
    Read [the forms guide](FORMS.md) before you fill a form.
    --- forms.md
    Use block letters.

Repaired:
    --- SKILL.md
    Read [the forms guide](forms.md) before you fill a form.
"""

from skillsmith.core.finding import Fix, Hits
from skillsmith.core.location import Location
from skillsmith.drift.paths import doubted
from skillsmith.subjects.folder import Folder

SEVERITY = "error"
SCOPE = "documents"
FIXABLE = True


def check(folder: Folder) -> Hits:
    for path, verdict in doubted(folder, "wrong-case"):
        written, actual = path.written, path.target.name
        message = f"{written} has the wrong letter case, so it fails on Linux; the file is {actual}"
        fix = _fix(folder, verdict.claim.location, written, actual)
        yield verdict.hit(message)._replace(fix=None if verdict.level == "info" else fix)


def _fix(folder: Folder, where: Location, written: str, actual: str) -> Fix | None:
    parts = written.split("/")
    real = actual.split("/")
    for back in range(1, min(len(parts), len(real)) + 1):
        if parts[-back].casefold() == real[-back].casefold():
            parts[-back] = real[-back]
    rivals = sum(name.casefold() == actual.casefold() for name in folder.files)
    old, new = written, "/".join(parts)
    document = folder.document(folder.relative(where.path))
    line = document.lines[where.line - 1] if document else ""
    if not line.startswith(old, where.column - 1):  # a link may spell a space as %20
        old, new = old.replace(" ", "%20"), new.replace(" ", "%20")
    is_certain = old != new and rivals <= 1 and line.startswith(old, where.column - 1)
    return Fix("replace", where, old, new) if is_certain else None
