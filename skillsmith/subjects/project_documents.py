"""Documents of a repository that belong to no skill, such as AGENTS.md."""

import os
from collections.abc import Iterable, Iterator
from itertools import islice

from skillsmith.parsing.markdown.document import Document
from skillsmith.subjects.folder import SCRIPTS, Folder
from skillsmith.subjects.shipping import Shipping
from skillsmith.workspace.discovery import FileInfo
from skillsmith.workspace.files import Workspace

_MOST_FOLDERS = 5000


class ProjectDocuments(Folder):
    def __init__(self, workspace: Workspace, root: str, paths: Iterable[str]) -> None:
        """`root` is the repository's."""
        super().__init__(root, {}, workspace)
        self.files = {self.relative(path): FileInfo(0, False) for path in paths}
        self.shipping = Shipping("project", root, (root,))
        # `own` is read first, so that no finding falls on these scripts.
        self.scripts = self._scripts_run()
        self.files |= dict.fromkeys(self.scripts, FileInfo(0, False))

    def _scripts_run(self) -> list[str]:
        """A plugin's agents and commands run its scripts, and those of its skills."""
        found = []
        scripts: dict[str, list[str]] = {}
        for document in self.documents:
            plugin, holder = os.path.split(os.path.dirname(document.path))
            if holder in ("agents", "commands"):
                if plugin not in scripts:
                    scripts[plugin] = list(self._scripts_of(plugin))
                found += [one for one in scripts[plugin] if os.path.basename(one) in document.text]
        return list(dict.fromkeys(map(self.relative, found)))

    def _scripts_of(self, plugin: str) -> Iterator[str]:
        pending = [plugin] if self.workspace.exists(os.path.join(plugin, ".claude-plugin")) else []
        for folder in islice(pending, _MOST_FOLDERS):
            inner = self.workspace.subfolders(folder)
            for name in (self.workspace.names(folder) or {}).values():
                if name in inner and name[0] != "." and name != "node_modules":
                    pending.append(os.path.join(folder, name))
                elif name.endswith(SCRIPTS):
                    yield os.path.join(folder, name)

    def is_note(self, name: str) -> bool:
        return False

    def link_roots(self, document: Document) -> list[str]:
        """Agents work in the repository's root, so a link may start there too."""
        return list(dict.fromkeys((*super().link_roots(document), self.root)))
