"""The one way in which checks read files. It records each access, so results can be cached."""

import os
import re
import unicodedata
from collections.abc import Iterator
from pathlib import Path
from typing import Literal, NamedTuple

from skillsmith.workspace.ignore import Gitignore, lies_in_ignored, parse_gitignore
from skillsmith.workspace.members import Members, declared, search
from skillsmith.workspace.textfile import Unreadable, decode, read_bytes

Access = tuple[str, str]
"""The name of a method of the workspace, such as `read`, and the path that it was given."""
ExecBit = Literal["set", "unset", "unset in git", "unknown"]


class Found(NamedTuple):
    path: str
    """As the disk spells it."""
    exact: bool
    """False when only a path in another letter case exists."""


def nfc(text: str) -> str:
    return text if text.isascii() else unicodedata.normalize("NFC", text)


def is_within(path: str, folder: str) -> bool:
    """For absolute, normalised paths. A folder is within itself."""
    return path == folder or path.startswith(folder.rstrip(os.sep) + os.sep)


class Workspace:
    """Takes absolute paths. A run has one workspace, and each skill gets a `view` of it."""

    def __init__(self) -> None:
        self.accesses: dict[Access, None] = {}
        self._contents: dict[str, bytes | Unreadable] = {}
        self._ignore_files: dict[str, list[Gitignore]] = {}
        self._listings: dict[str, dict[str, str] | None] = {}
        self._folded: dict[str, dict[str, str]] = {}
        self._present: dict[str, bool] = {}
        self._subfolders: dict[str, frozenset[str]] = {}
        self._members: dict[Access, Members] = {}
        self._digests: dict[Access, bytes] = {}

    def view(self) -> "Workspace":
        """Shares the folder listings, but has its own record and its own file contents."""
        view = Workspace()
        view._listings, view._folded, view._present = self._listings, self._folded, self._present
        view._subfolders, view._members = self._subfolders, self._members
        view._digests = self._digests
        return view

    def read(self, path: str) -> bytes | Unreadable:
        if path not in self._contents:
            self.accesses["read", path] = None
            try:
                self._contents[path] = read_bytes(path)
            except Unreadable as error:
                self._contents[path] = error
        return self._contents[path]

    def text(self, path: str) -> str:
        """Empty if the file cannot be read."""
        data = self.read(path)
        return decode(data).text if isinstance(data, bytes) else ""

    def names(self, folder: str) -> dict[str, str] | None:
        """A folder's entries by their NFC names; None if it is no folder."""
        self.accesses["names", folder] = None
        if folder not in self._listings:
            try:
                self._listings[folder] = {nfc(name): name for name in sorted(os.listdir(folder))}
            except (OSError, ValueError):
                self._listings[folder] = None
        return self._listings[folder]

    def exists(self, path: str) -> bool:
        self.accesses["exists", path] = None
        if path not in self._present:
            self._present[path] = os.path.exists(path)
        return self._present[path]

    def subfolders(self, folder: str) -> frozenset[str]:
        """Without symlinks. A change among them shows in `names`, which is recorded."""
        self.accesses["names", folder] = None
        if folder not in self._subfolders:
            try:
                with os.scandir(folder) as entries:
                    inner = [one.name for one in entries if one.is_dir(follow_symlinks=False)]
            except (OSError, ValueError):
                inner = []
            self._subfolders[folder] = frozenset(inner)
        return self._subfolders[folder]

    def members(self, root: str) -> Members:
        """Searched once for all skills, and recorded as one access, or cost would be quadratic."""
        self.accesses[access := ("members", root)] = None
        if access not in self._members:
            self._members[access] = search(root, self.view().names)
        return self._members[access]

    def declared_members(self, root: str) -> Members:
        self.accesses[access := ("declared_members", root)] = None
        if access not in self._members:
            view = self.view()
            self._members[access] = declared(view.members(root).listed, view.text)
        return self._members[access]

    def exec_bit(self, path: str) -> ExecBit:
        """Where the disk has no modes, as on Windows, git's index has the file's."""
        self.accesses["exec_bit", path] = None
        *_, top = self.upwards(os.path.dirname(path))
        settings = self.text(os.path.join(top, ".git", "config"))
        if os.name != "nt" and not re.search(r"(?i)filemode *= *false", settings):
            return "set" if os.access(path, os.F_OK) and os.stat(path).st_mode & 0o111 else "unset"
        from skillsmith.workspace.checkout import read_checkout

        checkout = read_checkout(Path(path).parent)
        if Path(path) not in checkout.tracked:
            return "unknown"
        return "set" if Path(path) in checkout.executable else "unset in git"

    def has_lf_in_git(self, path: str) -> bool:
        """Whether git, on checking the file out, gave it line endings that it does not store."""
        from skillsmith.workspace.checkout import was_converted

        self.accesses["has_lf_in_git", path] = None
        return was_converted(Path(path))

    def real_path(self, path: str) -> str:
        """Not recorded, so only for what is worked out anew in every run."""
        return os.path.realpath(path)

    def find(self, folder: str, relative: str) -> Found | None:
        """Follow a path name by name, so that letter case counts on every file system."""
        exact = True
        for part in nfc(relative).split("/"):
            if part in ("", ".", ".."):
                folder = os.path.dirname(folder) if part == ".." else folder
                continue
            names = self.names(folder) or {}
            if (name := names.get(part)) is None:
                if folder not in self._folded:
                    self._folded[folder] = {key.casefold(): names[key] for key in reversed(names)}
                name, exact = self._folded[folder].get(part.casefold()), False
                if name is None:
                    return None
            folder = folder.rstrip(os.sep) + os.sep + name
        return Found(folder, exact)

    def upwards(self, folder: str) -> Iterator[str]:
        """The folder and those above it, as far as its repository's root."""
        yield folder
        while not self.exists(os.path.join(folder, ".git")) and folder != os.path.dirname(folder):
            yield (folder := os.path.dirname(folder))

    def is_git_ignored(self, path: str, is_folder: bool = False) -> bool:
        """The file need not exist."""
        if (start := os.path.dirname(path)) not in self._ignore_files:
            files = ((at, self.read(os.path.join(at, ".gitignore"))) for at in self.upwards(start))
            layers = [parse_gitignore(at, data) for at, data in files if isinstance(data, bytes)]
            self._ignore_files[start] = layers
        return lies_in_ignored(self._ignore_files[start], path, is_folder)

    def result_of(self, access: Access) -> bytes:
        """What an access gives now, in a form that can be hashed."""
        kind, path = access
        result = getattr(self, kind)(path)
        if isinstance(result, dict | Members):  # it is long, and many skills depend on it
            if access not in self._digests:
                from hashlib import sha256

                self._digests[access] = sha256(ascii(result).encode()).digest()
            return self._digests[access]
        return result if isinstance(result, bytes) else ascii(result).encode()
