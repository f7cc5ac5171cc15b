"""Follow one command line as a program's parser would, and note where it goes wrong."""

from collections.abc import Iterable, Sequence
from dataclasses import replace
from typing import NamedTuple

from skillsmith.interfaces import counting, words
from skillsmith.interfaces.mismatches import Mismatch, MismatchKind
from skillsmith.interfaces.model import Command, Interface, Named, Option, Position
from skillsmith.interfaces.words import Argument

__all__ = ["Argument", "Match", "match"]

_ABOUT_VALUES = ("invalid-choice", "invalid-value", "missing-argument", "extra-argument")


class Match(NamedTuple):
    command: Command | None
    path: tuple[str, ...]
    options: tuple[Option, ...]
    mismatches: tuple[Mismatch, ...]
    unjudged: tuple[Mismatch, ...] = ()
    """Unknown flags and subcommands that would be wrong if their open list had no more."""


def match(interface: Interface, arguments: Sequence[Argument], *, complete: bool) -> Match:
    """Follow `arguments` as the program would. `complete` says that no word is left out."""
    if interface.root is None:
        return Match(None, (), (), ())
    visible = _before_file(interface.root, arguments)
    line = _Line(interface.root, visible, interface.reads_arguments)
    line.check_verb()
    line.follow()
    line.check_default()
    line.drop_placeholders()
    line.check_count(complete=complete)
    if complete:
        line.check_required()
    found = line.rejected
    if found and (line.may_exit() or visible is not arguments):
        found = [replace(mismatch, certain=False) for mismatch in found]
    return Match(line.command, line.path, tuple(line.used), tuple(found), tuple(line.unjudged))


def _before_file(root: Command, arguments: Sequence[Argument]) -> Sequence[Argument]:
    """A file of arguments may hold anything, and so change the meaning of all that follows."""
    prefixes = tuple(prefix for command in root.walk() for prefix in command.file_prefixes)
    for index, argument in enumerate(arguments):
        if argument.text.startswith(prefixes):
            return [*arguments[:index], Argument("...", literal=False, spread=True)]
    return arguments


