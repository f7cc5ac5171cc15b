"""Every look that a check takes at the disk, remembered so that its result can be cached."""

import os
import unicodedata
from typing import NamedTuple

from skillsmith.workspace.textfile import Unreadable, read_bytes


class Found(NamedTuple):
    path: str
    """As the disk spells it."""
    exact: bool
    """False when only a path in another letter case exists."""


def nfc(text: str) -> str:
    return text if text.isascii() else unicodedata.normalize("NFC", text)


class Disk:
    def __init__(self) -> None:
        self._contents: dict[str, bytes | Unreadable] = {}
        self._listings: dict[str, dict[str, str] | None] = {}
        self._present: dict[str, bool] = {}

    def read(self, path: str) -> bytes | Unreadable:
        if path not in self._contents:
            try:
                self._contents[path] = read_bytes(path)
            except Unreadable as error:
                self._contents[path] = error
        return self._contents[path]

    def names(self, folder: str) -> dict[str, str] | None:
        """A folder's entries by their NFC names; None if it is no folder."""
        if folder not in self._listings:
            try:
                self._listings[folder] = {nfc(name): name for name in sorted(os.listdir(folder))}
            except (OSError, ValueError):
                self._listings[folder] = None
        return self._listings[folder]

    def exists(self, path: str) -> bool:
        if path not in self._present:
            self._present[path] = os.path.exists(path)
        return self._present[path]

    def find(self, folder: str, relative: str) -> Found | None:
        """Follow a path name by name, so that letter case counts on every file system."""
        exact = True
        for part in nfc(relative).split("/"):
            if part in ("", ".", ".."):
                folder = os.path.dirname(folder) if part == ".." else folder
                continue
            names = self.names(folder) or {}
            if part not in names:
                folded, exact = part.casefold(), False
                part = next((name for name in names if name.casefold() == folded), "")
                if not part:
                    return None
            folder = os.path.join(folder, names[part])
        return Found(folder, exact)

    def looks(self) -> list[tuple[str, str]]:
        """The kind and the path of every look so far."""
        taken = (("read", self._contents), ("list", self._listings), ("exists", self._present))
        return [(kind, path) for kind, paths in taken for path in paths]

    def seen(self, kind: str, path: str) -> bytes:
        """What such a look shows."""
        look = {"read": self.read, "list": self.names, "exists": self.exists}[kind](path)
        return look if isinstance(look, bytes) else ascii(look).encode()
