"""Flags that prose and option tables name, and whose they are where that is clear."""

import re
from collections.abc import Iterator
from typing import NamedTuple

from skillsmith.analysis.commands import programs
from skillsmith.analysis.context import is_sample
from skillsmith.analysis.speakers import NOBODY, Speakers
from skillsmith.location import Location
from skillsmith.markdown.document import Document
from skillsmith.markdown.model import Block
from skillsmith.patterns import pattern
from skillsmith.skill.folder import Folder, once_per_folder
from skillsmith.skill.manual import Manual

FLAG = pattern(
    r"--(?<![A-Za-z0-9_/#-]--)[A-Za-z][A-Za-z0-9]*+(?:[-_][A-Za-z0-9]++)*+(?![_*<{-]|:\s*[#\d])"
)

_DENIED_BEFORE = pattern(
    r"(?i)(?:\b(?:no|not|never|without|unlike|instead of|former(?:ly)?"
    r"|old|legacy|removed|replaces|kein\w*|statt)\b"
    r"|n't|没有|不支持|不要|不再|不存在)[^.;。]{0,40}$| -- [^.;。]{0,30}$"
)
_DENIED_AFTER = pattern(
    r"(?i)[^.;。]{0,60}?(?:\b(?:(?:was|is|been|now) (?:removed|renamed|gone)|deprecated|no longer"
    r"|not (?:yet|supported|exist|available|implemented)"
    r"|doesn't exist|planned|entfernt)\b|已[移删废])"
)
_OWNED_BEFORE = pattern(
    r"([\w.-]+)[`*]*(?:['’]s| with| using| mit| 的) +[`*]*$|`([a-z][\w.-]*)` +`$"
)
_NO_PROGRAM = frozenset(
    (
        "script tool it run rerun re-run again command them this "
        "that call combine combined together"
    ).split()
)
_LEADING = pattern(r"[\s|*`_\[]*(?:-\w\b[^`|,/]{0,20}[`*]*\s*[,/|]\s*[`*]*)?")
_MAX_BLOCK = 20_000


class ProseFlag(NamedTuple):
    speakers: Speakers
    block_index: int
    start: int
    """An offset in the block's text."""
    name: str

    @property
    def document(self) -> Document:
        return self.speakers.document

    @property
    def block(self) -> Block:
        return self.document.blocks[self.block_index]

    @property
    def location(self) -> Location:
        return self.document.locate(self.block, self.start, len(self.name))


@once_per_folder
def prose_flags(folder: Folder) -> list[ProseFlag]:
    """Those that are no part of a command line or a link, in documents that name a script."""
    found: list[ProseFlag] = []
    is_manual = isinstance(folder, Manual)
    for speakers in _all_speakers(folder):
        document = speakers.document
        is_about_them = is_manual or (
            speakers.callers and not is_sample(folder.relative(document.path))
        )
        if is_about_them and FLAG.search(document.text, document.body_start):
            for index, block in enumerate(document.blocks):
                if block.kind not in ("code", "html") and "--" in block.text:
                    found += (ProseFlag(speakers, index, *flag) for flag in _free(document, block))
    return found


@once_per_folder
def _all_speakers(folder: Folder) -> list[Speakers]:
    return [Speakers(folder, document) for document in folder.documents] if programs(folder) else []


def _free(document: Document, block: Block) -> Iterator[tuple[int, str]]:
    spans, links = document.inlines(block)
    taken = [
        (s.start, s.start + len(s.text)) for s in spans if not s.text.lstrip("[ ").startswith("-")
    ]
    taken += [(link.target_start, link.target_end) for link in links]
    for found in FLAG.finditer(block.text, 0, _MAX_BLOCK):
        if not any(first <= found.start() < last for first, last in taken):
            yield found.start(), found[0]


def owner_of(flag: ProseFlag) -> str | None:
    """The script whose flag it is; NOBODY where that is open, None where it may be another's."""
    speakers, text = flag.speakers, flag.block.text
    before, after = (
        text[max(flag.start - 80, 0) : flag.start],
        text[flag.start + len(flag.name) :][:100],
    )
    if _DENIED_BEFORE.search(before) or _DENIED_AFTER.match(after):
        return None
    owned = _OWNED_BEFORE.search(before)
    if (
        owned
        and (owned[1] or owned[2]).lower() not in _NO_PROGRAM
        and (owned[1] or owned[2]) not in speakers.callers
    ):
        return None
    if (named := speakers.of_block(flag.block)) != NOBODY:
        return named
    is_entry = _heads_an_entry(flag.block, flag.start)
    if not is_entry and not before.endswith("`"):
        return NOBODY
    return (
        speakers.just_above(flag.block_index)
        or speakers.of_section(flag.block_index, widen=is_entry)
        or NOBODY
    )


def _heads_an_entry(block: Block, start: int) -> bool:
    line_start = block.text.rfind("\n", 0, start) + 1
    above = block.text[:line_start].rstrip("* \n").rpartition("\n")[2]
    is_wrapped = above != "" and not above.endswith(":") and not above.lstrip("`*").startswith("-")
    leading = _LEADING.match(block.text, line_start)
    return not is_wrapped and leading is not None and leading.end() >= start


def fellow_entries(flag: ProseFlag) -> list[str]:
    """The flags that head the rows of its table, or the items of its list."""
    blocks, block = flag.document.blocks, flag.block
    names: list[str] = []
    for step in (-1, 1) if block.kind == "row" or block.depth else ():
        index = flag.block_index + step
        while (
            0 <= index < len(blocks)
            and len(names) < 100
            and (blocks[index].kind, blocks[index].depth) == (block.kind, block.depth)
        ):
            if head := re.match(r"[\s|*`\[]*(--?[A-Za-z][\w-]*)", blocks[index].text):
                names.append(head[1])
            index += step
    return names


def is_another_programs(folder: Folder, name: str) -> bool:
    """Whether some document gives this flag to another program."""
    return any(
        word.partition("=")[0] == name
        for speakers in _all_speakers(folder)
        if name in speakers.document.text
        for block in speakers.document.blocks
        if name in block.text
        for words in speakers.other_commands(block)
        for word in words
    )
