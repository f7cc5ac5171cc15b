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

from skillsmith.analysis.context import is_sample
from skillsmith.analysis.links import local_links
from skillsmith.analysis.paths import is_placeholder
from skillsmith.finding import Hit
from skillsmith.markdown.anchors import loosely
from skillsmith.patterns import pattern
from skillsmith.settings import Settings
from skillsmith.skill.folder import MARKDOWN, Folder, Skill
from skillsmith.suggest import listed, nearest

SEVERITY = "warning"
SCOPE = "documents"

_NO_HEADING = pattern(
    r"L\d+(?:C\d+)?(?:-L?\d+(?:C\d+)?)?|top|readme|anchor|link|section(?:-name)?|:~:.*|[/!].*"
)


def check(folder: Folder, settings: Settings) -> Iterator[Hit]:
    known: dict[str, set[str]] = {}
    for local in local_links(folder):
        anchor, name = local.link.fragment, local.target.name
        if not anchor or local.target.state != "found" or not name.lower().endswith(MARKDOWN):
            continue
        document = folder.document(name)
        if document is None or _NO_HEADING.fullmatch(anchor):
            continue
        if name not in known:
            known[name] = set(map(loosely, document.anchors))
        if loosely(anchor.removeprefix("user-content-")) in known[name] or is_placeholder(anchor):
            continue
        if local.written or not (isinstance(folder, Skill) and is_sample(name)):
            close = nearest(anchor, document.anchors[:300])
            advice = (
                f"did you mean #{close}?"
                if close
                else f"it has {listed(document.anchors, 5) or 'none'}"
            )
            yield Hit(local.location, f"{name} has no heading for the anchor #{anchor}; {advice}")
