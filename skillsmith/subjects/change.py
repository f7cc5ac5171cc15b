"""A repository before and after a change, for the rules of `lint --since`."""

import posixpath
from collections.abc import Iterable
from functools import cached_property

from skillsmith.subjects.file_roles import is_test_material
from skillsmith.subjects.folder import Folder
from skillsmith.workspace.discovery import ENTRY, NEVER_SEARCHED, FileInfo
from skillsmith.workspace.files import Workspace, is_within
from skillsmith.workspace.snapshot import Snapshot


class Changeset:
    """Names are relative to the repository, and leave out tests and other people's packages."""

    def __init__(self, workspace: Workspace, past: Snapshot, places: Iterable[str]) -> None:
        """`places` are the files and folders that the run covers."""
        self.ref = past.ref
        self.past = past
        self.before = Folder(past.past_root, _files(past.blobs), workspace)
        self.after = Folder(past.root, _files(past.present), workspace)
        self._places = tuple(places)

    def covers(self, name: str) -> bool:
        path = self.after.path(name)
        return any(is_within(path, place) for place in self._places)

    @cached_property
    def edited(self) -> list[str]:
        """By their earlier names."""
        return sorted(self.past.edited & self.before.files.keys())

    @cached_property
    def gone(self) -> list[str]:
        """The files that were deleted or moved away."""
        return sorted(self.before.files.keys() - self.past.present)

    def skill_of(self, name: str) -> str | None:
        """The folder of the nearest skill around a file, before or after. Empty for the root."""
        while name:
            name = posixpath.dirname(name)
            entry = posixpath.join(name, ENTRY)
            if entry in self.after.files or entry in self.before.files:
                return name
        return None


def _files(names: Iterable[str]) -> dict[str, FileInfo]:
    own = (name for name in names if NEVER_SEARCHED.isdisjoint(name.split("/")))
    return dict.fromkeys((n for n in own if not is_test_material(n)), FileInfo(0, False))
