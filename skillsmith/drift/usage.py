"""Holds the documented command lines against what their scripts accept."""

from __future__ import annotations

import posixpath
from collections.abc import Iterable, Iterator
from typing import TYPE_CHECKING, NamedTuple

from skillsmith.core.finding import Severity
from skillsmith.core.location import Location
from skillsmith.core.patterns import pattern
from skillsmith.core.suggest import listed, nearest
from skillsmith.drift.counter_examples import is_listing, is_shown_as_wrong
from skillsmith.structure.commands import Invocation, invocations
from skillsmith.subjects.document_set import DocumentSet
from skillsmith.subjects.folder import Folder, once_per_folder

if TYPE_CHECKING:
    from skillsmith.interfaces.match import Match
    from skillsmith.interfaces.mismatches import Mismatch, MismatchKind
    from skillsmith.interfaces.model import Command, Interface, Option, Position

_NAMES_OPTIONS = pattern(r"""argparse|click|typer|getopt|["']--?[A-Za-z]""")
_STOCK_FLAGS = (
    "--json",
    "--verbose",
    "--quiet",
    "--debug",
    "--dry-run",
    "--version",
    "--force",
    "--output",
)


class Use(NamedTuple):
    invocation: Invocation
    match: Match


class PlacedMismatch(NamedTuple):
    location: Location
    subject: str
    """The script and the subcommands that were reached."""
    problem: Mismatch
    severity: Severity | None
    """None where the mismatch is proven."""


def interface_of(folder: Folder, script: str) -> Interface | None:
    from skillsmith.interfaces.read import read_interface

    known = _interfaces(folder)
    if script not in known:
        known[script] = (
            folder.interface if isinstance(folder, DocumentSet) else read_interface(script, folder)
        )
    return known[script]


def commands_of(interface: Interface | None) -> list[Command]:
    return list(interface.root.walk()) if interface and interface.root else []


def may_declare_anything(folder: Folder, script: str) -> bool:
    """False only where a plain search shows that it has no flag, choice or subcommand."""
    return (
        isinstance(folder, DocumentSet)
        or not script.endswith(".py")
        or _python_names_options(folder)
    )


@once_per_folder
def _python_names_options(folder: Folder) -> bool:
    """A parser may be built in a sibling module, so all of them count."""
    texts = (folder.text(name) or "" for name in folder.files if name.endswith(".py"))
    return any(_NAMES_OPTIONS.search(text) for text in texts)


@once_per_folder
def _interfaces(folder: Folder) -> dict[str, Interface | None]:
    return {}


@once_per_folder
def uses(folder: Folder) -> list[Use]:
    found = []
    for invocation in invocations(folder):
        words = invocation.line.program.arguments
        if _could_differ(folder, invocation) and (
            interface := interface_of(folder, invocation.script)
        ):
            from skillsmith.interfaces.match import Argument, match

            arguments = [Argument(w.text, w.literal, w.optional, w.spread) for w in words]
            found.append(
                Use(invocation, match(interface, arguments, complete=_is_whole(invocation)))
            )
    return found


def _could_differ(folder: Folder, invocation: Invocation) -> bool:
    """Reading a script is costly, and a line of plain file names rarely needs it."""
    line, words = invocation.line, invocation.line.program.arguments
    starts_with_a_verb = (
        bool(words) and words[0].literal and words[0].text.replace("-", "").isalpha()
    )
    if line.has_flags or starts_with_a_verb:
        return True
    is_command = bool(words) or line.block.kind == "code"
    return is_command and may_declare_anything(folder, invocation.script)


def _is_whole(invocation: Invocation) -> bool:
    """A code span often shows only the part of a command that its sentence is about."""
    line = invocation.line
    return line.block.kind == "code" and not any(word.spread for word in line.program.arguments)


def mismatches(folder: Folder, kind: MismatchKind) -> Iterator[PlacedMismatch]:
    for use in uses(folder):
        line, script, sure = use.invocation
        problems = [problem for problem in use.match.mismatches if problem.kind == kind]
        if not problems or is_shown_as_wrong(line) or is_listing(line):
            continue
        for problem in problems:
            if problem.index >= 0:
                word = line.program.arguments[problem.index]
                where = line.at(word, problem.offset, len(problem.word))
            elif _is_overview(folder, use):
                continue
            else:
                where = line.at(line.program.word)
            subject = " ".join((display_name(folder, script), *problem.path))
            yield PlacedMismatch(
                where, subject, problem, None if problem.certain and sure else "warning"
            )


def _is_overview(folder: Folder, use: Use) -> bool:
    """A bare command that only lists what there is: with a remark, or shown in full elsewhere."""
    line, script, _ = use.invocation
    if len(line.program.arguments) > len(use.match.path):
        return False
    end = line.program.end
    has_remark = line.block.text[end : end + 80].lstrip(" \t").startswith("#")
    return has_remark or (script, use.match.path) in _shown_with_flags(folder)


@once_per_folder
def _shown_with_flags(folder: Folder) -> set[tuple[str, tuple[str, ...]]]:
    return {
        (u.invocation.script, u.match.path) for u in uses(folder) if u.invocation.line.has_flags
    }


def options_named(folder: Folder, script: str, name: str) -> list[Option]:
    """From all of the script's commands."""
    commands = commands_of(interface_of(folder, script))
    return [option for command in commands for option in command.options if name in option.names]


def display_name(folder: Folder, script: str) -> str:
    if isinstance(folder, DocumentSet):
        return folder.command or (
            script if posixpath.basename(script)[0] != "_" else posixpath.dirname(script) or script
        )
    return script


def advice(
    word: str,
    candidates: Iterable[tuple[str, Position]],
    documented: frozenset[str] | None = None,
) -> str:
    """A message's ending: the likeliest real name with its place, or else all the real names.

    Given the `documented` flags, a lone flag that no document knows is taken for a renaming.
    """
    places = dict(candidates)
    names = [name for name in places if name not in ("-h", "--help")]
    bare = {name.lstrip("-"): name for name in names if len(name) > 2 or len(word) <= 2}
    close = bare.get(nearest(word.lstrip("-"), bare, cutoff=0.62) or "")
    if close and _differ_in_a_word(word, close):
        close = None
    if close is None and documented is not None:
        known = {places[name] for name in names if name in documented}
        new = [name for name in names if places[name] not in known and len(name) > 2]
        close = new[0] if len(new) == 1 and new[0] not in _STOCK_FLAGS else None
    if close is not None:
        return f"; did you mean {close}? ({places[close].file}:{places[close].line})"
    if not names:
        return "; remove it"
    first = places[names[0]]
    return f"; it has {listed(bare.values() or names)} ({first.file}:{first.line})"


def _differ_in_a_word(one: str, other: str) -> bool:
    """`--check-syntax` is no misspelling of `--check-dois`, however much they share."""
    ours, theirs = (set(name.strip("-").split("-")) for name in (one, other))
    own, their_own = "".join(sorted(ours - theirs)), "".join(sorted(theirs - ours))
    return bool(ours & theirs and own and their_own) and nearest(own, [their_own]) is None
