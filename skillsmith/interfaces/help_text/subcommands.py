"""The subcommands that one help screen lists."""

import re
from dataclasses import replace
from itertools import groupby
from typing import NamedTuple

from skillsmith.core.patterns import pattern
from skillsmith.interfaces.help_text.entries import listed_aliases
from skillsmith.interfaces.help_text.libraries import Library
from skillsmith.interfaces.help_text.screens import HelpEntry, Screen
from skillsmith.interfaces.model import Command, Gap, Option, Position

_NAME = pattern(r"[A-Za-z0-9][\w:.-]*")
_MARKED_DEFAULT = pattern(r"(?i)[\[(](?:the )?default(?: (?:sub)?command)?[\])]")
_NAMED_DEFAULT = pattern(r"""(?i)\bdefault(?:s to| is|:)? ["'`]?([\w-]+)["'`]?(?:[\]).]|$)""")
_NO_COMMANDS = pattern(r"alias(?:es)?$|example|argument|flags$|environment|^options$|^usage$|^$")


class Subcommands(NamedTuple):
    commands: list[Command]
    whole: bool
    default: str = ""
    """The one that runs when the line names none."""


def listed_subcommands(screen: Screen, library: Library) -> Subcommands:
    found = _of_argparse(screen) if library == "argparse" else _of_sections(screen, library)
    return found._replace(default=found.default or _stated_default(screen, found.commands))


def _stated_default(screen: Screen, commands: list[Command]) -> str:
    """From the text that introduces the list of subcommands, or from a remark in its row."""
    names = {command.place.line: command.name for command in commands}
    sections = {entry.section for entry in screen.entries if entry.place.line in names}
    for entry in screen.entries:
        if entry.place.line in names:
            if _MARKED_DEFAULT.search(entry.text):
                return names[entry.place.line]
        elif entry.section in sections and not entry.head.startswith("-"):
            said = _NAMED_DEFAULT.search(entry.text)
            if said and said[1] in names.values():
                return said[1]
    return ""


def _of_sections(screen: Screen, library: Library) -> Subcommands:
    # yargs repeats the words that lead to each command.
    lead = " ".join(screen.leading_words) + " "
    found: list[Command | None] = []
    default = ""
    for section, group in groupby(screen.entries, key=lambda entry: entry.section):
        rows = [replace(entry, head=entry.head.removeprefix(lead)) for entry in group]
        rows = _with_gaps(rows)
        if not _lists_commands(screen, section, rows, library):
            continue
        for row in (row for row in rows if not row.head.startswith("-")):
            command = _subcommand(row)
            is_starred = library == "click" and row.head.split()[0].endswith("*")
            if command and (is_starred or "[default]" in row.text):
                default = command.name
                command = replace(command, positionals=(unknown_positionals(row.place),))
            found.append(
                replace(command, hidden=True) if command and "topic" in section else command
            )
    commands = {command.name: command for command in found if command}
    return Subcommands(list(commands.values()), None not in found, default)


def _with_gaps(rows: list[HelpEntry]) -> list[HelpEntry]:
    """The longest name may leave only a single space before the column of descriptions."""
    columns = {found.end() for row in rows if (found := re.match(r"\S+  +", row.head))}
    fills = ((row, len(row.head.split()[0]) + 1 in columns) for row in rows)
    return [
        replace(row, head=row.head.replace(" ", "  ", 1)) if full else row for row, full in fills
    ]


def unknown_positionals(place: Position) -> Option:
    return Option(("arguments",), place, 0, None, counted=False)


def _lists_commands(screen: Screen, section: str, rows: list[HelpEntry], library: Library) -> bool:
    if not rows[0].under_heading:
        return False
    if re.search(r"commands?\b", section) and not re.search("example|options|flags", section):
        return True
    # A program may give any title to a group of commands.
    has_groups = library in ("cobra", "click", "commander") and screen.takes_command
    if not has_groups or _NO_COMMANDS.search(section):
        return False
    return all(re.match(r"[a-z][\w|-]*:?(?:$|  | [\[<])", row.head) for row in rows)


def _subcommand(entry: HelpEntry) -> Command | None:
    """From `build`, `build|b [options]`, `build, b`, `build (b)`, `build*` or `build:`."""
    spec = re.split(r"\s{2,}| [\[<]|(?<=:) ", entry.head)[0].rstrip(":*")
    names = [name for name in re.split(r"[|,() ]+", spec) if name not in ("", "?")]
    if " " in spec and not re.search("[,(]", spec):
        # cobra leaves a single space after the longest name. A capital starts a sentence.
        names = names[:1] if entry.section == "available commands" and spec[0].islower() else []
    if not names or not all(_NAME.fullmatch(name) for name in names):
        return None
    aliases = (*names[1:], *(name for name in listed_aliases(entry) if _NAME.fullmatch(name)))
    return _without_help(Command(names[0], entry.place, aliases, hidden=names[0] == "help"))


def _without_help(command: Command) -> Command:
    """A subcommand whose own help screen we have not seen, so that any flag may be valid."""
    reason = f"has no saved help for its subcommand {command.name}"
    return command.opened() if command.hidden else command.opened_by(Gap(reason, command.place))


def argparse_group(screen: Screen) -> HelpEntry | None:
    """The entry that stands for all subcommands: `{a,b}`, or a metavar."""
    match = re.search(r"(\{\S+\}|<[^<>]+>|\S+)\]? \.\.\.$", " ".join(screen.usage)[-20_000:])
    named = (one for one in screen.entries if match and one.head.partition("  ")[0] == match[1])
    return next(named, None)


def _without_group(screen: Screen) -> list[Command]:
    """With an empty metavar or a custom formatter, the commands stand directly under a heading."""
    if not " ".join(screen.usage).endswith(" ..."):
        return []
    rows = (
        entry
        for entry in screen.entries
        if re.fullmatch(r"(?:\w+ ){0,2}(?:sub)?commands", entry.section)
        or (entry.section == "positional arguments" and entry.place.column == 5)
    )
    return [command for row in rows if (command := _subcommand(row))]


def _of_argparse(screen: Screen) -> Subcommands:
    if (group := argparse_group(screen)) is None:
        return Subcommands(_without_group(screen), True)
    below = [
        command
        for entry in screen.entries
        if entry.section == group.section and entry.place.column == group.place.column + 2
        if (command := _subcommand(entry))
    ]
    if not group.head.startswith("{"):
        # With a metavar, argparse lists only the commands that have a help text.
        return Subcommands(below, not below)
    known = {name for command in below for name in (command.name, *command.aliases)}
    names = [name for name in group.head.split()[0].strip("{}").split(",") if name not in known]
    others = (Command(name, group.place) for name in names if _NAME.fullmatch(name))
    return Subcommands([*below, *map(_without_help, others)], True)
