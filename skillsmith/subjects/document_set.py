"""Documents outside any skill, with the program that they describe."""

import posixpath
import re
from collections.abc import Sequence
from dataclasses import replace
from functools import cached_property
from pathlib import Path

from skillsmith.core.patterns import pattern
from skillsmith.interfaces.model import Gap, Interface
from skillsmith.parsing.markdown.document import Document
from skillsmith.parsing.restructured_text import SUFFIX, RestructuredText
from skillsmith.subjects.folder import Folder
from skillsmith.subjects.outside_programs import with_hidden
from skillsmith.workspace.discovery import FileInfo
from skillsmith.workspace.files import Workspace
from skillsmith.workspace.program_settings import OutsideProgram

_OWN_NAME = pattern(
    r"""\bprog(?:_name)?\s*=\s*["']([\w.-]+)|\.(?:name|scriptName)\(["']([\w.-]+)["']\)"""
    r"|(?i:\busage:)\s+(?:\S*/)?([\w.-]+)"
)
_CAPTURED_NAME = pattern(r'"program":\s*"(\w[\w. -]*)"')
_RUNNERS = ("python", "python3", "node", "npx", "bash", "sh", "bun", "deno", "help")


def _opened(found: Interface | None) -> Interface | None:
    """A program with documents of its own that seems to read no arguments lets a package do so."""
    if not found or not (root := found.root) or found.reads_arguments or root.declared:
        return found
    gap = Gap("shows no parser, and imports packages that may read the arguments", root.place)
    return replace(found, root=root.opened(), reads_arguments=True, gap=gap)


class DocumentSet(Folder):
    def __init__(
        self,
        workspace: Workspace,
        root: str,
        names: list[str],
        program: str,
        command: str | None,
        entries: Sequence[OutsideProgram] = (),
    ) -> None:
        """`entries` are what the settings say about the same program."""
        super().__init__(root, dict.fromkeys(names, FileInfo(0, False)), workspace)
        self.program = program
        self._entries = entries
        self.command = command or next((entry.command for entry in entries), None)
        """The name by which the documents run the program, if the user gave it."""

    def document(self, name: str) -> Document | None:
        if not name.lower().endswith(SUFFIX) or (text := self.text(name)) is None:
            return super().document(name)
        return self.remember(("document", name), lambda: RestructuredText(self.path(name), text))

    def interface(self, script: str) -> Interface | None:
        found = super().interface(script)
        return self.remember(("hidden", script), lambda: with_hidden(_opened(found), self._entries))

    def commands_for(self, script: str) -> list[str]:
        base = posixpath.basename(script)
        return [self.command, base] if self.command else [base, *self._likely_commands]

    @cached_property
    def documents(self) -> list[Document]:
        return [document for document in map(self.document, self.own) if document]

    @property
    def programs(self) -> list[str]:
        return [self.program]

    def command_names(self, script: str) -> list[str]:
        return [command.split()[0] for command in self.commands_for(script) if command.strip()]

    def display_name(self, script: str) -> str:
        is_package = posixpath.basename(script).startswith("_") and "/" in script
        return (
            self.command
            or self._captured_name
            or (posixpath.dirname(script) if is_package else script)
        )

    @cached_property
    def _captured_name(self) -> str:
        text = self.text(self.program) or ""
        found = _CAPTURED_NAME.search(text) if '"skillsmith-capture"' in text else None
        return found[1] if found else ""

    @cached_property
    def _likely_commands(self) -> list[str]:
        """Names for the program, from its file, its own words and its package's metadata."""
        path = Path(self.path(self.program))
        text = self.text(self.program) or ""
        names = [re.sub(r"[-_.](?:help|usage|tools)$", "", path.name.removesuffix(path.suffix))]
        own = (found[found.lastindex or 0] for found in _OWN_NAME.finditer(text))
        # A usage line may start with the program's runner, as in `uv run tool.py`.
        names += [name for name in own if name != "uv"]
        for folder in path.parents[:4]:
            names += [folder.name] if self.workspace.exists(str(folder / "__init__.py")) else []
            names += self._entry_points(folder, path)
        spellings = (spelling for name in names for spelling in (name, name.replace("_", "-")))
        likely = (
            one for one in spellings if re.fullmatch(r"\w[\w.-]*", one) and one not in _RUNNERS
        )
        return list(dict.fromkeys(filter(None, (self._captured_name, *likely))))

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
