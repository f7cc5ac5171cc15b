"""A link points at a file that is not there.

A path may start at the document or at the skill's folder. Placeholders, and links in templates that
hold where the template is copied to, are not reported. A target that may be in the user's project
gives a warning.

Failing:
    --- SKILL.md
    Read [the date notes](references/dates.md) for dates.

Repaired:
    --- references/dates.md
    Write the year first.
"""

import posixpath

from skillsmith.core.finding import Hits
from skillsmith.drift.paths import doubted
from skillsmith.structure.paths import likely_meant, shared_name
from skillsmith.subjects.folder import Folder

SEVERITY = "error"
SCOPE = "documents"


def check(folder: Folder) -> Hits:
    for link, verdict in doubted(folder, "broken-link"):
        name, repair = link.target.name, "correct the link, or add the file"
        if verdict.state == "reported" and (meant := likely_meant(folder, name)):
            here = posixpath.dirname(folder.relative(link.document.path)) or "."
            repair = f"did you mean {posixpath.relpath(meant, here)}?"
        message = f"the link's target {link.written} does not exist; {repair}"
        yield verdict.hit(message, cause=shared_name(folder, name))
