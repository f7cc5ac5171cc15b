"""Documents outside any skill, with the program that they describe."""

from __future__ import annotations

import re
from functools import cached_property
from pathlib import Path
from typing import TYPE_CHECKING

from skillsmith.core.patterns import pattern
from skillsmith.parsing.markdown.document import Document
from skillsmith.subjects.folder import Folder
from skillsmith.workspace.discovery import FileInfo

if TYPE_CHECKING:
    from skillsmith.interfaces.model import Interface

_OWN_NAME = pattern(
    r"""\bprog(?:_name)?\s*=\s*["']([\w.-]+)|\.(?:name|scriptName)\(["']([\w.-]+)["']\)"""
    r"|(?i:\busage:)\s+(?:\S*/)?([\w.-]+)"
)
_RUNNERS = ("python", "python3", "node", "npx", "bash", "sh", "uv", "bun", "deno", "help")


class DocumentSet(Folder):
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
    def interface(self) -> Interface | None:
        from skillsmith.interfaces.read import read_interface

        return read_interface(self.program, self)

    @cached_property
    def likely_commands(self) -> list[str]:
        """Names for the program, from its file, its own words and its package's metadata."""
        path = Path(self.path(self.program))
        text = self.text(self.program) or ""
        names = [re.sub(r"[-_.](?:help|usage|tools)$", "", path.name.removesuffix(path.suffix))]
        names += [found[found.lastindex or 0] for found in _OWN_NAME.finditer(text)]
        for folder in path.parents[:4]:
            names += [folder.name] if (folder / "__init__.py").exists() else []
            names += self._entry_points(folder, path)
        spellings = (spelling for name in names for spelling in (name, name.replace("_", "-")))
        return [
            name
            for name in dict.fromkeys(spellings)
            if re.fullmatch(r"\w[\w.-]*", name) and name not in _RUNNERS
        ]

    def _entry_points(self, folder: Path, program: Path) -> list[str]:
        own = program.parent.name if program.stem.startswith("__") else program.stem
        pyproject = self.text(self.relative(str(folder / "pyproject.toml"))) or ""
        names = re.findall(
            rf"""(?m)^"?([\w.-]+)"? *= *["'](?:[\w.]+\.)?{re.escape(own)}:""", pyproject
        )
        package = self.text(self.relative(str(folder / "package.json"))) or ""
        pointing = re.findall(
            rf'"([\w.-]+)"\s*:\s*"(?:[^"\s]*/)?{re.escape(own)}\.[cm]?[jt]s"', package
        )
        if "bin" in pointing:
            names += re.findall(r'"name"\s*:\s*"(?:@[^"/]*/)?([^"]*)"', package)[:1]
        return names + [name for name in pointing if name not in ("bin", "main", "module", "types")]
