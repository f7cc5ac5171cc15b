"""Check one command line against a surface."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import Literal, NamedTuple

from skillsmith.surfaces import words
from skillsmith.surfaces.model import Command, Option, Place, Surface

ProblemKind = Literal[
    "unknown-flag",
    "misplaced-flag",
    "unknown-subcommand",
    "invalid-choice",
    "missing-option",
    "takes-no-arguments",
]


class Argument(NamedTuple):
    """One word of a documented command line, without its quotes."""

    text: str
    literal: bool = True
    """False for a placeholder or a shell variable. The flag of `--out=<file>` is still read."""
    optional: bool = False
    """Inside the brackets of a synopsis."""
    spread: bool = False
    """May stand for any number of words."""


class Candidate(NamedTuple):
    """A valid name that the author may have meant."""

    name: str
    place: Place


@dataclass(frozen=True)
class Problem:
    kind: ProblemKind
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


class Match(NamedTuple):
    command: Command | None
    path: tuple[str, ...]
    options: tuple[Option, ...]
    problems: tuple[Problem, ...]


def match(surface: Surface, arguments: Sequence[Argument], *, complete: bool) -> Match:
    """Follow `arguments` as the program would. `complete` says that no word is left out."""
    if surface.root is None:
        return Match(None, (), (), ())
    line = _Line(surface.root, arguments, surface.reads_arguments)
    line.check_verb()
    line.follow()
    if complete:
        line.check_required()
    problems = line.problems
    if problems and line.may_exit_early():
        # --help may end the run before the parser gets round to complaining.
        problems = [replace(problem, certain=False) for problem in problems]
    return Match(line.command, line.path, tuple(line.used), tuple(problems))


class _Line:
    """The state of a parser part of the way through a command line."""

    def __init__(self, root: Command, arguments: Sequence[Argument], reads: bool) -> None:
        self.root = root
        self.arguments = arguments
        self.reads = reads
        self.next = 0
        self.trail = [root]
        self.options = root.options
        self.used: list[Option] = []
        self.problems: list[Problem] = []
        self.position: int | None = 0
        """How many positionals this command has had; None once we cannot tell."""
        self.fork: Command | None = None
        """The first command whose subcommand we could only guess at."""
        self.any_subcommand = False
        self.all_seen = True

    @property
    def command(self) -> Command:
        return self.trail[-1]

    @property
    def path(self) -> tuple[str, ...]:
        return tuple(command.name for command in self.trail[1:])

    def follow(self) -> None:
        while self.next < len(self.arguments):
            index, argument = self.next, self.arguments[self.next]
            self.next += 1
            if argument.text == "--":
                self.stop()
            elif words.is_flag(argument.text, self.options):
                self.flag(index, argument)
            elif argument.spread:
                self.all_seen = False
                self.lose_position()
                if self.hands_over():
                    self.stop()
            else:
                self.positional(index, argument)

    def check_verb(self) -> None:
        if not self.root.verbs or not self.arguments:
            return
        first, names = self.arguments[0], [verb.name for verb in self.root.verbs]
        if not first.literal or first.spread or first.optional or first.text.startswith("-"):
            return
        is_known = first.text.lower() in map(str.lower, names)
        if not is_known and not words.is_placeholder(first.text, names, "command"):
            candidates = tuple(Candidate(*verb) for verb in self.root.verbs)
            self.problems.append(
                Problem("unknown-subcommand", 0, first.text, (), candidates, certain=False)
            )
            self.stop()

    def may_exit_early(self) -> bool:
        if any(option.exits for option in self.used):
            return True
        if self.problems[0].kind == "unknown-subcommand":
            return False
        # After a first fault we may have stopped, or strayed from the parser's own path.
        return any(
            option.exits
            for argument in self.arguments[self.problems[0].index + 1 :]
            for command in self.root.walk()
            if (reading := words.read_flag(argument.text, command.options, command))
            for option in reading.options
        )

    def stop(self) -> None:
        self.next = len(self.arguments)
        self.all_seen = False

    def lose_position(self) -> None:
        self.position = None
        if self.command.subcommands and self.fork is None:
            self.fork = self.command

    def hands_over(self) -> bool:
        """Whether a positional may be the start of words that this parser leaves alone."""
        if any(positional.remainder for positional in self.command.positionals):
            return True
        return not self.command.interspersed and not self.command.subcommands

    def flag(self, index: int, argument: Argument) -> None:
        reading = words.read_flag(argument.text, self.options, self.command)
        if reading is None:
            self.foreign_flag(index, argument)
            return
        self.used.extend(reading.options)
        option = reading.options[-1]
        if option.remainder:
            self.stop()
        elif reading.value_at is None:
            self.take_values(option, 0)
        else:
            self.check_choice(option, index, reading.value_at)
            if self.command.syntax != "argparse":
                self.take_values(option, 1)

    def take_values(self, option: Option, taken: int) -> None:
        if not option.counted:
            self.lose_position()
            return
        while self.next < len(self.arguments) and taken != option.max_values:
            if option.max_values is not None and taken > option.max_values:
                return
            value = self.arguments[self.next]
            is_flag = value.text == "--" or words.is_flag(value.text, self.options)
            if is_flag and not self.may_be_text(value):
                if self.command.syntax != "getopt" or taken >= option.min_values or value.optional:
                    return
                if option.inherited:
                    # commander lets the parent take its flags out of the line first.
                    self.stop()
                    return
            elif value.spread:
                return
            self.check_choice(option, self.next, 0)
            self.next += 1
            taken += 1

    def may_be_text(self, argument: Argument) -> bool:
        """argparse takes an unknown flag for a value if it holds a space, as `--x="a b"` does."""
        if self.command.syntax != "argparse" or " " not in argument.text or not argument.literal:
            return False
        return words.read_flag(argument.text, self.options, self.command) is None

    def foreign_flag(self, index: int, argument: Argument) -> None:
        """A flag that the current command does not have."""
        owners = [
            (path, reading)
            for path, command in self.root.paths()
            if (reading := words.read_flag(argument.text, command.options, command))
        ]
        below = [reading for path, reading in owners if path[: len(self.path)] == self.path]
        if below and self.position is None:
            # The word that chose the subcommand may have been a placeholder.
            self.used.extend(below[0].options)
            return
        name = words.flag_name(argument.text, self.command)
        if name is None:
            self.all_seen = False
        elif self.is_closed():
            self.report_flag(index, name, [(path, one.options[0]) for path, one in owners])
        following = [one.text for one in self.arguments[self.next : self.next + 1]]
        before_command = any(sub.name in following for sub in self.command.subcommands)
        if before_command or self.may_be_text(argument):
            self.lose_position()
        elif not owners:
            if "=" not in argument.text:
                self.lose_position()
        elif owners[0][1].value_at is None:
            self.take_values(replace(owners[0][1].options[-1], choices=None), 0)

    def is_closed(self) -> bool:
        command = self.command
        if self.hands_over() and all(option.builtin for option in self.options):
            return False
        if self.position is None and command.subcommands:
            return all(words.is_sealed(one) for one in command.walk())
        return command.complete

    def report_flag(
        self, index: int, name: str, owners: list[tuple[tuple[str, ...], Option]]
    ) -> None:
        certain = self.command.declared
        if self.fork is not None:
            sealed = all(words.is_sealed(one) and one.declared for one in self.fork.walk())
            certain = sealed and not owners
        if self.command.positionals and self.may_be_text(self.arguments[index]):
            certain = False
        kind: ProblemKind = "unknown-flag" if self.reads else "takes-no-arguments"
        if owners:
            kind = "misplaced-flag"
            candidates = [Candidate(" ".join(path), option.place) for path, option in owners]
        else:
            candidates = [
                Candidate(spelling, option.place)
                for option in self.options
                if not option.hidden
                for spelling in option.names
            ]
        self.problems.append(Problem(kind, index, name, self.path, tuple(candidates), certain))

    def positional(self, index: int, argument: Argument) -> None:
        if self.hands_over():
            self.stop()
            return
        if argument.text.startswith(("$", "@")):
            # A variable or an argument file may hold flags.
            self.all_seen = False
        slot = None
        if self.position is not None:
            slot, is_known = words.slot_at(self.command, self.position)
            if is_known and not (argument.optional and slot):
                self.position += 1
            else:
                slot = None
                self.lose_position()
        if slot is not None:
            self.check_choice(slot, index, 0)
            if not argument.literal and not self.all_seen:
                self.lose_position()
        elif self.command.subcommands:
            self.subcommand(index, argument)

    def subcommand(self, index: int, argument: Argument) -> None:
        command, word = self.command, argument.text
        found = next((s for s in command.subcommands if word in (s.name, *s.aliases)), None)
        if found is not None and not self.any_subcommand:
            self.trail.append(found)
            self.options = (*found.options, *(one for one in self.options if one.inherited))
            self.position = 0
            return
        if self.position is None:
            return
        names = [sub.name for sub in command.subcommands]
        if not argument.literal or words.is_placeholder(word, names, "command"):
            self.any_subcommand = not word.startswith("$")
            self.all_seen = False
            self.lose_position()
            return
        if command.subcommands_complete:
            candidates = tuple(
                Candidate(sub.name, sub.place) for sub in command.subcommands if not sub.hidden
            )
            certain = command.declared and self.fork is None
            self.problems.append(
                Problem("unknown-subcommand", index, word, self.path, candidates, certain)
            )
        self.stop()

    def check_choice(self, option: Option, index: int, offset: int) -> None:
        argument = self.arguments[index]
        value = argument.text[offset:]
        if not option.choices or not argument.literal or words.is_choice(value, option):
            return
        if words.is_placeholder(value, option.choices, option.name.lstrip("-")):
            return
        candidates = tuple(Candidate(choice, option.place) for choice in option.choices)
        # click checks only the last value of an option that is given twice.
        repeated = self.command.syntax != "argparse" and any(
            option in reading.options
            for later in self.arguments[index + 1 :]
            if (reading := words.read_flag(later.text, self.options, self.command))
        )
        certain = self.command.declared and self.fork is None and not repeated
        self.problems.append(
            Problem("invalid-choice", index, value, self.path, candidates, certain, option, offset)
        )

    def check_required(self) -> None:
        if not self.all_seen or any(option.exits for option in self.used):
            return
        # A misspelt flag is most likely the one that is missing.
        if any(problem.kind != "invalid-choice" for problem in self.problems):
            return
        used = {option.names for option in self.used}
        for depth, command in enumerate(self.trail):
            certain = command.declared and self.fork is None
            for option in command.options:
                if command.complete and option.required and option.names not in used:
                    path = self.path[:depth]
                    self.problems.append(
                        Problem("missing-option", -1, option.name, path, (), certain, option)
                    )
