"""The files of the repository around a project's own documents."""

import os
from collections import deque

from skillsmith.parsing.markdown.document import Document
from skillsmith.subjects.folder import Folder, once_per_folder
from skillsmith.workspace.discovery import NEVER_SEARCHED

_MOST_FOLDERS = 20_000


def starting_folders(folder: Folder, document: Document) -> list[str]:
    """Where a path in the document may start, nearest first."""
    above = folder.workspace.upwards(os.path.dirname(document.path))
    return [at for at in above if len(at) >= len(folder.shipping.boundary)]


@once_per_folder
def project_files(folder: Folder) -> dict[str, list[str]] | None:
    """The absolute paths of its files and folders, by their last name. None if there are too many.

    This lists the whole repository, so ask only about a claim that is about to be reported.
    """
    found: dict[str, list[str]] = {}
    waiting, workspace = deque([folder.shipping.boundary]), folder.workspace
    for _ in range(_MOST_FOLDERS):
        if not waiting:
            return found
        parent = waiting.popleft()
        inner = workspace.subfolders(parent)
        for name, spelling in (workspace.names(parent) or {}).items():
            path = os.path.join(parent, spelling)
            found.setdefault(name, []).append(path)
            is_searched = spelling in inner and name not in NEVER_SEARCHED
            if is_searched and not workspace.is_git_ignored(path, is_folder=True):
                waiting.append(path)
    return None
