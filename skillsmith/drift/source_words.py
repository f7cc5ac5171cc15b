"""Flags and subcommands that a program lacks, since no file of its Python package holds their name.

This is what is left to check where its parser is built in a way that could not be followed.
"""

import os
import re
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from skillsmith.core.patterns import pattern
from skillsmith.drift.command_evidence import passage_of
from skillsmith.interfaces.match import Argument, Match
from skillsmith.interfaces.mismatches import Mismatch
from skillsmith.interfaces.model import Command
from skillsmith.interfaces.words import (
    could_be_a_subcommand,
    is_one_word_late,
    resembles_a_subcommand,
)
from skillsmith.structure.commands import CommandLine, invocations
from skillsmith.structure.terms import says
from skillsmith.subjects.folder import Folder, once_per_folder

_FORWARDS = pattern(r"REMAINDER|parse_known_args|ignore_unknown_options|allow_interspersed_args")
_FROM_LIBRARIES = ("help", "version", "install-completion", "show-completion", "verbosity")
_SOURCES = (".py", ".json", ".yaml", ".yml", ".toml")
_MOST_FILES = 2000
# With fewer, most of a group's commands may be among those that could not be read.
_MANY_COMMANDS = 8


class _Package(NamedTuple):
    words: frozenset[str]
    modules: frozenset[str]
    forwards: bool
    """Some command may hand the rest of its line to another program."""


def absent_names(
    folder: Folder, line: CommandLine, arguments: Sequence[Argument], match: Match
) -> Iterator[Mismatch]:
    """Those among the words that `match` could not judge."""
    if not folder.program.endswith(".py") or not _fits_the_documents(folder):
        return
    package, root = _package(folder), match.command
    is_unread = root and not (root.name or root.subcommands or root.subcommands_complete)
    if is_unread and arguments and arguments[0].literal and could_be_a_subcommand(arguments[0]):
        word = arguments[0].text
        is_absent = _plain(word) not in package.words and not _is_a_plugins(line, word)
        if is_absent and _has_a_module_for_each_command(folder):
            yield Mismatch("unknown-subcommand", 0, word)
    for mismatch in match.unjudged:
        if mismatch.kind == "unknown-subcommand":
            is_absent = _plain(mismatch.word) not in package.words
            rest, group = arguments[mismatch.index :], match.command
            if is_absent and group and _is_meant_as_its_own(line, rest, group):
                yield mismatch
            continue
        words = [one for one in arguments[: mismatch.index] if not one.text.startswith("-")]
        first, *others = words[len(mismatch.path) :] or [Argument("")]
        # An unknown first word may be the subcommand of a plugin.
        is_foreign = could_be_a_subcommand(first) and _plain(first.text) not in package.words
        if not (is_foreign or (others and package.forwards) or _is_named(package, mismatch.word)):
            yield mismatch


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
def _has_a_module_for_each_command(folder: Folder) -> bool:
    """Such a program finds its subcommands by listing a folder, which cannot be followed."""
    first = (word.text for run in invocations(folder) for word in run.line.program.arguments[:1])
    commands = {_plain(word) for word in first if word[:1].isalpha()}
    return len(commands & _package(folder).modules) >= max(_MANY_COMMANDS, len(commands) / 2)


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
    words = (word.text for run in invocations(folder) for word in run.line.program.arguments)
    flags = {word.partition("=")[0] for word in words if word.startswith("--")}
    return sum(_is_named(_package(folder), flag) for flag in flags) * 2 >= len(flags)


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
    return _Package(frozenset() if pending else words, modules, _FORWARDS.search(text) is not None)


def _plain(name: str) -> str:
    return name.lower().replace("_", "-").lstrip("-")
