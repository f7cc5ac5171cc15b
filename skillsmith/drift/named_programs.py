"""Evidence on a line that starts with a program's plain name, which output and prose may do too."""

from __future__ import annotations

import re
from collections.abc import Iterator
from typing import TYPE_CHECKING

from skillsmith.core.patterns import pattern
from skillsmith.drift.command_evidence import command_evidence
from skillsmith.drift.decision import Evidence, when
from skillsmith.structure.commands import CommandLine, Invocation, invocations
from skillsmith.subjects.folder import Folder, once_per_folder

if TYPE_CHECKING:
    from skillsmith.interfaces.mismatches import Mismatch

_PROMPTED = pattern(r"(?m)^[ \t]*\$ ")
_USAGE_ABOVE = pattern(r"(?im)^[ \t]*usage:\s*\Z")
_TITLE = pattern(r"\b(?:name|title|description): \Z")
_VERSION = pattern(r"v?\d+\.\d")
_OPERAND = pattern(r"[<\[{$~./]|\S*[A-Za-z*][./:@=]\S*\w$")
# Before the program's name: a prompt, a shell's operator, or the end of a line that goes on.
_COMMAND_START = pattern(
    r"(?m)(?:^[ \t]*(?:\(\S+\) )?(?:[$%>#❯]|PS.*>) |[|;&(`]|[\\|&][ \t]*\n).*\Z"
)


def named_program_evidence(
    folder: Folder, invocation: Invocation, mismatch: Mismatch
) -> Iterator[Evidence | None]:
    """Takes the place of `command_evidence`."""
    from skillsmith.drift.counterexamples import counterexample_evidence
    from skillsmith.drift.hidden_names import hidden_evidence, passed_on_evidence, source_evidence
    from skillsmith.drift.own_commands import own_command_evidence
    from skillsmith.interfaces.words import is_misspelling

    line, script, _ = invocation
    yield when(_is_output(line), "excuse", "it is the output of the command above it")
    yield when(_is_sentence(line), "excuse", "it is a sentence, not a command")
    yield when(_is_a_log_line(line), "excuse", "it is output that starts with the program's name")
    is_partial = mismatch.kind.startswith("missing-") and _is_in_a_comment(line)
    yield when(is_partial, "excuse", "a comment may quote only a part of a command")
    if mismatch.kind == "unknown-subcommand":
        yield when(_VERSION.match(mismatch.word), "excuse", "it is a version, not a subcommand")
        yield from own_command_evidence(folder, line, mismatch.word)
        yield _from_an_extension(folder, line, mismatch)
    beside = _by_document(folder)[line.document.path, script]
    yield from counterexample_evidence(line, beside, mismatch)
    yield _from_a_plugin(line, mismatch) or _from_the_environment(line, mismatch)
    word = mismatch.word
    is_near = word[-1:].isalnum() and any(
        is_misspelling(word, name) for name, _ in mismatch.candidates
    )
    is_command = bool(mismatch.path) or is_near or _reads_as_a_command(line, mismatch)
    is_command = is_command or _is_in_a_comment(line) or _stands_among_commands(folder, invocation)
    yield from command_evidence(line, is_command=is_command)
    if mismatch.kind in ("unknown-flag", "misplaced-flag", "unknown-subcommand", "invalid-choice"):
        yield from hidden_evidence(folder, script, word)
        yield from source_evidence(folder, script, mismatch)
        before = [one.text for one in line.program.arguments[: mismatch.index]]
        yield passed_on_evidence(folder, script, mismatch, before)


def help_cannot_refute(folder: Folder, script: str, flag: str, names: set[str]) -> Evidence | None:
    """For a flag in a sentence. Unlike source, help shows no flag that is hidden or passed on."""
    from skillsmith.drift.hidden_names import is_capture
    from skillsmith.interfaces.words import is_misspelling

    if not is_capture(folder, script):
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
    if _USAGE_ABOVE.search(before[-200:]):
        return False
    is_indented = before.endswith("  ") and not before.rpartition("\n")[2].strip()
    return not (is_indented and line.has_flags)


def _is_a_log_line(line: CommandLine) -> bool:
    """As in `tool > pip install -q x`. A real redirection comes after the arguments."""
    start, end = line.offset + line.program.word.start, line.offset + line.program.word.end
    is_first = not line.block.text[:start].rpartition("\n")[2].strip()
    return is_first and line.block.text[end:].startswith(" > ")


def _is_in_a_comment(line: CommandLine) -> bool:
    before = line.block.text[: line.program.word.start].rpartition("\n")[2]
    return line.block.kind == "code" and before.lstrip().startswith("#") and before.endswith("`")


