"""Run one command's help, and read what it printed."""

import re
from collections.abc import Sequence
from dataclasses import replace
from functools import reduce
from typing import NamedTuple

from skillsmith.core.errors import os_message
from skillsmith.interfaces.help_text.command import read_screen
from skillsmith.interfaces.help_text.libraries import Library, library_of
from skillsmith.interfaces.help_text.reader import joined
from skillsmith.interfaces.help_text.remarks import GLOBAL_FLAGS
from skillsmith.interfaces.help_text.screens import Screen, split_screens
from skillsmith.interfaces.help_text.subcommands import argparse_group
from skillsmith.interfaces.model import Command
from skillsmith.jobs.capturing.launch import environment, last_words
from skillsmith.jobs.processes import run_limited

MAX_BYTES = 1_000_000
_ERROR = r"(?im)^\W*(?:[^\n:]{1,80}: )?error\b[: ]"


class UnreadScreen(Exception):
    def __init__(self, reason: str, output: bytes = b"") -> None:
        super().__init__(reason)
        self.reason = reason
        """Follows "it", and is the same on every run."""
        self.output = output

    @property
    def detail(self) -> str:
        said = last_words(self.output)
        return f"{self.reason}: {said}" if said else self.reason


class Help(NamedTuple):
    command: Command
    library: Library
    usage: list[str]
    """The words that lead its usage line."""
    global_flags: tuple[str, ...]
    """The subcommand to which it refers for the flags that every command takes."""
    omits_program: bool
    """Its usage line starts with the subcommand, as in cleo and Symfony."""


def read_help(argv: Sequence[str], seconds: float, library: Library, is_list: bool) -> Help:
    """`argv` ends with the help flag. `library` is that of the program's first screen.

    A screen that `is_list` holds only flags, and needs no usage line.
    """
    screens = _screens(argv, seconds, is_list)
    pointers = [
        found for one in screens for line in one.prose if (found := GLOBAL_FLAGS.search(line.text))
    ]
    for screen in screens:
        screen.prose = [line for line in screen.prose if not GLOBAL_FLAGS.search(line.text)]
    own = [screen for screen in screens if argv[-2] in screen.leading_words] or screens
    # A description may show a usage of its own, before the one that heads the lists.
    main = max(own, key=lambda screen: sum(row.head.startswith("-") for row in screen.entries))
    library = library_of(main) if library == "other" else library
    others = (read_screen(screen, library) for screen in screens if screen is not main)
    command = reduce(joined, others, read_screen(main, library))
    if command.subcommands and library == "argparse" and argparse_group(main):
        # A subcommand that argparse does not list is hidden, and the settings can name it.
        command = replace(command, subcommands_complete=command.complete, gap=None)
    global_flags = tuple(pointers[0][1].split() if pointers else ())
    omits_program = any("help for the given command" in entry.text for entry in main.entries)
    return Help(command, library, main.leading_words, global_flags, omits_program)


def _screens(argv: Sequence[str], seconds: float, is_list: bool) -> list[Screen]:
    try:
        done = run_limited(argv, seconds=seconds, max_bytes=MAX_BYTES, env=environment())
    except OSError as error:
        raise UnreadScreen("could not be started", os_message(error).encode()) from None
    if done.limit == "time":
        raise UnreadScreen("did not end within the time limit")
    if done.limit:
        raise UnreadScreen(f"printed more than {MAX_BYTES:,} bytes")
    # Some programs print their help to stderr, or exit with a failure after it.
    for output in (done.stdout, done.stderr):
        text = output.decode(errors="replace").replace("\r\n", "\n")
        text = f"Usage: {argv[-2]}\n\n{text}" if is_list and text.strip() else text
        screens = [screen for screen in split_screens("", text) if screen.usage]
        if screens and not (done.exit_code and re.search(_ERROR, text)):
            return screens
    reason = f"exited with code {done.exit_code}" if done.exit_code else "printed no usage line"
    raise UnreadScreen(reason, done.stdout + done.stderr if done.exit_code else b"")
