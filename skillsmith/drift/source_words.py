"""Flags, subcommands and choices that a program lacks, since no file of its package has them.

This is what is left to check where its parser is built in a way that could not be followed.
"""

import os
import re
from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import pairwise, takewhile
from typing import NamedTuple

from skillsmith.core.patterns import pattern
from skillsmith.drift.command_evidence import passage_of
from skillsmith.interfaces.match import Argument, Match
from skillsmith.interfaces.mismatches import Mismatch
from skillsmith.interfaces.model import Command, Named, Option
from skillsmith.interfaces.python.leftover_arguments import exempt_subcommands
from skillsmith.interfaces.python.scattered_flags import scattered_flags
from skillsmith.interfaces.words import (
    could_be_a_subcommand,
    is_choice,
    is_misspelling,
    is_one_word_late,
    is_placeholder,
    resembles_a_subcommand,
)
from skillsmith.structure.commands import CommandLine, invocations
from skillsmith.structure.terms import says
from skillsmith.subjects.folder import Folder, once_per_folder

_FORWARDS = pattern(r"REMAINDER|parse_known_args|ignore_unknown_options|allow_interspersed_args")
_REFUSES = pattern(r"(?i)unrecogni[sz]ed (?:argument|option)")
_SUBCOMMANDS = pattern(r"(?i)subparsers|sub_?command|unknown command")
_DEFINED = pattern(r"""["']([a-z][\w-]*)["']|\bdef (\w+)""")
_QUOTED_FLAG = pattern(r"""["']--?[A-Za-z][\w-]*["']""")
_FROM_LIBRARIES = ("help", "version", "install-completion", "show-completion", "verbosity")
_SOURCES = (".py", ".json", ".yaml", ".yml", ".toml")
_MOST_FILES = 2000
# With fewer, most of a group's commands may be among those that could not be read.
_MANY_COMMANDS = 8
_SEVERAL_COMMANDS = 3


class _Package(NamedTuple):
    words: frozenset[str]
    modules: frozenset[str]
    defined: frozenset[str]
    """The names of its modules and functions, and the words that it quotes alone."""
    with_flags: tuple[str, ...]
    """The paths of the modules that quote a flag."""
    forwards: bool
    """Some command may hand the rest of its line to another program."""
    refuses_the_rest: bool
    """It has an error of its own for what `parse_known_args` leaves over."""
    has_subcommands: bool


def absent_names(
    folder: Folder, line: CommandLine, arguments: Sequence[Argument], match: Match
) -> Iterator[Mismatch]:
    """Those among the words that `match` could not judge."""
    if not (arguments and folder.program.endswith(".py")):
        return
    package, root = _package(folder), match.command
    is_unread = bool(root and not (root.name or root.subcommands or root.subcommands_complete))
    if is_unread and arguments[0].literal and could_be_a_subcommand(arguments[0]):
        word = arguments[0].text
        is_absent = _plain(word) not in package.words and not is_placeholder(word, (), "command")
        known = _documented_subcommands(folder) if is_absent else set()
        is_near = any(is_misspelling(word, one) or word.startswith(f"{one}-") for one in known)
        if is_near or (known and not _is_a_plugins(line, word)):
            yield Mismatch("unknown-subcommand", 0, word)
    if not _fits_the_documents(folder):
        return
    if not match.mismatches:
        yield from _absent_choices(folder, arguments, match)
    for mismatch in match.unjudged:
        if mismatch.kind == "unknown-subcommand":
            is_absent = _plain(mismatch.word) not in package.words
            rest, group = arguments[mismatch.index :], match.command
            if is_absent and group and _is_meant_as_its_own(line, rest, group):
                yield mismatch
            continue
        before = arguments[: mismatch.index]
        if not _is_named(package, mismatch.word) and _is_its_own(folder, before, match):
            yield mismatch


def _is_its_own(folder: Folder, before: Sequence[Argument], match: Match) -> bool:
    """Whether a flag after these words goes to the program, and not to one that it runs."""
    package, command = _package(folder), match.command
    if command and command.ignores_unknown and not _refuses_the_rest(folder, match.path):
        return False
    words = [
        one
        for previous, one in pairwise((Argument(""), *before))
        if not one.text.startswith("-") and not _takes_a_value(folder, previous.text)
    ]
    first, *others = words[len(match.path) :] or [Argument("")]
    # An unknown first word may be the subcommand of a plugin.
    is_foreign = could_be_a_subcommand(first) and _plain(first.text) not in package.words
    runs_another = package.forwards and any(not one.text[:1].isdigit() for one in others)
    return not (is_foreign or runs_another)


def _refuses_the_rest(folder: Folder, path: tuple[str, ...]) -> bool:
    """Whether the program itself refuses what `parse_known_args` leaves over for this command."""
    if not path:
        return _package(folder).refuses_the_rest or _exempt(folder) is not None
    return (exempt := _exempt(folder)) is not None and exempt.isdisjoint(path)


@once_per_folder
def _exempt(folder: Folder) -> frozenset[str] | None:
    """The interface's gap is the place where the line is parsed."""
    interface = folder.interface(folder.program)
    tree = folder.python(interface.gap.place.file) if interface and interface.gap else None
    return exempt_subcommands(tree) if tree else None


def _takes_a_value(folder: Folder, word: str) -> bool:
    declared = _declared(folder).get(word) if word.startswith("-") else None
    return bool(declared) and all(option.counted for option in declared or ())


