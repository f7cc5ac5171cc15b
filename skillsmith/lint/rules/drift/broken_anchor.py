"""A link's `#anchor` matches no heading.

Renderers differ on punctuation and emoji, so only letters and digits are compared, in any script.

Failing:
    --- SKILL.md
    Read [the notes](references/formats.md#separators) when a file fails to parse.
    --- references/formats.md
    ## Delimiters

Repaired:
    --- SKILL.md
    Read [the notes](references/formats.md#delimiters) when a file fails to parse.
"""

from itertools import islice

from skillsmith.core.finding import Hits
from skillsmith.core.patterns import pattern
from skillsmith.core.suggest import listed, nearest
from skillsmith.drift.anchors import anchor_verdicts
from skillsmith.parsing.markdown.anchors import loosely
from skillsmith.parsing.markdown.document import Document
from skillsmith.structure.paths import shared_name
from skillsmith.subjects.folder import Folder

SEVERITY = "warning"
SCOPE = "documents"

_MOST_SEARCHES = 50
_HEADING = pattern(r"(?m)^#{2,6} (.{1,200})$")


def check(folder: Folder) -> Hits:
    doubted = ((name, verdict) for name, verdict in anchor_verdicts(folder) if verdict.rule)
    for number, (name, verdict) in enumerate(doubted):
        if document := folder.document(name):
            anchor = verdict.claim.text
            repair = number < _MOST_SEARCHES and _likely_cause(document, anchor)
            repair = repair or f"it has {listed(document.anchors[:300], 5) or 'none'}"
            message = f"{name} has no heading for the anchor #{anchor}; {repair}"
            yield verdict.hit(message, cause=f"{shared_name(folder, name)}#{anchor}")


def _likely_cause(document: Document, anchor: str) -> str | None:
    """A fence that swallows the heading, a heading that has grown, or else a near match."""
    wanted, others = loosely(anchor), document.anchors[:300]
    for found in islice(_HEADING.finditer(document.text), 300):
        if loosely(found[1]) == wanted and document.is_fenced(found.end(1)):
            return f"line {document.at(found.start()).line} has it, but inside a code block"
    longer = [other for other in others if loosely(other).startswith(wanted)]
    close = longer[0] if len(longer) == 1 else nearest(anchor, others)
    return f"did you mean #{close}?" if close else None
