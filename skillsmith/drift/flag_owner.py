"""Which of a folder's scripts, and which other programs, the parts of a document speak of."""

import re
from collections.abc import Iterator

from skillsmith.drift.usage import interface_of
from skillsmith.parsing.markdown.document import Document
from skillsmith.parsing.markdown.model import Block
from skillsmith.structure.commands import (
    SHELL_LANGUAGES,
    command_lines,
    invocations,
    names_of,
    programs,
)
from skillsmith.subjects.document_set import DocumentSet
from skillsmith.subjects.folder import Folder

NOBODY = ""
_SETUP_COMMANDS = (
    "cd",
    "export",
    "echo",
    "cat",
    "ls",
    "mkdir",
    "set",
    "pip",
    "pip3",
    "chmod",
    "which",
    "install",
)
_NEARBY_BLOCKS = 2


class Speakers:
    """Where one script is asked for, the answer is its name, NOBODY, or None for several."""

    def __init__(self, folder: Folder, document: Document) -> None:
        self.folder = folder
        self.document = document
        callers = {name: script for script in programs(folder) for name in names_of(folder, script)}
        self.callers = {name: script for name, script in callers.items() if name in document.text}
        self._ours = {
            item.line.key: item.script
            for item in invocations(folder)
            if item.line.document is document
        }
        self._run_in: dict[int, set[str]] = {}
        for (line, _), script in self._ours.items():
            self._run_in.setdefault(line, set()).add(script)
        self._blocks: dict[int, str | None] = {}
        self._sections: dict[int, str | None] = {}

    def of_block(self, block: Block) -> str | None:
        if block.line not in self._blocks:
            named = {script for name, script in self.callers.items() if _names(block.text, name)}
            named |= self._run_in.get(block.line, set())
            several = len(named) > 1 or any(self.other_commands(block))
            self._blocks[block.line] = None if several else next(iter(named), NOBODY)
        return self._blocks[block.line]

    def just_above(self, index: int) -> str | None:
        """The script of the example that a paragraph directly follows."""
        for block in reversed(self.document.blocks[max(index - _NEARBY_BLOCKS, 0) : index]):
            if block.kind == "heading" or block.depth > self.document.blocks[index].depth:
                break
            if block.kind == "code":
                return self.of_block(block)
        return NOBODY

    def of_section(self, index: int, *, widen: bool) -> str | None:
        """With `widen`, a section that names nobody takes after the one around it."""
        blocks, level = self.document.blocks, 7
        for first in range(index, -2, -1):
            if first >= 0 and (blocks[first].kind != "heading" or blocks[first].level >= level):
                continue
            level = blocks[first].level if first >= 0 else 0
            if first not in self._sections:
                self._sections[first] = self._sole(first, level)
            if self._sections[first] != NOBODY or not widen:
                return self._sections[first]
        return self.folder.program if isinstance(self.folder, DocumentSet) else NOBODY

    def _sole(self, first: int, level: int) -> str | None:
        found = set()
        for number, block in enumerate(self.document.blocks[max(first, 0) :]):
            if number and block.kind == "heading" and block.level <= level:
                break
            found.add(self.of_block(block))
        found.discard(NOBODY)
        return next(iter(found), NOBODY) if len(found) <= 1 else None

    def other_commands(self, block: Block) -> Iterator[list[str]]:
        """The words of each command in a block that runs some other program."""
        if block.kind == "code" and block.info not in SHELL_LANGUAGES:
            return
        for line in command_lines(self.folder, self.document, block):
            name, *rest = (word.text for word in (line.program.word, *line.program.arguments))
            if (
                line.key in self._ours
                or name in _SETUP_COMMANDS
                or not (rest or line.program.runner)
            ):
                continue
            is_shell = block.kind != "code" or block.info not in ("", "text", "indented")
            has_flags = any(word.startswith("-") for word in rest)
            if (
                re.fullmatch(r"[a-z./$][\w./${}-]*", name)
                and (is_shell or has_flags)
                and not self._is_subcommand(name)
            ):
                yield [name, *rest]

    def _is_subcommand(self, word: str) -> bool:
        """Prose about a program with subcommands says `build --check` for short."""
        interfaces = (interface_of(self.folder, script) for script in set(self.callers.values()))
        return any(
            sub.name == word for s in interfaces if s and s.root for sub in s.root.subcommands
        )


def _names(text: str, name: str) -> bool:
    return name in text and bool(
        re.search(rf"(?<![A-Za-z0-9_-]){re.escape(name)}(?![A-Za-z0-9_-])", text)
    )
