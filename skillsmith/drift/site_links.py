"""Links that start at the root of a website, and so lead nowhere from a skill."""

import os
from collections.abc import Iterator

from skillsmith.core.finding import Hit
from skillsmith.drift import wording
from skillsmith.drift.link_evidence import not_kept_current
from skillsmith.drift.links import LocalLink, local_links
from skillsmith.structure.paths import is_placeholder, split_prefix
from skillsmith.structure.samples.fences import fence_flaws
from skillsmith.subjects.folder import Folder

# More than these come from an export, which nobody mends by hand.
_MOST_LINKS, _MOST_DOCUMENTS = 20, 5
_REACH = 10_000


def site_link_hits(folder: Folder) -> Iterator[Hit]:
    by_document: dict[str, list[LocalLink]] = {}
    for local in local_links(folder):
        has_enough = len(by_document.get(local.document.path, ())) > _MOST_LINKS
        if not has_enough and local.written.startswith("/") and _promises_a_page(folder, local):
            by_document.setdefault(local.document.path, []).append(local)
    for path, links in by_document.items():
        document = links[0].document
        is_exported = len(links) > _MOST_LINKS or len(by_document) > _MOST_DOCUMENTS
        # A project's own documents may be the pages of its website.
        is_advice = not folder.entry or bool(not_kept_current(folder, document))
        is_advice = is_advice or (is_exported and document is not folder.router)
        # After a fence that closes early, a sample's links look like the document's.
        end = min((flaw.start for flaw in fence_flaws(document)), default=len(document.text))
        for local in links[:_MOST_LINKS]:
            if document.offset_of(local.location) < end:
                found = (
                    f"the link {local.written} starts at the root of a site that it does not name"
                )
                message = f"{found}; write the whole URL, or a path from this file"
                yield Hit(local.location, message, "info" if is_advice else None, cause=path)


def _promises_a_page(folder: Folder, local: LocalLink) -> bool:
    path = local.written.strip("/")
    # One word is a stand-in or a slash command. GitHub starts such a link at the repository's root.
    if "/" not in path or is_placeholder(path) or split_prefix(folder, path)[1]:
        return False
    if path.startswith(".") or "." in path.rpartition("/")[2]:
        return False  # a file of some repository, where GitHub follows such a link
    if path.startswith(("Users/", "home/")):
        return False  # a home folder, which another rule reports
    roots = (folder.root, *folder.shipping.roots)
    if any(folder.workspace.exists(os.path.normpath(os.path.join(at, path))) for at in roots):
        return False
    if folder.is_sample(folder.relative(local.document.path)):
        return False
    passage, text, start = local.passage(), local.link.block.text, local.link.start
    is_quoted = text.count('"', max(start - _REACH, 0), start) % 2 and text[start] != "<"
    is_shown = wording.marked_wrong(passage) or any(wording.contrary(passage, "example", "output"))
    return not (is_quoted or is_shown)
