"""The verdict on each documented command line, checked against what its script accepts."""

from __future__ import annotations

from collections.abc import Iterator
from typing import TYPE_CHECKING, NamedTuple

from skillsmith.core.patterns import pattern
from skillsmith.drift.command_evidence import (
    command_evidence,
    is_listing,
    no_real_argument,
    uncountable,
)
from skillsmith.drift.decision import Claim, Evidence, Verdict, decide, when
from skillsmith.drift.named_programs import named_program_evidence
from skillsmith.structure.commands import Invocation, invocations
from skillsmith.subjects.file_roles import is_test_material
from skillsmith.subjects.folder import SCRIPTS, Folder, once_per_folder

if TYPE_CHECKING:
    from skillsmith.interfaces.match import Match
    from skillsmith.interfaces.mismatches import Mismatch
    from skillsmith.interfaces.model import Command, Option

_NAMES_OPTIONS = pattern(r"""argparse|click|typer|getopt|["']--?[A-Za-z]""")
_COUNTS_ARGUMENTS = pattern(r"len\((?:sys\.)?arg[sv]\)|if not arg[sv]\b")


class Use(NamedTuple):
    invocation: Invocation
    match: Match | None
    """None if the script was not read, or is not understood."""


class CommandVerdict(NamedTuple):
    verdict: Verdict
    subject: str = ""
    """The script and the subcommands that were reached."""
    mismatch: Mismatch | None = None


def commands_of(folder: Folder, script: str) -> list[Command]:
    interface = folder.interface(script)
    return list(interface.root.walk()) if interface and interface.root else []


def all_options(folder: Folder, script: str) -> list[Option]:
    """Prose names no subcommand, so those of all the script's commands count."""
    commands = commands_of(folder, script) if script else []
    return [option for command in commands for option in command.options]


def options_named(folder: Folder, script: str, name: str) -> list[Option]:
    return [option for option in all_options(folder, script) if name in option.names]


def may_declare_anything(folder: Folder, script: str) -> bool:
    """False only where a plain search shows that it has no flag, choice or subcommand."""
    return script == folder.program or not script.endswith(".py") or _python_names_options(folder)


@once_per_folder
def _python_names_options(folder: Folder) -> bool:
    """A parser may be built in a sibling module, so all of them count."""
    texts = (folder.text(name) or "" for name in folder.files if name.endswith(".py"))
    return any(_NAMES_OPTIONS.search(text) for text in texts)


@once_per_folder
def uses(folder: Folder) -> list[Use]:
    return [Use(invocation, _match(folder, invocation)) for invocation in invocations(folder)]


def _match(folder: Folder, invocation: Invocation) -> Match | None:
    line, words = invocation.line, invocation.line.program.arguments
    interface = folder.interface(invocation.script) if _could_differ(folder, invocation) else None
    if not interface:
        return None
    from skillsmith.interfaces.match import Argument, match

    # A code span often shows only the part of a command that its sentence is about.
    is_whole = line.block.kind == "code" and not any(word.spread for word in words)
    # So does a line such as `Script: python tool.py`.
    start = line.block.text[: line.program.word.start].rpartition("\n")[2]
    is_whole = is_whole and bool(words or ": " not in start)
    arguments = [
        Argument(w.text, w.literal, w.optional, w.spread, quoted=w.end - w.start > len(w.text))
        for w in words
    ]
    found = match(interface, arguments, complete=is_whole)
    if not folder.program:
        return found
    from skillsmith.drift.source_words import absent_names

    absent = absent_names(folder, line, arguments, found)
    return found._replace(mismatches=(*found.mismatches, *absent))


def _could_differ(folder: Folder, invocation: Invocation) -> bool:
    """Reading a script is costly, and a line of plain file names rarely needs it."""
    line, words = invocation.line, invocation.line.program.arguments
    starts_with_a_verb = words and words[0].literal and words[0].text.replace("-", "").isalpha()
    if line.has_flags or starts_with_a_verb:
        return True
    is_command = bool(words) or line.block.kind == "code"
    script = invocation.script
    return is_command and (may_declare_anything(folder, script) or _may_count(folder, script))


def _may_count(folder: Folder, script: str) -> bool:
    return _COUNTS_ARGUMENTS.search(folder.text(script) or "") is not None


@once_per_folder
def command_verdicts(folder: Folder) -> list[CommandVerdict]:
    """One for each mismatch of a command line, or else one for the line."""
    found = []
    for use in uses(folder):
        line = use.invocation.line
        if use.match and use.match.mismatches:
            found += [_judged(folder, use, mismatch) for mismatch in use.match.mismatches]
        elif not is_listing(line):
            word, last = line.program.word, [line.program.word, *line.program.arguments][-1]
            claim = Claim("command", line.at(word), word.text, line.at(last).line)
            gap = when(reason := _why_unchecked(folder, use), "excuse", reason)
            verdict = decide(claim, "unknown-flag", [gap]) if gap else Verdict(claim)
            found.append(CommandVerdict(verdict))
    return found


