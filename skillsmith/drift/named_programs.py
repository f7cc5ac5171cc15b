"""Evidence on a line that starts with a program's plain name, which output and prose may do too."""

from __future__ import annotations

import re
from collections.abc import Iterator
from typing import TYPE_CHECKING

from skillsmith.core.patterns import pattern
from skillsmith.drift.command_evidence import command_evidence
from skillsmith.drift.decision import Evidence, when
from skillsmith.structure.commands import SHELL_LANGUAGES, CommandLine
from skillsmith.subjects.folder import Folder

if TYPE_CHECKING:
    from skillsmith.interfaces.mismatches import Mismatch

_PROMPTED = pattern(r"(?m)^[ \t]*\$ ")
# Before the program's name: a prompt, a shell's operator, or the end of a line that goes on.
_COMMAND_START = pattern(
    r"(?m)(?:^[ \t]*(?:\(\S+\) )?(?:[$%>#❯]|PS.*>) |[|;&(`]|[\\|&][ \t]*\n).*\Z"
)


def named_program_evidence(line: CommandLine, mismatch: Mismatch) -> Iterator[Evidence | None]:
    """Takes the place of `command_evidence`."""
    from skillsmith.interfaces.words import is_misspelling

    yield when(_is_output(line), "excuse", "it is the output of the command above it")
    yield when(_is_sentence(line), "excuse", "it is a sentence, not a command")
    is_defined = mismatch.kind == "unknown-subcommand" and _is_defined_here(line, mismatch.word)
    yield when(is_defined, "excuse", "the document shows the code that adds this subcommand")
    word = mismatch.word
    is_near = word[-1:].isalnum() and any(
        is_misspelling(word, name) for name, _ in mismatch.candidates
    )
    yield from command_evidence(line, is_command=bool(mismatch.path) or is_near)


def help_cannot_refute(folder: Folder, script: str, flag: str, names: set[str]) -> Evidence | None:
    """For a flag in a sentence. Unlike source, help shows no flag that is hidden or passed on."""
    from skillsmith.interfaces.words import is_misspelling

    if '"skillsmith-capture"' not in (folder.text(script) or ""):
        return None
    is_near = any(is_misspelling(flag, name) for name in names)
    return when(not is_near, "excuse", "it may be a flag that the help leaves out")


def _is_output(line: CommandLine) -> bool:
    """In a transcript, commands have a prompt. Examples in printed help still count."""
    if line.block.kind != "code":
        return False
    before = line.block.text[: line.program.word.start]
    if not _PROMPTED.search(before) or _COMMAND_START.search(before[-1000:]):
        return False
    is_indented = before.endswith("  ") and not before.rpartition("\n")[2].strip()
    return not (is_indented and line.has_flags)


def _is_sentence(line: CommandLine) -> bool:
    """Site generators indent the text of a note, which makes it a code block in Markdown."""
    words = [word.text for word in line.program.arguments]
    is_plain = line.block.kind == "code" and line.block.info in ("", "indented", "text")
    return is_plain and bool(re.fullmatch(r"[a-z]+,? [^-/]*\w[.:,]", " ".join(words)))


def _is_defined_here(line: CommandLine, word: str) -> bool:
    """A page on plugins defines a command as a function or a string, and then runs it."""
    name = re.escape(word).replace("\\-", "[-_]")
    defined = (
        rf"""\b(?:def|function|func|fn) {name}\(|(?i:command|add_parser)\((?:name=)?["']{name}\b"""
    )
    code = (one for one in line.document.blocks if one.kind == "code")
    return any(re.search(defined, one.text) for one in code if one.info not in SHELL_LANGUAGES)