def _reads_as_a_command(line: CommandLine, mismatch: Mismatch) -> bool:
    """It has a prompt, or goes on as no description does: with a flag, a path or a placeholder."""
    text, words = line.block.text, line.program.arguments
    before = text[: line.offset + line.program.word.start].rpartition("\n")[2]
    if before.strip() == "$":
        return True
    if not words or text[line.offset + line.program.word.end :].startswith(("  ", "\t")):
        return False
    if mismatch.word.startswith("-"):
        return mismatch.index < 3 and words[0].text[:1] not in "-–—(:"
    following = [one for one in words[1:2] if mismatch.kind == "unknown-subcommand"]
    is_a_verb = words[0].text[:1].islower()
    return is_a_verb and any(
        _OPERAND.match(text[line.offset + w.start :][: w.end - w.start]) for w in following
    )


def _stands_among_commands(folder: Folder, invocation: Invocation) -> bool:
    """As in a copy of the program's list of commands, where each has its description beside it."""
    line, script, _ = invocation
    interface = folder.interface(script)
    subcommands = interface.root.subcommands if interface and interface.root else ()
    names = {name for sub in subcommands for name in (sub.name, *sub.aliases)}
    beside = _by_document(folder)[line.document.path, script]
    lines = (one for one in beside if one.block is line.block and one.key != line.key)
    is_real = [word.text in names for one in lines for word in one.program.arguments[:1]]
    rest = line.block.text[line.offset + line.program.word.end :].partition("\n")[0]
    is_row = re.match(r" [a-z].*\S  +\S", rest)
    return bool(is_row) and sum(is_real) >= max(2, len(is_real) / 2)


def _from_a_plugin(line: CommandLine, mismatch: Mismatch) -> Evidence | None:
    """As `gh stack` is after `gh extension install github/gh-stack`."""
    first = next((word.text for word in line.program.arguments[:1]), "")
    if mismatch.kind == "unknown-subcommand":
        words = (*mismatch.path, mismatch.word)
    elif mismatch.path and first[:1].isalpha() and first != mismatch.path[0]:
        words = (first,)  # a default subcommand took it for its argument
    else:
        return None
    package = "-".join((line.program.word.text, *words))
    installs = rf"\b(?:install|add|inject) (?:[^\n`]{{0,200}}[ /])?{re.escape(package)}(?![\w-])"
    is_installed = package in line.document.text and re.search(installs, line.document.text)
    if is_installed:
        return Evidence("excuse", f"the document installs the plugin {package}")
    # A plugin may also have the bare name of its subcommand.
    bare = rf"(?m)(\w+) install {re.escape(words[-1])}[ \t]*$"
    installers = set(re.findall(bare, line.document.text)) - {line.program.word.text}
    return when(installers, "contrary", f"the document installs a package named {words[-1]}")


def _from_an_extension(folder: Folder, line: CommandLine, mismatch: Mismatch) -> Evidence | None:
    """Like git, many programs run `tool-x` for `tool x`."""
    name = "-".join((line.program.word.text, *mismatch.path, mismatch.word))
    is_named = folder.program and any(f"`{name}`" in one.text for one in folder.documents)
    return when(is_named, "contrary", f"the documents name {name}, which may add it")


def _from_the_environment(line: CommandLine, mismatch: Mismatch) -> Evidence | None:
    """Help may call a flag required that a variable such as TOOL_SECRET can stand in for."""
    name = f"{line.program.word.text}_{mismatch.word.lstrip('-')}".replace("-", "_").upper()
    is_set = mismatch.kind == "missing-option" and name in line.document.text
    return when(is_set, "excuse", f"the document says that {name} may supply it")


@once_per_folder
def _by_document(folder: Folder) -> dict[tuple[str, str], list[CommandLine]]:
    """The lines that run each script in each document."""
    found: dict[tuple[str, str], list[CommandLine]] = {}
    for line, script, _ in invocations(folder):
        found.setdefault((line.document.path, script), []).append(line)
    return found


def _is_sentence(line: CommandLine) -> bool:
    """Site generators indent the text of a note, which makes it a code block in Markdown."""
    if _TITLE.search(line.block.text[: line.program.word.start][-40:]):
        return line.block.info in ("yaml", "yml")
    words = [word.text for word in line.program.arguments]
    is_plain = line.block.kind == "code" and line.block.info in ("", "indented", "text")
    return is_plain and bool(re.fullmatch(r"[a-z]+,? [^-/]*\w[.:,]", " ".join(words)))
