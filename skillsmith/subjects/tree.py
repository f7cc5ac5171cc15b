"""All the files under a folder that a run searched, for the rules that compare files."""

import os
from bisect import bisect_left
from collections.abc import Collection, Iterable
from functools import cached_property

from skillsmith.subjects.file_roles import is_test_material
from skillsmith.subjects.folder import Folder
from skillsmith.subjects.repository import Listing
from skillsmith.subjects.selection import in_test_folder
from skillsmith.workspace.discovery import Discovery, FileInfo
from skillsmith.workspace.files import Workspace, is_within
from skillsmith.workspace.settings import Settings


class Tree(Folder):
    """`files` holds the skills' files and all others, but no fixtures and nothing that git ignores.

    A run may cover only part of a repository, so a name that is not in `files` may still exist.
    """

    def __init__(
        self,
        workspace: Workspace,
        root: str,
        files: dict[str, FileInfo],
        skills: Iterable[Listing],
        settings: Settings,
    ) -> None:
        super().__init__(root, files, workspace)
        self.skills = [skill for skill in skills if is_within(skill.root, root)]
        self.settings = settings

    def named(self, *file_names: str) -> list[str]:
        """The files with one of these names, in any folder."""
        return sorted(name for one in file_names for name in self._by_name.get(one, ()))

    @cached_property
    def _by_name(self) -> dict[str, list[str]]:
        found: dict[str, list[str]] = {}
        for name in self.own:
            found.setdefault(name.rpartition("/")[2], []).append(name)
        return found


def files_below(tree: Tree, prefix: str) -> list[str]:
    """`prefix` is empty, or a folder with a final slash."""
    return tree.own[bisect_left(tree.own, prefix) : bisect_left(tree.own, f"{prefix}\U0010ffff")]


def files_under(
    workspace: Workspace, root: str, found: Discovery, named: Collection[str]
) -> dict[str, FileInfo]:
    """`named` are the real paths of the run."""
    prefix, files = os.path.join(root, ""), {}
    is_fixture: dict[str, bool] = {}
    for path, info in found.loose.items():
        if path.startswith(prefix):
            folder = path.rpartition(os.sep)[0]
            if folder not in is_fixture:
                is_fixture[folder] = in_test_folder(workspace, path, named)
            if not is_fixture[folder]:
                files[path[len(prefix) :].replace(os.sep, "/")] = info
    for skill in found.skills.values():
        if is_within(skill.root, root):
            start = os.path.join(skill.root, "")[len(prefix) :].replace(os.sep, "/")
            own = skill.files.items()
            files |= {start + name: info for name, info in own if not is_test_material(name)}
    return files
