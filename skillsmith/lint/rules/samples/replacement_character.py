"""A replacement character, U+FFFD, stands where a conversion lost text.

Only the author or an earlier version knows what stood there. A passage about encodings may show the
character.

Failing:
    --- SKILL.md (escapes)
    Write prices as 12 \\ufffd.

Passing:
    --- SKILL.md
    Write prices as 12 €.
"""

from skillsmith.core.finding import Hits
from skillsmith.drift.samples import damage_hits
from skillsmith.structure.samples.encoding import replacement_characters
from skillsmith.subjects.folder import Folder

SEVERITY = "warning"
SCOPE = "documents"


def check(folder: Folder) -> Hits:
    return damage_hits(folder, replacement_characters)
