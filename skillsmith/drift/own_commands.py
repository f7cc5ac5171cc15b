"""Evidence that the documents themselves add a subcommand or a flag which the program lacks."""

import re
from collections.abc import Iterator

from skillsmith.drift.decision import Evidence, when
from skillsmith.parsing.markdown.document import Document
from skillsmith.parsing.markdown.model import Block
from skillsmith.structure.commands import SHELL_LANGUAGES, CommandLine
from skillsmith.subjects.folder import Folder, once_per_folder


def own_command_evidence(folder: Folder, line: CommandLine, word: str) -> Iterator[Evidence | None]:
    name = re.escape(word).replace("\\-", "[-_]")
    is_function = re.search(rf"\b(?:def|function|func|fn) {name}\(", _samples(line.document.blocks))
    registered = rf"""(?i:command|group|add_parser)\((?:name=)?["']{name}["' ]"""
    is_added = is_function or re.search(registered, _all_samples(folder))
    yield when(is_added, "excuse", "the documents show the code that adds this subcommand")
    yield when(_is_wrapped(line, name), "excuse", "a shell function in the document adds it")
    # As a key of the user's settings, or as an argument of a call.
    given = rf"""(?m)^[ \t]*["']?{name}["']?(?:\.\w+)? *[=:]|[(=]["']{name}["']"""
    is_given = re.search(given, _samples(section_of(line.document, line.block)))
    yield when(is_given, "contrary", "a sample in its section defines that name")


def own_flag_evidence(folder: Folder, flag: str) -> Evidence | None:
    """A sample declares it, as a plugin does, or has it as a key of some settings."""
    declared = rf"""(?i:option|argument)\((?:\s*["'][\w-]+["'],)*\s*["']{re.escape(flag)}["']"""
    key = rf"(?m)^{re.escape(flag)}(?:\.[\w-]+)* = "
    samples = _all_samples(folder) if folder.program and flag.startswith("-") else ""
    is_own = re.search(declared, samples) or re.search(key, samples)
    return when(is_own, "contrary", "a sample in the documents defines that name")


def section_of(document: Document, block: Block) -> list[Block]:
    """The blocks between the headings before and after `block`."""
    blocks, index = document.blocks, document.index_at(block.line)
    start = next((at for at in range(index, -1, -1) if blocks[at].kind == "heading"), 0)
    later = range(index + 1, len(blocks))
    return blocks[start : next((at for at in later if blocks[at].kind == "heading"), None)]


def _is_wrapped(line: CommandLine, name: str) -> bool:
    """A function with the program's name tests for the word."""
    program = re.escape(line.program.word.text)
    start = rf"(?m)^[ \t]*(?:function {program}\b|{program} ?\(\) *\{{)"
    test = rf"""(?:= *["']?{name}["' \]]|^[ \t]*{name}\))"""
    return bool(re.search(rf"{start}(?:.*\n){{0,30}}?.*?{test}", line.document.text))


@once_per_folder
def _all_samples(folder: Folder) -> str:
    """A tutorial adds a command on one page, and runs it on the next."""
    return "\n".join(_samples(document.blocks) for document in folder.documents)


def _samples(blocks: list[Block]) -> str:
    """Code that may be in any language but a shell's."""
    code = (one for one in blocks if one.kind == "code")
    return "\n".join(
        one.text for one in code if one.info in ("", "indented") or one.info not in SHELL_LANGUAGES
    )
