"""The links of a folder's documents that point at files or headings."""

from typing import NamedTuple

from skillsmith.core.location import Location
from skillsmith.core.patterns import pattern
from skillsmith.drift.passage import Passage
from skillsmith.parsing.markdown.document import Document
from skillsmith.parsing.markdown.model import Link
from skillsmith.structure.paths import Target, resolve
from skillsmith.subjects.folder import Folder, once_per_folder

# One pattern each, since a pattern that starts with plain text is searched for much faster.
_MAYBE_LOCAL = (
    pattern(r"\]\((?!https?:|mailto:)"),
    pattern(r"\]: *(?![ \n]|https?:)\S+(?: +[\"'(].*)? *(?:\n|$)"),
    pattern(r"""href=["'](?!https?:)"""),
    pattern(r"""src=["'](?!https?:)"""),
)
_REMOTE = pattern(
    r"[A-Za-z][\w+.-]+:(?!\d+$)|//|www\.|[\w.-]+\.(?:com|org|net|io|dev|ai|gov|edu)(?:/|$)|\S+@\S+\."
)
_POSITION = pattern(r"\?.*|:\d+(?:[-:]\d+)?$")


class LocalLink(NamedTuple):
    document: Document
    link: Link
    written: str
    """The path, without a query or a line number. Empty for a link within the document."""
    target: Target
    location: Location

    def passage(self) -> Passage:
        return Passage(self.document, self.link.block, self.link.start, self.link.target_end + 1)


@once_per_folder
def local_links(folder: Folder) -> list[LocalLink]:
    found = []
    for document in folder.documents:
        may_have_any = any(sign.search(document.text) for sign in _MAYBE_LOCAL)
        for link in document.links if may_have_any else ():
            if _REMOTE.match(link.target[:300]) or len(link.target) > 1000:
                continue
            written = _POSITION.sub("", link.target)
            if written:
                target = resolve(folder, document, written, as_link=True)
            else:
                target = Target("found", folder.relative(document.path))
            at = document.locate(link.block, link.target_start, link.target_end - link.target_start)
            found.append(LocalLink(document, link, written, target, at))
    return found
