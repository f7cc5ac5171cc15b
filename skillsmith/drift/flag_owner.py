"""Which of a folder's scripts, and which other programs, each part of a document is about."""

import re
from bisect import bisect_right
from collections.abc import Iterator
from functools import cached_property

from skillsmith.core.patterns import pattern
from skillsmith.drift import vocabulary
from skillsmith.drift.usage import commands_of
from skillsmith.parsing.command_lines.runners import is_runner
from skillsmith.parsing.markdown.document import Document
from skillsmith.parsing.markdown.model import Block
from skillsmith.structure.commands import SHELL_LANGUAGES, command_lines, invocations
from skillsmith.subjects.folder import Folder

NOBODY = ""
_SETUP_COMMANDS = "cd export echo cat ls mkdir set pip pip3 chmod which install".split()
_NEARBY_BLOCKS = 2
_SPAN_BEFORE = pattern(r"`([a-z][\w.-]*)`([^`.;]{0,40})`$")
_SCRIPT_IN_SPAN = pattern(r"[`/]([\w-]+\.(?:py|sh|mjs|js|ts))`[:,]")
# Lower case only, since Node.js and Next.js are no scripts.
_SCRIPT_FILE = pattern(r"(?<![\w-])[a-z][\w-]*\.(?:py|sh|mjs|js|ts)\b")


class FlagOwners:
    """Where one script is asked for, the answer is its name, NOBODY, or None for several."""

    def __init__(self, folder: Folder, document: Document) -> None:
        self.folder = folder
        self.document = document
        names = ((name, one) for one in folder.programs for name in folder.command_names(one))
        # In a skill, an outside program such as uv mostly stands before one of the scripts.
        names = (pair for pair in names if folder.program or not is_runner(pair[0]))
        self.callers = {name: script for name, script in names if name in document.text}
        here = [item for item in invocations(folder) if item.line.document is document]
        self._ours = {item.line.key: item.script for item in here}
        self._run_in: dict[int, set[str]] = {}
        for line, script, _ in here:
            if folder.program or not line.program.wraps:
                self._run_in.setdefault(line.block.line, set()).add(script)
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
        """With `widen`, a section that names no script takes that of the section around it."""
        for first in self._sections_around(index):
            if first not in self._sections:
                self._sections[first] = self._only_script(first)
            if self._sections[first] != NOBODY or not widen:
                return self._sections[first]
        return self.folder.program

    @cached_property
    def _outline(self) -> list[tuple[int, ...]]:
        """For each heading, its block's index and those of the headings around it, down to -1."""
        blocks = self.document.blocks
        chains: list[tuple[int, ...]] = [(-1,)]
        for index, block in enumerate(blocks):
            if block.kind == "heading":
                outer = (at for at in chains[-1] if at < 0 or blocks[at].level < block.level)
                chains.append((index, *outer))
        return chains

    def _sections_around(self, index: int) -> tuple[int, ...]:
        return self._outline[bisect_right(self._outline, index, key=lambda chain: chain[0]) - 1]

    def _only_script(self, first: int) -> str | None:
        blocks, found = self.document.blocks, NOBODY
        level = blocks[first].level if first >= 0 else 0
        for index in range(max(first, 0), len(blocks)):
            if index > first and blocks[index].kind == "heading" and blocks[index].level <= level:
                break
            script = self.of_block(blocks[index])
            if script is None or (found and script not in (NOBODY, found)):
                return None
            found = found or script
        return found

    def is_under_another_script(self, block: Block) -> bool:
        """Its section is headed by a script that the folder lacks, and it names no other."""
        for first in self._sections_around(self.document.index_at(block.line))[:-1]:
            if names := _SCRIPT_FILE.findall(self.document.blocks[first].text[:200]):
                return self.callers.keys().isdisjoint(names) and self.of_block(block) == NOBODY
        return False

    def ends_with_another_program(self, before: str) -> bool:
        """As in "pandoc with `--toc`", "`jq` `--raw`" and "with `rsync` and its `--archive`"."""
        names, text = _SCRIPT_IN_SPAN.findall(before)[-1:], before.rstrip("`* ").lower()
        if (span := _SPAN_BEFORE.search(before)) and (
            not span[2].strip() or vocabulary.find("with", "before", before[: span.start()])
        ):
            names.append(span[1])
        link = vocabulary.find("with", "before", text)
        if link and text.endswith(link):
            head = before[: len(text) - len(link)].rstrip("`* ")
            if not vocabulary.find("this", "before", head.lower()):
                names += re.findall(r"[\w.-]+$", head, re.ASCII)
        return any(name not in self.callers for name in names)

    def other_commands(self, block: Block) -> Iterator[list[str]]:
        """The words of each command in a block that runs some other program."""
        if block.kind == "code" and block.info not in SHELL_LANGUAGES:
            return
        for line in command_lines(self.folder, self.document, block):
            name, *rest = (word.text for word in (line.program.word, *line.program.arguments))
            is_bare = not (rest or line.program.runner)
            if is_bare or line.key in self._ours or name in _SETUP_COMMANDS:
                continue
            is_shell = block.kind != "code" or block.info not in ("", "text", "indented")
            has_flags = any(word.startswith("-") for word in rest)
            is_program = re.fullmatch(r"[a-z./$][\w./${}-]*", name)
            if is_program and (is_shell or has_flags) and not self._is_subcommand(name):
                yield [name, *rest]

    def _is_subcommand(self, word: str) -> bool:
        """Prose about a program with subcommands says `build --check` for short."""
        roots = (commands_of(self.folder, script)[:1] for script in set(self.callers.values()))
        return any(sub.name == word for root in roots for one in root for sub in one.subcommands)


def _names(text: str, name: str) -> bool:
    return name in text and bool(re.search(rf"(?a)(?<![\w-]){re.escape(name)}(?![\w-])", text))
