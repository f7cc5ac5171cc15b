"""Documents of a repository that belong to no skill, such as AGENTS.md."""

from collections.abc import Iterable

from skillsmith.parsing.markdown.document import Document
from skillsmith.subjects.folder import Folder
from skillsmith.subjects.shipping import Shipping
from skillsmith.workspace.discovery import FileInfo
from skillsmith.workspace.files import Workspace


class ProjectDocuments(Folder):
    def __init__(self, workspace: Workspace, root: str, paths: Iterable[str]) -> None:
        """`root` is the repository's."""
        super().__init__(root, {}, workspace)
        self.files = {self.relative(path): FileInfo(0, False) for path in paths}
        self.shipping = Shipping("project", root, (root,))

    def is_note(self, name: str) -> bool:
        return False

    def link_roots(self, document: Document) -> list[str]:
        """Agents work in the repository's root, so a link may start there too."""
        return list(dict.fromkeys((*super().link_roots(document), self.root)))