class _Line:
    """The state of a parser part of the way through a command line."""

    def __init__(self, root: Command, arguments: Sequence[Argument], reads_arguments: bool) -> None:
        self.root = root
        self.arguments = arguments
        self.reads_arguments = reads_arguments
        self.next = 0
        self.trail = [root]
        self.options = root.options
        self.used: list[Option] = []
        self.values: list[tuple[str, Option]] = []
        self.rejected: list[Mismatch] = []
        self.unjudged: list[Mismatch] = []
        self.position: int | None = 0
        """How many positionals this command has had; None once we cannot tell."""
        self.given: list[int] | None = []
        """The indexes of this command's positionals; None once some other word may be one too."""
        self.greedy: tuple[Named, ...] = ()
        """The last flag that took several values because it has no limit."""
        self.fork: Command | None = None
        """The first command whose subcommand we could only guess at."""
        self.unnamed: Mismatch | None = None
        """A word that the default subcommand took, though it may be meant as a subcommand."""
        self.any_subcommand = False
        self.all_seen = True
        self.may_be_more = False
        """A flag's value may turn into several words, of which some would be positionals."""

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
                self.given = None
                self.lose_position()
                if self.passes_rest_on():
                    self.stop()
            else:
                self.positional(index, argument)

    def check_verb(self) -> None:
        if not self.root.verbs or not self.arguments:
            return
        first, names = self.arguments[0], [verb.name for verb in self.root.verbs]
        if not first.literal or first.spread or first.optional or first.text.startswith("-"):
            return
        # `help` always works: a script that rejects it prints its usage anyway.
        is_known = first.text.lower() in ("help", *map(str.lower, names))
        if not is_known and not words.is_placeholder(first.text, names, "command"):
            self.reject_subcommand(0, first.text)
            self.stop()

    def reject(self, mismatch: Mismatch, names: Iterable[tuple[str, Position]], sure: bool) -> None:
        candidates = tuple(map(Named._make, names))
        self.rejected.append(replace(mismatch, path=self.path, candidates=candidates, certain=sure))

    def reject_subcommand(self, index: int, word: str) -> None:
        command = self.command
        names = ((sub.name, sub.place) for sub in command.subcommands if not sub.hidden)
        is_closed = command.subcommands_complete and not command.default and not command.verbs
        sure = command.declared and self.fork is None and is_closed
        self.reject(Mismatch("unknown-subcommand", index, word), command.verbs or names, sure)

    def reject_flag(self, index: int, name: str, owners: words.Owners) -> None:
        command, sure = self.command, self.command.declared and not self.command.ignores_unknown
        if self.fork is not None:
            strict = (words.rejects_unknown_flags(one) and one.declared for one in self.fork.walk())
            sure = all(strict) and not owners
        if command.positionals and words.may_be_text(self.arguments[index], self.options, command):
            sure = False
        if owners:
            # cobra also takes a subcommand's flags before its name, but that is no place to advise.
            listed = [one for one in owners if not one[1].options[0].hidden] or owners
            places = ((" ".join(path), reading.options[0].place) for path, reading in listed)
            self.reject(Mismatch("misplaced-flag", index, name), places, sure)
        else:
            kind: MismatchKind = "unknown-flag" if self.reads_arguments else "takes-no-arguments"
            names = ((n, one.place) for one in self.options if not one.hidden for n in one.names)
            self.reject(Mismatch(kind, index, name), names, sure)

    def stop(self) -> None:
        self.next = len(self.arguments)
        self.all_seen = False
        self.given = None

    def lose_position(self) -> None:
        self.position = None
        if self.command.subcommands and self.fork is None:
            self.fork = self.command

    def passes_rest_on(self) -> bool:
        """Whether the parser may stop at a positional and leave the remaining words unparsed."""
        takes_rest = any(positional.remainder for positional in self.command.positionals)
        return takes_rest or not (self.command.interspersed or self.command.subcommands)

    def flag(self, index: int, argument: Argument) -> None:
        if (reading := words.read_flag(argument.text, self.options, self.command)) is None:
            if self.position != 0 or not self.enter_default():
                self.unknown_flag(index, argument)
            return
        self.used.extend(reading.options)
        option = reading.options[-1]
        if option.remainder:
            self.stop()
        elif reading.value_at is None:
            self.take_values(option, 0)
        else:
            self.check_value(option, index, reading.value_at)
            if self.command.syntax != "argparse":
                self.take_values(option, 1)

    def take_values(self, option: Option, taken: int) -> None:
        if not option.counted:
            self.given = None
            self.lose_position()
            return
        most = option.max_values
        while self.next < len(self.arguments) and (most is None or taken < most):
            value = self.arguments[self.next]
            is_flag = value.text == "--" or words.is_flag(value.text, self.options)
            if is_flag and not words.may_be_text(value, self.options, self.command):
                if self.command.syntax != "getopt" or taken >= option.min_values or value.optional:
                    return
                if option.inherited:
                    # commander lets the parent take its flags out of the line first.
                    self.stop()
                    return
            elif value.spread:
                return
            if counting.may_be_several(value) or (value.optional and option.max_values != 1):
                self.may_be_more = True
            self.check_value(option, self.next, 0)
            self.next += 1
            taken += 1
            if most is None and taken > 1:
                self.greedy = (Named(option.name, option.place),)

    def unknown_flag(self, index: int, argument: Argument) -> None:
        """A flag that the current command does not have."""
        self.given = None
        owners = words.owners(argument.text, self.root)
        below = [reading for path, reading in owners if path[: len(self.path)] == self.path]
        if below and self.position is None:
            # The word that chose the subcommand may have been a placeholder.
            self.used.extend(below[0].options)
            return
        if (name := words.flag_name(argument.text, self.command)) is None:
            self.all_seen = False
        elif self.knows_all_flags():
            self.reject_flag(index, name, owners)
        elif not owners:
            self.reject_flag(index, name, owners)
            doubtful = replace(self.rejected.pop(), certain=False)
            if self.misspells_a_flag(name):
                self.rejected.append(doubtful)
            elif not self.passes_rest_on():
                self.unjudged.append(doubtful)
        following = [one.text for one in self.arguments[self.next : self.next + 1]]
        before_command = any(sub.name in following for sub in self.command.subcommands)
        is_text = words.may_be_text(argument, self.options, self.command)
        if before_command or is_text or not (owners or "=" in argument.text):
            self.lose_position()
        elif owners and owners[0][1].value_at is None:
            self.take_values(owners[0][1].options[-1].opened(), 0)

    def misspells_a_flag(self, name: str) -> bool:
        """Where the list is open, a flag that is one letter off is still most likely a mistake."""
        known = (one for option in self.options if not option.hidden for one in option.names)
        # A script that parses by hand may change the case or the dashes of a flag first.
        plain, *others = (one.lstrip("-").lower().replace("_", "-") for one in (name, *known))
        return any(len(one) > 4 and words.is_misspelling(plain, one) for one in others)

    def knows_all_flags(self) -> bool:
        command = self.command
        if self.passes_rest_on() and all(option.builtin for option in self.options):
            return False
        if self.position is None and command.subcommands:
            return all(words.rejects_unknown_flags(one) for one in command.walk())
        return command.complete

    def positional(self, index: int, argument: Argument) -> None:
        if self.passes_rest_on():
            self.stop()
            return
        if self.may_be_a_hidden_subcommand(argument):
            self.enter(Command(argument.text, self.command.place, hidden=True).opened())
            self.stop()
            return
        if argument.text.startswith(("$", "@")):
            # A variable or an argument file may hold flags.
            self.all_seen = False
        if self.given is not None:
            self.given.append(index)
        slot = None
        if self.position is not None:
            slot, is_known = words.slot_at(self.command, self.position)
            if is_known and not (argument.optional and slot):
                self.position += 1
            else:
                slot = None
                self.lose_position()
        if slot is not None:
            self.check_value(slot, index, 0)
            if not argument.literal and not self.all_seen:
                self.lose_position()
        elif self.command.subcommands:
            self.subcommand(index, argument)

    def may_be_a_hidden_subcommand(self, argument: Argument) -> bool:
        is_open = self.command.hides_subcommands and not self.position
        return is_open and (words.could_be_a_subcommand(argument) or not argument.literal)

    def subcommand(self, index: int, argument: Argument) -> None:
        command, word = self.command, argument.text
        found = next((s for s in command.subcommands if word in (s.name, *s.aliases)), None)
        if found is not None and not self.any_subcommand:
            self.enter(found)
            return
        if self.position is None:
            return
        names = [sub.name for sub in command.subcommands]
        is_named = words.could_be_a_subcommand(argument)
        if argument.literal and not is_named and not word.isupper() and self.enter_default():
            return
        if not argument.literal or words.is_placeholder(word, names, "command"):
            self.any_subcommand = not word.startswith("$")
            self.all_seen = False
            self.lose_position()
            if word.startswith(("my-", "my_")):
                self.stop()  # the reader's own subcommand has flags of its own
            return
        takes_it = any(s.name == command.default and s.positionals for s in command.subcommands)
        is_misspelt = is_named and any(words.is_misspelling(word, name) for name in names)
        if is_misspelt or (command.subcommands_complete and not takes_it):
            self.reject_subcommand(index, word)
        elif command.subcommands_complete:
            self.reject_subcommand(index, word)
            doubtful = self.rejected.pop()
            self.unnamed = doubtful if is_named else None
            self.enter_default()
            return
        elif is_named:
            self.reject_subcommand(index, word)
            self.unjudged.append(self.rejected.pop())
        self.stop()

    def enter(self, command: Command) -> None:
        self.trail.append(command)
        self.options = (*command.options, *(one for one in self.options if one.inherited))
        self.position, self.given = 0, []

    def enter_default(self) -> bool:
        """Give the word that was just read to the default subcommand, if there is one."""
        group = self.command
        if found := next((sub for sub in group.subcommands if sub.name == group.default), None):
            self.enter(found)
            self.next -= 1
        return found is not None

    def check_default(self) -> None:
        """The first word was meant as a subcommand if the line does not fit the default one."""
        if (unnamed := self.unnamed) is None:
            return
        group, rest = self.trail[len(unnamed.path)], self.arguments[unnamed.index :]
        siblings = tuple(sub for sub in group.subcommands if sub.name != group.default)
        given = [self.arguments[index] for index in self.given or ()]
        is_misplaced = any(one.kind == "misplaced-flag" for one in self.rejected)
        if (
            any(unnamed.word.startswith(f"{sub.name}-") for sub in siblings)
            or is_misplaced
            or words.is_one_word_late(given or rest[:2], self.command)
        ):
            self.rejected = [one for one in self.rejected if one.index < unnamed.index] + [unnamed]

    def check_value(self, option: Option, index: int, offset: int) -> None:
        argument = self.arguments[index]
        value = argument.text[offset:]
        if not argument.literal:
            return
        self.values.append((value, option))
        kind: MismatchKind = "invalid-value"
        if option.choices and not words.is_choice(value, option):
            kind = "invalid-choice"
            if words.is_placeholder(value, option.choices, option.name.lstrip("-")):
                return
        elif words.has_type(value, option) or words.stands_for_a_number(value, option):
            return
        # click checks only the last value of an option that is given twice.
        is_overridden = self.command.syntax != "argparse" and any(
            option in reading.options
            for later in self.arguments[index + 1 :]
            if (reading := words.read_flag(later.text, self.options, self.command))
        )
        sure = self.command.declared and self.fork is None and not is_overridden
        sure = sure and not option.choices_in_prose
        choices = ((choice, option.place) for choice in option.choices or ())
        self.reject(Mismatch(kind, index, value, option, offset), choices, sure)

    def drop_placeholders(self) -> None:
        """Runs last, since the values after a word are evidence too."""
        for one in list(self.rejected):
            if one.option and words.is_capital_placeholder(one.word, one.option, self.values):
                self.rejected.remove(one)

    def check_count(self, *, complete: bool) -> None:
        """A word that is wrong in another way may be what puts the count off."""
        command = self.command
        if self.rejected or self.exits_early():
            return
        found = counting.against_limits(self.root, self.arguments, complete=complete)
        if not found and self.given is not None and command.complete and not command.subcommands:
            given = {index: self.arguments[index] for index in self.given}
            is_whole = complete and self.all_seen and not self.may_be_more
            found = counting.against_positionals(command, given, complete=is_whole)
        if found and found.kind == "missing-argument":
            found = replace(found, candidates=self.greedy)
        if found:
            sure = found.certain and command.declared and self.fork is None
            self.rejected.append(replace(found, path=self.path, certain=sure))

    def check_required(self) -> None:
        if not self.all_seen or self.exits_early():
            return
        # A misspelt flag is most likely the one that is missing.
        if any(one.kind not in _ABOUT_VALUES for one in self.rejected):
            return
        used = {option.names for option in self.used}
        for depth, command in enumerate(self.trail):
            sure = command.declared and self.fork is None
            for option in command.options:
                if command.complete and option.required and option.names not in used:
                    missing = Mismatch("missing-option", -1, option.name, option, certain=sure)
                    self.rejected.append(replace(missing, path=self.path[:depth]))

    def has_help_word(self) -> bool:
        """yargs takes `help` for `--help` wherever it stands."""
        return self.root.syntax == "loose" and any(one.text == "help" for one in self.arguments)

    def exits_early(self) -> bool:
        return "help" in self.path or any(one.exits for one in self.used) or self.has_help_word()

    def may_exit(self) -> bool:
        """Whether --help or the like may exit before the parser reports the first error."""
        first, options = self.rejected[0], list[Option]()
        is_stopped = first.kind == "unknown-subcommand"
        # After a mismatch, we may not have read as far as that flag.
        for argument in self.arguments[first.index + 1 :]:
            for _, reading in words.owners(argument.text, self.root):
                options += (one for one in reading.options if one.inherited or not is_stopped)
        return any(option.exits for option in (*self.used, *options)) or self.has_help_word()
