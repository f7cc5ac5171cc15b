"""A link's `#anchor` matches no heading.

Renderers differ on punctuation and emoji, so only letters and digits are compared, in any script.

Failing:
    --- SKILL.md
    Read [the notes](references/formats.md#separators) when a file fails to parse.
    --- references/formats.md
    ## Delimiters

Passing:
    --- SKILL.md
    Read [the notes](references/formats.md#delimiters) when a file fails to parse.
    --- references/formats.md
    ## Delimiters
"""

from collections.abc import Iterator
from itertools import count, islice

from skillsmith.core.finding import Hit
from skillsmith.core.location import Location
from skillsmith.core.patterns import pattern
from skillsmith.core.suggest import listed, nearest
from skillsmith.drift.context import is_sample
from skillsmith.drift.links import local_links
from skillsmith.drift.mentions import mentions
from skillsmith.parsing.markdown.anchors import loosely
from skillsmith.parsing.markdown.document import Document
from skillsmith.structure.paths import is_placeholder
from skillsmith.subjects.folder import MARKDOWN, Folder, Skill
from skillsmith.workspace.settings import Settings

SEVERITY = "warning"
SCOPE = "documents"

_MOST_SEARCHES = 50
_HEADING = pattern(r"(?m)^#{2,6} (.{1,200})$")
_IN_SPAN = pattern(r"#([\w-]+)(?=`)")
_NO_HEADING = pattern(
    r"L\d+(?:C\d+)?(?:-L?\d+(?:C\d+)?)?|top|readme|anchor|link|section(?:-name)?|:~:.*|[/!].*"
)


def check(folder: Folder, settings: Settings) -> Iterator[Hit]:
    known: dict[str, set[str]] = {}
    searches = count()
    for where, name, anchor in _anchors(folder):
        document = folder.document(name) if name.lower().endswith(MARKDOWN) else None
        if document is None or _NO_HEADING.fullmatch(anchor) or is_placeholder(anchor):
            continue
        if name not in known:
            known[name] = set(map(loosely, document.anchors))
        if loosely(anchor.removeprefix("user-content-")) not in known[name]:
            advice = next(searches) < _MOST_SEARCHES and _likely_cause(document, anchor)
            advice = advice or f"it has {listed(document.anchors[:300], 5) or 'none'}"
            yield Hit(where, f"{name} has no heading for the anchor #{anchor}; {advice}")


def _likely_cause(document: Document, anchor: str) -> str | None:
    """A fence that swallows the heading, a heading that has grown, or else a near match."""
    wanted, others = loosely(anchor), document.anchors[:300]
    for found in islice(_HEADING.finditer(document.text), 300):
        if loosely(found[1]) == wanted:
            return f"line {document.at(found.start()).line} has it, but inside a code block"
    longer = [other for other in others if loosely(other).startswith(wanted)]
    close = longer[0] if len(longer) == 1 else nearest(anchor, others)
    return f"did you mean #{close}?" if close else None


def _anchors(folder: Folder) -> Iterator[tuple[Location, str, str]]:
    """A template's links to its own headings hold once it is filled in."""
    is_skill = isinstance(folder, Skill)
    for local in local_links(folder):
        name, anchor = local.target.name, local.link.fragment
        if (
            anchor
            and local.target.state == "found"
            and (local.written or not (is_skill and is_sample(name)))
        ):
            yield local.location, name, anchor
    for mention in mentions(folder) if isinstance(folder, Skill) else ():
        found = _IN_SPAN.match(mention.document.text, mention.start + len(mention.written))
        if (
            found
            and mention.target.state == "found"
            and mention.block
            and mention.block.kind != "code"
        ):
            yield mention.document.at(found.start(), len(found[0])), mention.target.name, found[1]
