"""Read the prose of a help screen: flags that it mentions, and hints that it is partial."""

import re
from dataclasses import replace

from skillsmith.core.patterns import pattern
from skillsmith.interfaces.help_text.entries import flags_named
from skillsmith.interfaces.help_text.screens import HelpEntry, Screen
from skillsmith.interfaces.model import Command, Gap, Option

_PAST = pattern(r"(?i)\b(?:formerly|previously|renamed|replaces|removed|was|no longer)\b[^.;]*")
_BRACKET = pattern(r"[<|\[{](?=-)")
_OTHER_NAME = pattern(r"(?i)\b(?:inverse|alias(?:es)?|also):? --[^.;)]*")
_MORE_HELP = pattern(
    r"(?i)not the (?:full|complete|whole) (?:help|list)"
    r"|--help[ =-](?:all|full|long|extra|advanced|hidden|verbose|options|topics)\b"
    r"|--help=|--(?:all|full|long)-?help"
    r"|\b(?:full|complete) list of (?:\w+ )?(?:options|flags)|(?:for|see) (?:all|more) options"
    r"|\b(?:partial|abridged|abbreviated) (?:help|list)"
)
GLOBAL_FLAGS = pattern(
    r"""["'`][\w.-]+((?: [a-z][a-z-]*){1,2})["'`][\w ]{1,30} global [\w -]{0,15}(?:flags|options)"""
)
"""As in `Use "tool help flags" to see the global flags`. The group leads to that screen."""
_SOME_OPTIONS = pattern(
    r"(?i)\b(?:common|(?:commonly|frequently|most) used|basic|some of the) (?:options|flags)"
)
_SOME_COMMANDS = pattern(r"(?i)\b(?:common|(?:commonly|frequently|most) used) (?:\w+ )?commands")


def mentioned_options(screen: Screen, listed: list[Option], *, is_generated: bool) -> list[Option]:
    """Flags that are only mentioned in a row or a sentence. They are accepted, but hidden.

    A screen that a library generated lists every flag, so there only stated aliases count.
    """
    places = dict.fromkeys(_flags(" ".join(screen.usage)), screen.place)
    for entry in (*screen.entries, *screen.prose):
        if not entry.head.startswith("-") and (is_generated or entry.section.startswith("example")):
            continue
        said = _OTHER_NAME.findall(entry.text) if is_generated else [_PAST.sub("", entry.text)]
        rows = (line for line in entry.more if line.startswith("-") and "  " in line)
        for line in (entry.head.partition("  ")[0], *said, *rows):
            places |= dict.fromkeys(_flags(line), entry.place)
    if not is_generated:
        # `[-abc]` may be one flag or three.
        clusters = {name: place for name, place in places.items() if name[1:].isalpha()}
        places |= {f"-{letter}": place for name, place in clusters.items() for letter in name[1:]}
    known = {name for option in listed for name in option.names}
    return [
        Option((name,), place, counted=False, hidden=True)
        for name, place in places.items()
        if name not in known
    ]


def _flags(text: str) -> list[str]:
    """The flags in `text`, including those in a synopsis such as `[-a|--all]`."""
    return flags_named(_BRACKET.sub(" ", text))


def _shows_subcommands(entry: HelpEntry) -> bool:
    """A flag that prints the screens of the subcommands adds nothing to this one."""
    is_help = entry.head.startswith("--help")
    return is_help and "commands" in entry.text and not re.search("options|flags", entry.text)


def mark_partial(command: Command, screen: Screen, *, is_generated: bool) -> Command:
    """Mark a screen incomplete if it says so. In a generated screen, "common" means shared."""
    entries = [one for one in (*screen.prose, *screen.entries) if not _shows_subcommands(one)]
    text = " ".join(entry.text for entry in entries)
    for phrase in (
        _MORE_HELP,
        GLOBAL_FLAGS,
        *(() if is_generated else (_SOME_OPTIONS, _SOME_COMMANDS)),
    ):
        if found := phrase.search(text):
            place = next((one.place for one in entries if found[0] in one.text), screen.place)
            gap = Gap(f'has help that shows only a part ("{found[0]}")', place)
            complete = command.complete and phrase is _SOME_COMMANDS
            return replace(command, complete=complete, subcommands_complete=False, gap=gap)
    return command
