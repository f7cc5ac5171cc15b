"""Evidence on whether a command line in a document is meant to be run as it stands."""

import re
from collections.abc import Iterator

from skillsmith.core.patterns import pattern
from skillsmith.drift import wording
from skillsmith.drift.decision import Evidence, when
from skillsmith.drift.passage import Passage
from skillsmith.structure.commands import SHELL_LANGUAGES, CommandLine

_ERROR_OUTPUT = pattern(r"(?i)(?:usage:.*\n(?: .*\n)*)?(?:\S+: )?error\b:")
# As the last line of a command's output in an example for `skillsmith test`.
_EXIT_STATUS = pattern(r"(?:^|\n)\[[1-9]\d{0,2}\]\s*\Z")
_ADDS_ARGUMENTS = pattern(r"\b(?:xargs|parallel)\b")
_DIAGRAM = pattern(r"[←-⇿─-╿▲▶▼◀]| --?> ")
POSIX_SHELLS = ("bash", "sh", "shell", "zsh", "console")


def passage_of(line: CommandLine) -> Passage:
    start, end = line.offset + line.program.word.start, line.offset + line.program.end
    return Passage(line.document, line.block, start, end)


def command_evidence(line: CommandLine, *, is_command: bool = False) -> Iterator[Evidence | None]:
    passage = passage_of(line)
    yield wording.marked_wrong(passage) or shown_to_fail(line)
    yield when(
        not is_command and is_listing(line), "excuse", "it is a line of a listing, not a command"
    )
    yield Evidence("strong", "it is a command that runs the script")
    yield from wording.contrary(passage, "past")
    planned = passage.heading_says("optional", outer=True)
    yield when(planned, "contrary", f"it is planned: {planned}")


def shown_to_fail(line: CommandLine) -> Evidence | None:
    end = line.program.end
    output = line.block.text[end : end + 600].partition("\n")[2]
    status = _EXIT_STATUS.search(output.partition("\n$ ")[0]) and not output.startswith("$ ")
    fails = line.block.kind == "code" and (_ERROR_OUTPUT.match(output) or status)
    return when(fails, "excuse", "the document shows the error that it gives")


def is_in_a_diagram(line: CommandLine) -> bool:
    block = line.block
    is_plain = block.kind == "code" and block.info not in POSIX_SHELLS
    return is_plain and _DIAGRAM.search(block.text) is not None


def uncountable(line: CommandLine, *, is_short: bool) -> Evidence | None:
    """Signs that the words of a line are not all, or not only, the script's arguments."""
    block, program = line.block, line.program
    before = block.text[: line.offset + program.word.start].rpartition("\n")[2]
    if block.text[line.offset + program.end :].lstrip(" ").startswith("("):
        return Evidence("excuse", "it goes on with a remark or a function's arguments")
    if before.endswith(("}`", ":`")):
        return Evidence("excuse", "it is the title and target of a cross-reference")
    if is_in_a_diagram(line):
        return Evidence("excuse", "it stands in a diagram")
    if is_short:
        is_completed = block.info not in SHELL_LANGUAGES or _ADDS_ARGUMENTS.search(before)
        is_only_named = not (block.info or program.arguments)
        return when(is_completed or is_only_named, "excuse", "whatever runs it may add arguments")
    is_a_name = block.kind != "code" and not program.runner and not line.has_flags
    return when(
        is_a_name and "/" not in program.word.text, "excuse", "it may name a part of the file"
    )


def no_real_argument(line: CommandLine, index: int) -> Evidence | None:
    """Signs that a word beyond the last argument stands for something else."""
    block, rest = line.block, line.program.arguments[index:]
    before = block.text[: line.offset + rest[0].start + 1].rpartition("\n")[2]
    if before.count("[") > before.count("]"):
        return Evidence("excuse", "it is in brackets, where it may stand for flags")
    if not rest[0].literal and re.search(r"(?i)flags|options", rest[0].text):
        return Evidence("excuse", "it is a placeholder for flags")
    fewest = 3 if block.info in POSIX_SHELLS else 2
    is_prose = len(rest) >= fewest and all(word.text.isalpha() for word in rest)
    return when(is_prose, "excuse", "the line goes on as a sentence")


def is_listing(line: CommandLine) -> bool:
    """`tool.py  converts files` starts like a command, but is none."""
    program, block = line.program, line.block
    if program.runner or block.info in POSIX_SHELLS:
        return False
    if not program.arguments:
        return True
    first = program.arguments[0]
    is_label = not re.match(r"--?[A-Za-z]|[a-z<\[{$\"'./]", first.text)
    is_aligned = block.text[program.word.end : first.start].startswith(("  ", "\t"))
    is_wordy = is_aligned or len(program.arguments) > 3
    return is_label or (block.kind == "code" and is_wordy and not line.has_flags)
