"""Flags that prose and option tables name, and whose they are where that is clear."""

from bisect import bisect_right
from collections.abc import Iterator
from typing import NamedTuple

from skillsmith.core.location import Location
from skillsmith.core.patterns import pattern
from skillsmith.drift import context
from skillsmith.drift.flag_owner import NOBODY, Speakers
from skillsmith.parsing.markdown.document import Document
from skillsmith.parsing.markdown.model import Block
from skillsmith.structure.commands import SHELL_LANGUAGES, programs
from skillsmith.structure.instructions import instructions
from skillsmith.subjects.document_set import DocumentSet
from skillsmith.subjects.folder import Folder, once_per_folder

FLAG = pattern(
    r"--(?<![A-Za-z0-9_/#-]--)[A-Za-z][A-Za-z0-9]*+(?:[-_][A-Za-z0-9]++)*+(?![_<{-]|\*(?!\*)|:\s*[#\d])"
)

_DENIED_BEFORE = pattern(
    r"(?i)(?:\b(?:no|not|never|without|unlike|instead of|former(?:ly)?"
    r"|old|legacy|removed|replaces|kein\w*|statt"
    r"|sin|sem|não|pas|sans|aucune?|не|нет|без)\b"
    r"|n't|[没沒]有|不支[持援]|不要|不再|不存在)[^.;。]{0,40}$| -- [^.;。]{0,30}$|^\[ \] "
)
_DENIED_AFTER = pattern(
    r"(?i)[^.;。]{0,60}?(?:\b(?:(?:was|is|been|now) (?:removed|renamed|gone)|deprecated|no longer"
    r"|not (?:yet|supported|exist|available|implemented)"
    r"|doesn't exist|planned|entfernt)\b|已[移删刪废廢]|ありません|ない|廃止|削除され|없|지원하지)"
)
_OWNED_BEFORE = pattern(
    r"([\w.-]+)[`*]*(?:['’]s| with| using| mit| 的) +[`*]*$|`([a-z][\w.-]*)` +`$"
    r"|\b(?:with|using|via|mit|con|avec|через) `([a-z][\w.-]*)`[^`.;]{0,40}`$"
)
_SCRIPT_NAME = pattern(r"[`/]([\w-]+\.(?:py|sh|mjs|js|ts))`(?:[:,]| with| using)")
# Lower case only, since Node.js and Next.js are no scripts.
_SCRIPT_FILE = pattern(r"(?<![\w-])[a-z][\w-]*\.(?:py|sh|mjs|js|ts)\b")
_NO_PROGRAM = frozenset(
    (
        "script tool it run rerun re-run again command them this "
        "that call combine combined together"
    ).split()
)
_LEADING = pattern(r"[\s|*`_\[]*(?:-\w\b[^`|,/]{0,20}[`*]*\s*[,/|]\s*[`*]*)?")
_LISTED_IN_CODE = pattern(r"\n[ \t]*(?:-\w(?: [A-Z_<>]+)?, *)?(--[A-Za-z][\w-]*)(?:[ =]\S+)?  +\w")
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

    def around(self, reach: int) -> tuple[str, str]:
        """The block's text just before and after it."""
        end = self.start + len(self.name)
        return self.block.text[max(self.start - reach, 0) : self.start], self.block.text[
            end : end + reach
        ]


@once_per_folder
def prose_flags(folder: Folder) -> list[ProseFlag]:
    """Those that are no part of a command line or a link, in documents that name a script."""
    found: list[ProseFlag] = []
    is_manual = isinstance(folder, DocumentSet)
    for speakers in _all_speakers(folder):
        document = speakers.document
        is_about_them = is_manual or (
            speakers.callers and not context.is_sample(folder.relative(document.path))
        )
        if is_about_them and FLAG.search(document.text, document.body_start):
            for index, block in enumerate(document.blocks):
                if block.kind != "html" and "--" in block.text:
                    found += (ProseFlag(speakers, index, *flag) for flag in _free(speakers, block))
    return found


@once_per_folder
def _all_speakers(folder: Folder) -> list[Speakers]:
    return (
        [Speakers(folder, document) for document in instructions(folder)]
        if programs(folder)
        else []
    )


def _free(speakers: Speakers, block: Block) -> Iterator[tuple[int, str]]:
    if block.kind == "code":
        yield from _listed_in_code(speakers, block)
        return
    spans, links = speakers.document.inlines(block)
    taken = [
        (s.start, s.start + len(s.text)) for s in spans if not s.text.lstrip("[ ").startswith("-")
    ]
    taken = sorted([(0, 0), *taken, *((link.target_start, link.target_end) for link in links)])
    for found in FLAG.finditer(block.text, 0, _MAX_BLOCK):
        if found.start() >= taken[bisect_right(taken, (found.start(), _MAX_BLOCK)) - 1][1]:
            yield found.start(), found[0]


def _listed_in_code(speakers: Speakers, block: Block) -> Iterator[tuple[int, str]]:
    """The option list of a usage text, which is no continued command."""
    listed = list(_LISTED_IN_CODE.finditer(block.text, 0, _MAX_BLOCK))
    if (
        listed
        and block.info in SHELL_LANGUAGES
        and "\\\n" not in block.text
        and speakers.of_block(block)
    ):
        yield from ((found.start(1), found[1]) for found in listed)


def owner_of(flag: ProseFlag) -> str | None:
    """The script whose flag it is; NOBODY where that is open, None where it may be another's."""
    speakers, (before, after) = flag.speakers, flag.around(100)
    if context.is_counter_example(flag.document, flag.block.line):
        return None
    if _DENIED_BEFORE.search(before) or _DENIED_AFTER.match(after):
        return None
    if _follows_another_program(speakers, before) or _is_under_another_script(flag):
        return None
    if (named := speakers.of_block(flag.block)) != NOBODY:
        return named
    is_entry = heads_an_entry(flag.block, flag.start)
    if not is_entry and not before.endswith("`"):
        return NOBODY
    return (
        speakers.just_above(flag.block_index)
        or speakers.of_section(flag.block_index, widen=is_entry)
        or NOBODY
    )


def _follows_another_program(speakers: Speakers, before: str) -> bool:
    owned = _OWNED_BEFORE.search(before)
    names = [*filter(None, owned.groups() if owned else ()), *_SCRIPT_NAME.findall(before)[-1:]]
    return any(name.lower() not in _NO_PROGRAM and name not in speakers.callers for name in names)


def _is_under_another_script(flag: ProseFlag) -> bool:
    """Its section is headed by a script that the folder lacks, and its block names no other."""
    for heading in context.headings_around(flag.document, flag.block.line):
        if names := _SCRIPT_FILE.findall(heading.title[:200]):
            is_ours = any(name in flag.speakers.callers for name in names)
            return not is_ours and flag.speakers.of_block(flag.block) == NOBODY
    return False


def heads_an_entry(block: Block, start: int) -> bool:
    above, _, before = block.text[max(start - 400, 0) : start].rpartition("\n")
    above = above.rstrip("* ").rpartition("\n")[2]
    is_wrapped = above != "" and not above.endswith(":") and not above.lstrip("`*").startswith("-")
    return not is_wrapped and len(before) < 80 and _LEADING.fullmatch(before) is not None


@once_per_folder
def other_programs_flags(folder: Folder) -> set[str]:
    """The flags that some document gives to another program."""
    return {
        word.partition("=")[0]
        for speakers in _all_speakers(folder)
        if FLAG.search(speakers.document.text)
        for block in speakers.document.blocks
        if "--" in block.text
        for words in speakers.other_commands(block)
        for word in words
    }
