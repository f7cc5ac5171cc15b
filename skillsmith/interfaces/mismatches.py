"""Turn the words that a parser would reject into mismatches, with certainty and suggestions."""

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


class Candidate(NamedTuple):
    """A valid name that the author may have meant."""

    name: str
    place: Position


@dataclass(frozen=True)
class Mismatch:
    kind: MismatchKind
    index: int
    """The index of the wrong argument; -1 for a missing option."""
    word: str
    """The flag without its value, the subcommand, the value, or the name of the missing option."""
    option: Option | None = None
    """The option whose choice is invalid, or that is missing."""
    offset: int = 0
    """Where `word` starts in the argument's text, as the value does in `--format=xml`."""
    path: tuple[str, ...] = ()
    """The subcommands that lead to the command concerned."""
    candidates: tuple[Candidate, ...] = ()
    """For a misplaced flag, the commands that own it: "db init", or "" for the program itself."""
    certain: bool = False


@dataclass(frozen=True)
class Rejection:
    """A mismatch that is not yet judged, and the parser's state at its word."""

    mismatch: Mismatch
    trail: tuple[Command, ...]
    options: tuple[Option, ...]
    fork: Command | None


def judge(
    rejections: Sequence[Rejection],
    interface: Interface,
    arguments: Sequence[Argument],
    used: Sequence[Option],
) -> tuple[Mismatch, ...]:
    found = [_mismatch(rejected, interface, arguments) for rejected in rejections]
    if any(option.exits for option in used) or _may_exit_later(rejections[0], arguments):
        # --help may exit before the parser reports the error.
        return tuple(replace(mismatch, certain=False) for mismatch in found)
    return tuple(found)


def _mismatch(rejected: Rejection, interface: Interface, arguments: Sequence[Argument]) -> Mismatch:
    command, option = rejected.trail[-1], rejected.mismatch.option
    path = tuple(one.name for one in rejected.trail[1:])
    certain = command.declared and rejected.fork is None
    mismatch = replace(rejected.mismatch, path=path, certain=certain)
    if mismatch.kind == "unknown-flag":
        kind: MismatchKind = mismatch.kind if interface.reads_arguments else "takes-no-arguments"
        return _flag(replace(mismatch, kind=kind), rejected, arguments[mismatch.index])
    if mismatch.kind == "unknown-subcommand":
        return _subcommand(mismatch, command)
    if mismatch.kind == "invalid-choice" and option:
        candidates = tuple(Candidate(choice, option.place) for choice in option.choices or ())
        certain &= not _is_overridden(rejected, arguments)
        return replace(mismatch, candidates=candidates, certain=certain)
    return mismatch


def _flag(mismatch: Mismatch, rejected: Rejection, argument: Argument) -> Mismatch:
    command = rejected.trail[-1]
    owners = words.owners(argument.text, rejected.trail[0])
    certain = command.declared
    if rejected.fork is not None:
        strict = (words.rejects_unknown_flags(one) and one.declared for one in rejected.fork.walk())
        certain = all(strict) and not owners
    if command.positionals and words.may_be_text(argument, rejected.options, command):
        certain = False
    if owners:
        places = (Candidate(" ".join(path), reading.options[0].place) for path, reading in owners)
        return replace(mismatch, kind="misplaced-flag", candidates=tuple(places), certain=certain)
    shown = (option for option in rejected.options if not option.hidden)
    names = (Candidate(name, option.place) for option in shown for name in option.names)
    return replace(mismatch, candidates=tuple(names), certain=certain)


def _subcommand(mismatch: Mismatch, command: Command) -> Mismatch:
    if command.verbs:
        verbs = (Candidate(*verb) for verb in command.verbs)
        return replace(mismatch, candidates=tuple(verbs), certain=False)
    names = (Candidate(sub.name, sub.place) for sub in command.subcommands if not sub.hidden)
    return replace(mismatch, candidates=tuple(names))


def _is_overridden(rejected: Rejection, arguments: Sequence[Argument]) -> bool:
    """click checks only the last value of an option that is given twice."""
    command = rejected.trail[-1]
    return command.syntax != "argparse" and any(
        rejected.mismatch.option in reading.options
        for later in arguments[rejected.mismatch.index + 1 :]
        if (reading := words.read_flag(later.text, rejected.options, command))
    )


def _may_exit_later(first: Rejection, arguments: Sequence[Argument]) -> bool:
    """Whether --help or the like follows. After a mismatch, we may not have read that far."""
    return first.mismatch.kind != "unknown-subcommand" and any(
        option.exits
        for argument in arguments[first.mismatch.index + 1 :]
        for _, reading in words.owners(argument.text, first.trail[0])
        for option in reading.options
    )
