"""Documents outside any skill, with the program that they describe."""

import posixpath
import re
from functools import cached_property
from pathlib import Path

from skillsmith.core.patterns import pattern
from skillsmith.parsing.markdown.document import Document
from skillsmith.subjects.folder import Folder
from skillsmith.workspace.discovery import FileInfo
from skillsmith.workspace.files import Workspace

_OWN_NAME = pattern(
    r"""\bprog(?:_name)?\s*=\s*["']([\w.-]+)|\.(?:name|scriptName)\(["']([\w.-]+)["']\)"""
    r"|(?i:\busage:)\s+(?:\S*/)?([\w.-]+)"
)
_RUNNERS = ("python", "python3", "node", "npx", "bash", "sh", "uv", "bun", "deno", "help")


class DocumentSet(Folder):
    def __init__(
        self, workspace: Workspace, root: str, names: list[str], program: str, command: str | None
    ) -> None:
        super().__init__(root, dict.fromkeys(names, FileInfo(0, False)), workspace)
        self.program = program
        self.command = command
        """The name by which the documents run the program, if the user gave it."""

    @cached_property
    def documents(self) -> list[Document]:
        return [document for document in map(self.document, self.own) if document]

    @property
    def programs(self) -> list[str]:
        return [self.program]

    def command_names(self, script: str) -> list[str]:
        base = posixpath.basename(script)
        return [self.command.split()[0], base] if self.command else [base, *self._likely_commands]

    def display_name(self, script: str) -> str:
        is_package = posixpath.basename(script).startswith("_") and "/" in script
        return self.command or (posixpath.dirname(script) if is_package else script)

    @cached_property
    def _likely_commands(self) -> list[str]:
        """Names for the program, from its file, its own words and its package's metadata."""
        path = Path(self.path(self.program))
        text = self.text(self.program) or ""
        names = [re.sub(r"[-_.](?:help|usage|tools)$", "", path.name.removesuffix(path.suffix))]
        names += [found[found.lastindex or 0] for found in _OWN_NAME.finditer(text)]
        for folder in path.parents[:4]:
            names += [folder.name] if self.workspace.exists(str(folder / "__init__.py")) else []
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
