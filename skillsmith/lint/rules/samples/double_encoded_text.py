"""Text was read in the wrong encoding and saved again.

The file is valid UTF-8, but its accents, dashes or CJK text are garbled. Windows-1252,
Windows-1251, code page 437, Mac Roman, GBK and Shift JIS are recognised. `--fix` restores text that
lost no byte. A passage about encodings may show such text.

Failing:
    --- SKILL.md
    Offer the crÃ¨me first.

Passing:
    --- SKILL.md
    Offer the crème first.
"""

from skillsmith.core.finding import Hits
from skillsmith.drift.samples import damage_hits
from skillsmith.structure.samples.encoding import double_encodings
from skillsmith.subjects.folder import Folder

SEVERITY = "warning"
SCOPE = "documents"
FIXABLE = True


def check(folder: Folder) -> Hits:
    return damage_hits(folder, double_encodings)