def mismatches(folder: Folder, rule: str) -> Iterator[tuple[Verdict, str, Mismatch]]:
    for verdict, subject, mismatch in command_verdicts(folder):
        if mismatch and verdict.rule == rule:
            yield verdict, subject, mismatch


def _judged(folder: Folder, use: Use, mismatch: Mismatch) -> CommandVerdict:
    line, script, is_our_script = use.invocation
    is_named = folder.commands_for(script) and not line.program.word.text.endswith(SCRIPTS)
    named = named_program_evidence(folder, use.invocation, mismatch)
    evidence = list(named if is_named else command_evidence(line))
    if mismatch.index >= 0:
        word = line.program.arguments[mismatch.index]
        where = line.at(word, mismatch.offset, len(mismatch.word))
    else:
        where = line.at(line.program.word)
        evidence.append(when(_is_overview(folder, use), "excuse", "it only lists the command"))
    if f"--no-{mismatch.word[2:]}" in dict(mismatch.candidates) and not mismatch.certain:
        evidence.append(Evidence("excuse", "it names the default, which --no-... turns off"))
    if mismatch.kind == "invalid-choice":
        evidence.append(_synopsis(mismatch))
    if mismatch.kind in ("missing-argument", "extra-argument"):
        evidence.append(uncountable(line, is_short=mismatch.kind == "missing-argument"))
    if mismatch.kind == "extra-argument" and mismatch.index >= 0:
        evidence.append(no_real_argument(line, mismatch.index))
    if folder.program:
        from skillsmith.drift.passed_flags import passed_flag_evidence

        evidence += passed_flag_evidence(folder, use.invocation, mismatch, uses(folder))
    else:
        evidence.append(_is_a_namesake(folder, use.invocation))
    evidence.append(when(mismatch.certain and is_our_script, "proof", "the parser refuses it"))
    rule = "ignored-arguments" if mismatch.kind == "takes-no-arguments" else mismatch.kind
    subject = " ".join((folder.display_name(script), *mismatch.path))
    verdict = decide(Claim("command", where, mismatch.word), rule, evidence)
    return CommandVerdict(verdict, subject, mismatch)


def _is_a_namesake(folder: Folder, invocation: Invocation) -> Evidence | None:
    """The line gives only the name of a script that lies in a folder."""
    line, script, _ = invocation
    written = line.program.word.text
    if is_test_material(script) and script not in written:
        return Evidence("contrary", f"{script} only stands in for that program in tests")
    is_at_the_top = written.startswith("./") and written.count("/") == 1 and not line.folder
    key, text = ("whole path", script, line.document.path), line.document.text
    is_another = (
        is_at_the_top and "/" in script and folder.remember(key, lambda: f"/{script}" in text)
    )
    return when(is_another, "contrary", f"the document runs {script} by another path")


def _synopsis(mismatch: Mismatch) -> Evidence | None:
    """As in `--format format` and `--format json/text`."""
    is_its_name = mismatch.option and mismatch.word == mismatch.option.name.lstrip("-")
    lists_choices = {choice.name for choice in mismatch.candidates} >= {*mismatch.word.split("/")}
    return when(is_its_name or lists_choices, "excuse", "it is a placeholder for the value")


def _why_unchecked(folder: Folder, use: Use) -> str:
    """Empty if the script accepts all that the line gives it."""
    (line, script, _), match = use
    words, command = line.program.arguments, match.command if match else None
    if not words or not _could_differ(folder, use.invocation):
        return ""
    known = {name for option in match.options for name in option.names} if match else set()
    flags = {word.text.partition("=")[0] for word in words if word.text.startswith("-")}
    if command and (command.complete or (flags and flags <= known)):
        return ""
    return why_incomplete(folder, script)


def why_incomplete(folder: Folder, script: str) -> str:
    interface = folder.interface(script)
    if interface and (gap := interface.gap):
        return f"{script} {gap.reason} ({gap.place.file}:{gap.place.line})"
    if interface:
        return f"not all that {script} accepts could be read"
    return f"{script} is in a language that is not read"


def _is_overview(folder: Folder, use: Use) -> bool:
    """A bare command that only lists what there is: with a remark, or shown in full elsewhere."""
    line, script, _ = use.invocation
    path = use.match.path if use.match else ()
    if len(line.program.arguments) > len(path):
        return False
    end = line.program.end
    has_remark = line.block.text[end : end + 80].lstrip(" \t").startswith("#")
    return has_remark or (script, path) in _shown_with_flags(folder)


@once_per_folder
def _shown_with_flags(folder: Folder) -> set[tuple[str, tuple[str, ...]]]:
    return {(one.script, match.path) for one, match in uses(folder) if match and one.line.has_flags}
