"""Turn the words that a parser would reject into mismatches, with certainty and suggestions."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import Literal, NamedTuple

from skillsmith.interfaces import words
from skillsmith.interfaces.model import Command, Interface, Option, Position
from skillsmith.interfaces.words import Argument

MismatchKind = Literal[
    "unknown-flag",
    "misplaced-flag",
    "unknown-subcommand",
    "invalid-choice",
    "missing-option",
    "takes-no-arguments",
]


@dataclass(frozen=True)
class RejectedWord:
    """A word that the parser would reject, and the parser's state at that word."""

    kind: MismatchKind
    index: int
    word: str
    trail: tuple[Command, ...]
    options: tuple[Option, ...]
    fork: Command | None
    option: Option | None
    offset: int


class Candidate(NamedTuple):
    """A valid name that the author may have meant."""

    name: str
    place: Position


@dataclass(frozen=True)
class Mismatch:
    kind: MismatchKind
    index: int
    """Of the argument at fault; -1 for a missing option."""
    word: str
    """The flag without its value, the subcommand, the value, or the name of the missing option."""
    path: tuple[str, ...]
    """The subcommands that lead to the command concerned."""
    candidates: tuple[Candidate, ...]
    """For a misplaced flag, the commands that own it: "db init", or "" for the program itself."""
    certain: bool
    option: Option | None = None
    """The option whose choice is invalid, or that is missing."""
    offset: int = 0
    """Where `word` starts in the argument's text, as the value does in `--format=xml`."""


def judge(
    faults: Sequence[RejectedWord],
    interface: Interface,
    arguments: Sequence[Argument],
    used: Sequence[Option],
) -> tuple[Mismatch, ...]:
    found = [_mismatch(fault, interface, arguments) for fault in faults]
    if any(option.exits for option in used) or _may_exit_later(faults[0], arguments):
        # --help may end the run before the parser gets round to complaining.
        return tuple(replace(mismatch, certain=False) for mismatch in found)
    return tuple(found)


def _mismatch(fault: RejectedWord, interface: Interface, arguments: Sequence[Argument]) -> Mismatch:
    command, option = fault.trail[-1], fault.option
    path = tuple(one.name for one in fault.trail[1:])
    certain = command.declared and fault.fork is None
    mismatch = Mismatch(
        fault.kind, fault.index, fault.word, path, (), certain, option, fault.offset
    )
    if fault.kind == "unknown-flag":
        kind: MismatchKind = fault.kind if interface.reads_arguments else "takes-no-arguments"
        return _flag(replace(mismatch, kind=kind), fault, arguments[fault.index])
    if fault.kind == "unknown-subcommand":
        return _subcommand(mismatch, command)
    if fault.kind == "invalid-choice" and option:
        candidates = tuple(Candidate(choice, option.place) for choice in option.choices or ())
        certain &= not _is_overridden(fault, arguments)
        return replace(mismatch, candidates=candidates, certain=certain)
    return mismatch


def _flag(mismatch: Mismatch, fault: RejectedWord, argument: Argument) -> Mismatch:
    command = fault.trail[-1]
    owners = words.owners(argument.text, fault.trail[0])
    certain = command.declared
    if fault.fork is not None:
        sealed = all(words.is_sealed(one) and one.declared for one in fault.fork.walk())
        certain = sealed and not owners
    if command.positionals and words.may_be_text(argument, fault.options, command):
        certain = False
    if owners:
        places = (Candidate(" ".join(path), reading.options[0].place) for path, reading in owners)
        return replace(mismatch, kind="misplaced-flag", candidates=tuple(places), certain=certain)
    shown = (option for option in fault.options if not option.hidden)
    names = (Candidate(name, option.place) for option in shown for name in option.names)
    return replace(mismatch, candidates=tuple(names), certain=certain)


def _subcommand(mismatch: Mismatch, command: Command) -> Mismatch:
    if command.verbs:
        verbs = (Candidate(*verb) for verb in command.verbs)
        return replace(mismatch, candidates=tuple(verbs), certain=False)
    names = (Candidate(sub.name, sub.place) for sub in command.subcommands if not sub.hidden)
    return replace(mismatch, candidates=tuple(names))


def _is_overridden(fault: RejectedWord, arguments: Sequence[Argument]) -> bool:
    """click checks only the last value of an option that is given twice."""
    command = fault.trail[-1]
    return command.syntax != "argparse" and any(
        fault.option in reading.options
        for later in arguments[fault.index + 1 :]
        if (reading := words.read_flag(later.text, fault.options, command))
    )


def _may_exit_later(first: RejectedWord, arguments: Sequence[Argument]) -> bool:
    """After a first fault we may have stopped, or strayed from the parser's own path."""
    return first.kind != "unknown-subcommand" and any(
        option.exits
        for argument in arguments[first.index + 1 :]
        for _, reading in words.owners(argument.text, first.trail[0])
        for option in reading.options
    )
