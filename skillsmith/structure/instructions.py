"""The documents that say how things are, as against plans and logs left in a skill's folder."""

import posixpath
import re

from skillsmith.parsing.markdown.document import Document
from skillsmith.structure.reach import reach
from skillsmith.subjects.file_roles import is_record
from skillsmith.subjects.folder import Folder, once_per_folder

_NOTES = frozenset(
    f"{word}.md" for word in "tasks todo todos plan roadmap backlog review log".split()
)


@once_per_folder
def instructions(folder: Folder) -> list[Document]:
    return [document for document in folder.documents if not _is_a_note(folder, document)]


def _is_a_note(folder: Folder, document: Document) -> bool:
    """A reference may have such a name too, but then the router names it."""
    name = folder.relative(document.path)
    base = posixpath.basename(name)
    last_word = ".".join(re.split(r"[-_.]", base.lower())[-2:])
    if not folder.entry or not (last_word in _NOTES or _is_a_design_paper(folder, name)):
        return False
    is_kept_as_a_reference = name.startswith("reference") and name in reach(folder)
    return not is_kept_as_a_reference and base not in (folder.text(folder.entry) or "")


def _is_a_design_paper(folder: Folder, name: str) -> bool:
    """In a repository that is one skill, docs/ also holds the plans for it."""
    return name.startswith("docs/") and is_record(name) and folder.is_repository_root
