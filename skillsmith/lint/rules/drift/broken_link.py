"""A link points at a file that is not there.

A path may start at the document or at the skill's folder. Placeholders, and links in templates that
hold where the template is copied to, are let pass. A target that may be in the user's project gives
a warning.

Failing:
    --- SKILL.md
    Read [the date notes](references/dates.md) for dates.

Passing:
    --- SKILL.md
    Read [the date notes](references/dates.md) for dates.
    --- references/dates.md
    Write the year first.
"""

import posixpath
from collections.abc import Iterator

from skillsmith.core.finding import Hit, Severity
from skillsmith.drift.link_claims import link_is_certain, link_is_claim
from skillsmith.drift.links import local_links
from skillsmith.structure.paths import likely_meant
from skillsmith.subjects.folder import Folder
from skillsmith.workspace.settings import Settings

SEVERITY = "error"
SCOPE = "documents"


def check(folder: Folder, settings: Settings) -> Iterator[Hit]:
    for local in local_links(folder):
        if local.target.state == "missing" and link_is_claim(folder, local):
            meant = likely_meant(folder, local.target.name)
            if meant:
                meant = posixpath.relpath(
                    meant, posixpath.dirname(folder.relative(local.document.path)) or "."
                )
            advice = f"did you mean {meant}?" if meant else "correct the link, or add the file"
            severity: Severity | None = None if link_is_certain(folder, local) else "warning"
            yield Hit(
                local.location,
                f"the link's target {local.written} does not exist; {advice}",
                severity,
            )