def _absent_choices(
    folder: Folder, arguments: Sequence[Argument], match: Match
) -> Iterator[Mismatch]:
    """For a flag whose every declaration in the package lists its choices."""
    for index, argument in enumerate(takewhile(lambda one: one.text != "--", arguments)):
        name, equals, _ = argument.text.partition("=")
        at, offset = (index, len(name) + 1) if equals else (index + 1, 0)
        if not name.startswith("-") or at >= len(arguments) or not arguments[at].literal:
            continue
        if any(name in option.names and option.choices for option in match.options):
            continue
        value, declared = arguments[at].text[offset:], _declared(folder).get(name, [])
        if not declared or not all(option.choices for option in declared):
            continue
        choices = {one: option.place for option in declared for one in option.choices or ()}
        is_open = value.startswith("-") or is_placeholder(value, list(choices), name.lstrip("-"))
        if is_open or any(is_choice(value, option) for option in declared):
            continue
        if _is_its_own(folder, arguments[:index], match):
            named = tuple(map(Named._make, choices.items()))
            yield Mismatch("invalid-choice", at, value, declared[0], offset, match.path, named)


def _is_meant_as_its_own(line: CommandLine, rest: Sequence[Argument], group: Command) -> bool:
    if resembles_a_subcommand(rest, group):
        return True
    default = next((sub for sub in group.subcommands if sub.name == group.default), None)
    if len(group.subcommands) < _MANY_COMMANDS or (default and not is_one_word_late(rest, default)):
        return False
    return not _is_a_plugins(line, rest[0].text)


def _is_a_plugins(line: CommandLine, word: str) -> bool:
    """A document that runs a plugin's subcommand says so in its section, or names the package."""
    document, passage = line.document, passage_of(line)
    headings = list(passage.headings())
    end = next((one.line for one in document.headings if one.line > passage.line), None)
    section = document.lines[headings[0].line - 1 if headings else 0 : end and end - 1]
    prose = (text for text in section if not text.lstrip().startswith("--"))
    around = (os.path.basename(document.path), *(one.title for one in headings), *prose)
    return f"{line.program.word.text}-{word}" in document.text or says("plugin", " ".join(around))


@once_per_folder
def _documented_subcommands(folder: Folder) -> set[str]:
    """Empty unless most commands start with one of several words that the package defines."""
    package = _package(folder)
    first = (word.text for run in invocations(folder) for word in run.line.program.arguments[:1])
    words = [_plain(word) for word in first if not word.startswith("-")]
    commands = {word for word in words if word[:1].isalpha()}
    # Some programs find their subcommands by listing a folder.
    if len(commands & package.modules) >= max(_MANY_COMMANDS, len(commands) / 2):
        return commands & package.modules
    own = [word for word in words if word in package.defined]
    is_usual = len(set(own)) >= _SEVERAL_COMMANDS and len(own) * 2 > len(words)
    return set(own) if package.has_subcommands and is_usual else set()


@once_per_folder
def _declared(folder: Folder) -> dict[str, list[Option]]:
    """By each spelling, the flags that any module of the package declares."""
    found: dict[str, list[Option]] = {}
    for name in map(folder.relative, _package(folder).with_flags):
        tree = folder.python(name)
        for option in scattered_flags(name, tree) if tree else ():
            for spelling in option.names:
                found.setdefault(spelling, []).append(option)
    return found


def _is_named(package: _Package, flag: str) -> bool:
    """A parser may derive a flag from a shorter name, and accept the start of a longer one."""
    name = _plain(flag)
    if len(name) < 3 or not flag.startswith("--") or name in _FROM_LIBRARIES:
        return True
    stem = re.sub(r"^(?:no|with|without|enable|disable)-", "", name)
    return stem in package.words or any(word.startswith(name) for word in package.words)


@once_per_folder
def _fits_the_documents(folder: Folder) -> bool:
    """A program that lacks most of its documented flags gets them from some other package."""
    lines = ((word.text for word in run.line.program.arguments) for run in invocations(folder))
    words = (word for line in lines for word in takewhile("--".__ne__, line))
    flags = Counter(word.partition("=")[0] for word in words if word.startswith("--"))
    named = sum(count for flag, count in flags.items() if _is_named(_package(folder), flag))
    return named * 2 >= flags.total()


@once_per_folder
def _package(folder: Folder) -> _Package:
    workspace, top = folder.workspace, os.path.dirname(folder.path(folder.program))
    while workspace.exists(os.path.join(os.path.dirname(top), "__init__.py")):
        top = os.path.dirname(top)
    paths, pending = list[str](), [top]
    while pending and len(paths) < _MOST_FILES:
        here = pending.pop()
        paths += (os.path.join(here, one) for one in workspace.names(here) or ())
        pending += (
            os.path.join(here, one) for one in workspace.subfolders(here) if one.isidentifier()
        )
    text = "\n".join(workspace.text(path) for path in paths if path.endswith(_SOURCES))
    words = frozenset(map(_plain, set(re.findall(r"[\w-]+", text))))
    modules = frozenset(_plain(os.path.basename(path).removesuffix(".py")) for path in paths)
    python = (path for path in paths if path.endswith(".py"))
    return _Package(
        frozenset() if pending else words | modules,
        modules,
        modules.union(_plain(quoted or name) for quoted, name in _DEFINED.findall(text)),
        tuple(path for path in python if _QUOTED_FLAG.search(workspace.text(path))),
        forwards=bool(_FORWARDS.search(text)),
        refuses_the_rest=bool(_REFUSES.search(text)),
        has_subcommands=bool(_SUBCOMMANDS.search(text)),
    )


def _plain(name: str) -> str:
    return name.lower().replace("_", "-").lstrip("-")
