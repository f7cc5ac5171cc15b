"""The verdict on each `#anchor` of a link or a path."""

from collections.abc import Iterator

from skillsmith.core.patterns import pattern
from skillsmith.drift.decision import Claim, Evidence, Verdict, decide, when
from skillsmith.drift.link_evidence import not_kept_current
from skillsmith.drift.links import local_links
from skillsmith.drift.mentions import mentions
from skillsmith.structure.paths import is_placeholder
from skillsmith.subjects.folder import MARKDOWN, Folder, once_per_folder

_IN_SPAN = pattern(r"#([\w-]+)(?=`)")
_INCLUDES = pattern(r"\n(?:\{%-?\s*|\{\{#|```\{)include")
_NO_HEADING = pattern(
    r"L\d+(?:C\d+)?(?:-L?\d+(?:C\d+)?)?|top|readme|anchor|link|section(?:-name)?|:~:.*|[/!].*"
)


@once_per_folder
def anchor_verdicts(folder: Folder) -> list[tuple[str, Verdict]]:
    """Each with the name of the document that should have the heading."""
    found = []
    for claim, name, is_in_a_template in _claims(folder):
        document = folder.document(name) if name.lower().endswith(MARKDOWN) else None
        if document is None:
            continue
        if document.has_anchor(claim.text.removeprefix("user-content-")):
            found.append((name, Verdict(claim)))
            continue
        source = folder.document(folder.relative(claim.location.path))
        is_no_heading = _NO_HEADING.fullmatch(claim.text) or is_placeholder(claim.text)
        evidence = [
            when(is_no_heading, "excuse", "it is a placeholder or a line number"),
            when(is_in_a_template, "excuse", "the template gets its headings when it is filled in"),
            when(_is_generated(document.text), "excuse", f"a site's build adds headings to {name}"),
            not_kept_current(folder, source) if source else None,
            Evidence("strong", f"it points into {name}"),
        ]
        if folder.program:
            from skillsmith.drift.site_pages import anchor_left_to_the_build

            evidence.append(anchor_left_to_the_build(folder, document, claim.text))
        found.append((name, decide(claim, "broken-anchor", evidence)))
    return found


def _is_generated(text: str) -> bool:
    """MkDocs expands `::: module` and `--8<--`. A `::: tip` box has a closing line instead."""
    lines = f"\n{text}\n"
    is_included = "\n--8<-- " in lines or _INCLUDES.search(lines) is not None
    return is_included or ("\n::: " in lines and "\n:::\n" not in lines)


def _claims(folder: Folder) -> Iterator[tuple[Claim, str, bool]]:
    for local in local_links(folder):
        name, anchor = local.target.name, local.link.fragment
        if anchor and local.target.state == "found":
            is_in_a_template = not local.written and folder.is_sample(name)
            yield Claim("anchor", local.location, anchor), name, is_in_a_template
    for mention in mentions(folder):
        document = mention.document
        found = _IN_SPAN.match(document.text, mention.start + len(mention.written))
        block = mention.block if found and mention.target.state == "found" else None
        if found and block and block.kind != "code":
            where = document.at(found.start(), len(found[0]))
            yield Claim("anchor", where, found[1]), mention.target.name, False
