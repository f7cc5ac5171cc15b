"""Documents outside any skill, with the program that they describe."""

from __future__ import annotations

from functools import cached_property
from typing import TYPE_CHECKING

from skillsmith.markdown.document import Document
from skillsmith.skill.discovery import FileInfo
from skillsmith.skill.folder import Folder

if TYPE_CHECKING:
    from skillsmith.surfaces.model import Surface


class Manual(Folder):
    def __init__(
        self, root: str, files: dict[str, FileInfo], program: str, command: str | None
    ) -> None:
        super().__init__(root, files)
        self.program = program
        self.command = command
        """The name by which the documents run the program, if the user gave it."""

    @cached_property
    def documents(self) -> list[Document]:
        return [document for document in map(self.document, self.own) if document]

    @cached_property
    def surface(self) -> Surface | None:
        from skillsmith.surfaces.read import read_surface

        return read_surface(self.program, self)
