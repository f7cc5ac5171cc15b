"""The numbers of steps, sections or list items repeat, or skip one.

An agent reads the numbers as they are written, and looks for the step that is missing. A part with
another step's number, and a jump beyond the last step, count too. Lists that number every item 1,
variants such as "Step 2a", and a choice from a longer list are not reported.

Failing:
    --- SKILL.md
    ## Step 1: Switch off
    ## Step 2: Drain
    ## Step 2: Refill

Passing:
    --- SKILL.md
    ## Step 1: Switch off
    ## Step 2: Drain
    ## Step 3: Refill
"""

from collections.abc import Iterator

from skillsmith.core.finding import Hits
from skillsmith.drift.samples import flaw_hits
from skillsmith.parsing.markdown.document import Document
from skillsmith.structure.samples.fences import follows_a_broken_fence
from skillsmith.structure.samples.flaw import Flaw
from skillsmith.structure.samples.numbering import numbering_flaws
from skillsmith.subjects.folder import Folder

SEVERITY = "warning"
SCOPE = "documents"


def check(folder: Folder) -> Hits:
    return flaw_hits(folder, _flaws)


def _flaws(document: Document) -> Iterator[Flaw]:
    found = numbering_flaws(document)
    return (flaw for flaw in found if not follows_a_broken_fence(document, flaw.start))
