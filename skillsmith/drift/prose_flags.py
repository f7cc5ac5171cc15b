"""The flags that prose and option tables name, outside any command line."""

from bisect import bisect_right
from collections.abc import Iterator
from typing import NamedTuple

from skillsmith.core.location import Location
from skillsmith.core.patterns import pattern
from skillsmith.drift.flag_owner import NOBODY, FlagOwners
from skillsmith.drift.passage import Passage
from skillsmith.parsing.markdown.document import Document
from skillsmith.parsing.markdown.model import Block
from skillsmith.structure.commands import SHELL_LANGUAGES
from skillsmith.structure.instructions import instructions
from skillsmith.subjects.folder import Folder, once_per_folder

FLAG = pattern(
    r"--(?<![A-Za-z0-9_/#-]--)[A-Za-z][A-Za-z0-9]*+(?:[-_][A-Za-z0-9]++)*+(?![_<{-]|\*(?!\*)|:\s*[#\d])"
)
_LEADING = pattern(r"[\s|*`_\[]*(?:-\w\b[^`|,/]{0,20}[`*]*\s*[,/|]\s*[`*]*)?")
_LISTED_IN_CODE = pattern(r"\n[ \t]*(?:-\w(?: [A-Z_<>]+)?, *)?(--[A-Za-z][\w-]*)(?:[ =]\S+)?  +\w")
_MAX_BLOCK = 20_000


class ProseFlag(NamedTuple):
    owners: FlagOwners
    block_index: int
    start: int
    """An offset in the block's text."""
    name: str

    @property
    def document(self) -> Document:
        return self.owners.document

    @property
    def block(self) -> Block:
        return self.document.blocks[self.block_index]

    @property
    def location(self) -> Location:
        return self.document.locate(self.block, self.start, len(self.name))

    def passage(self) -> Passage:
        return Passage(self.document, self.block, self.start, self.start + len(self.name))

    def around(self, reach: int) -> tuple[str, str]:
        """The block's text just before and after it."""
        text, end = self.block.text, self.start + len(self.name)
        return text[max(self.start - reach, 0) : self.start], text[end : end + reach]

    def heads_an_entry(self) -> bool:
        """Whether it starts a row, an item or a line of an option list."""
        above, _, before = self.around(400)[0].rpartition("\n")
        above = above.rstrip("* ").rpartition("\n")[2]
        is_wrapped = above and not above.endswith(":") and not above.lstrip("`*").startswith("-")
        return not is_wrapped and len(before) < 80 and _LEADING.fullmatch(before) is not None

    def owner(self) -> str | None:
        """The script whose flag it is; NOBODY where that is open, None if it may be another's."""
        owners, before = self.owners, self.around(100)[0]
        if owners.ends_with_another_program(before) or owners.is_under_another_script(self.block):
            return None
        if (named := owners.of_block(self.block)) != NOBODY:
            return named
        if not (is_entry := self.heads_an_entry()) and not before.endswith("`"):
            return NOBODY
        above = owners.just_above(self.block_index)
        return above or owners.of_section(self.block_index, widen=is_entry) or NOBODY


@once_per_folder
def prose_flags(folder: Folder) -> list[ProseFlag]:
    """Only in documents that are about one of the scripts."""
    found: list[ProseFlag] = []
    for owners in _documents_with_flags(folder):
        document = owners.document
        is_sample = folder.is_sample(folder.relative(document.path))
        if folder.program or (owners.callers and not is_sample):
            for index, block in enumerate(document.blocks):
                if block.kind != "html" and "--" in block.text:
                    found += (ProseFlag(owners, index, *flag) for flag in _free(owners, block))
    return found


@once_per_folder
def _documents_with_flags(folder: Folder) -> list[FlagOwners]:
    documents = instructions(folder) if folder.programs else []
    return [FlagOwners(folder, one) for one in documents if FLAG.search(one.text, one.body_start)]


def _free(owners: FlagOwners, block: Block) -> Iterator[tuple[int, str]]:
    """Those that are no part of a command line or a link."""
    if block.kind == "code":
        # The option list of a usage text, which is no continued command.
        listed = list(_LISTED_IN_CODE.finditer(block.text, 0, _MAX_BLOCK))
        is_usage = listed and block.info in SHELL_LANGUAGES and "\\\n" not in block.text
        if is_usage and owners.of_block(block):
            yield from ((found.start(1), found[1]) for found in listed)
        return
    spans, links = owners.document.inlines(block)
    others = (span for span in spans if not span.text.lstrip("[ ").startswith("-"))
    taken = [(span.start, span.start + len(span.text)) for span in others]
    taken = sorted([(0, 0), *taken, *((link.target_start, link.target_end) for link in links)])
    for found in FLAG.finditer(block.text, 0, _MAX_BLOCK):
        if found.start() >= taken[bisect_right(taken, (found.start(), _MAX_BLOCK)) - 1][1]:
            yield found.start(), found[0]


@once_per_folder
def other_programs_flags(folder: Folder) -> set[str]:
    """The flags that some document gives to another program."""
    return {
        word.partition("=")[0]
        for owners in _documents_with_flags(folder)
        for block in owners.document.blocks
        if "--" in block.text
        for words in owners.other_commands(block)
        for word in words
    }
