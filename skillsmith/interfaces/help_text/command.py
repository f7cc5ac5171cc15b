"""Read one help screen as a command."""

import re
from dataclasses import replace

from skillsmith.interfaces.help_text.entries import flags_named, read_option
from skillsmith.interfaces.help_text.libraries import Library, is_optparse
from skillsmith.interfaces.help_text.positionals import (
    ends_with_a_command,
    positionals,
    stands_beside_subcommand,
)
from skillsmith.interfaces.help_text.remarks import mark_partial, mentioned_options
from skillsmith.interfaces.help_text.required_flags import with_required
from skillsmith.interfaces.help_text.screens import Screen
from skillsmith.interfaces.help_text.subcommands import listed_subcommands
from skillsmith.interfaces.model import Command, Gap, Option

# Programs made with the other libraries often describe a hidden flag in another flag's text.
_LISTS_EVERY_FLAG = ("argparse", "click", "commander")


def read_screen(screen: Screen, library: Library) -> Command:
    """Its subcommands accept anything, until their own screens are read."""
    usage, is_argparse = " ".join(screen.usage), library == "argparse"
    if library == "click":
        # What click indents under the usage line is the command's description.
        screen = replace(screen, entries=[entry for entry in screen.entries if entry.section])
    listed = [read_option(row, library) for row in screen.entries if row.head.startswith("-")]
    options = [replace(option, inherited=library == "commander") for option in listed if option]
    options = with_required(screen, options) if is_argparse else options
    subcommands, whole, default = listed_subcommands(screen, library)
    whole &= is_argparse or not (subcommands and stands_beside_subcommand(screen, subcommands))
    whole &= not (subcommands and library == "cobra" and _runs_by_itself(screen))
    hides_subcommands = not subcommands and _has_a_form_for_subcommands(screen, library)
    # Otherwise, COMMAND without a list of subcommands is another program's command line.
    takes_command = screen.takes_command or (is_argparse and ends_with_a_command(screen))
    runs_another = takes_command and not (subcommands or hides_subcommands)
    complete = bool(options or library == "cobra") and not (runs_another and library == "other")
    passes_on = usage.endswith("[args]") and _shows_unlisted_flags(screen, options)
    complete &= not passes_on
    takes_rest = _takes_rest(usage, is_argparse)
    missing = "flag" if passes_on else "subcommand"
    reason = f"may not list every {missing}" if options else "lists no options"
    command = Command(
        "",
        screen.place,
        _aliases(screen),
        _with_unlisted(screen, options, library),
        positionals(screen, library, bool(subcommands)),
        tuple(subcommands),
        complete=complete,
        subcommands_complete=whole,
        hides_subcommands=hides_subcommands,
        gap=None if complete and whole else Gap(f"has help that {reason}", screen.place),
        abbreviations=is_argparse or is_optparse(screen),
        interspersed=not (takes_rest or (runs_another and library != "yargs")),
        syntax="argparse" if is_argparse else "getopt",
        default=default,
    )
    return mark_partial(command, screen, is_generated=library != "other")


def _has_a_form_for_subcommands(screen: Screen, library: Library) -> bool:
    """clap and cobra give them a usage line of their own, even if all are hidden."""
    rests = [form.split()[len(screen.leading_words) :] for form in screen.forms]
    is_alone = [len(rest) == 1 and rest[0].strip("<>[]").lower() == "command" for rest in rests]
    return library in ("clap", "cobra") and any(is_alone) and not all(is_alone)


def _takes_rest(usage: str, is_argparse: bool) -> bool:
    """Whether the words after a positional may be another program's."""
    rest = re.search(r"(?i)\[arg(?:ument)?s?(?:\]\.\.\.|\.\.\.?\]| \.\.\.\])", usage)
    # Outside argparse, `<file> ...` only repeats the word before it.
    is_a_program = re.search(r"(?i)(?:command|cmd|program|script|arg\w*)\W? \.\.\.$", usage)
    if rest or is_a_program or (is_argparse and usage.endswith(" ...")):
        return not re.search(r"(?i)\[(?:options|flags)\]$", usage)
    # As in `[options] <file> [program options]`.
    return bool(re.search(r"(?i)\[options\] [<A-Z]\S+ \[\w+ (?:options|args|arguments)\]$", usage))


def _runs_by_itself(screen: Screen) -> bool:
    """Such a group may take any word. cobra's root takes none by default, so it needs examples."""
    has_examples = any(entry.section == "examples" for entry in (*screen.entries, *screen.prose))
    is_runnable = any("command" not in form.lower() for form in screen.forms)
    return is_runnable and (has_examples or len(screen.leading_words) > 1)


def _shows_unlisted_flags(screen: Screen, listed: list[Option]) -> bool:
    """Its own examples give it flags that it does not list, so it passes them on."""
    known = {name for option in listed for name in option.names}
    start = " ".join(screen.leading_words) + " "
    texts = [entry.text for entry in screen.entries if entry.section.startswith("example")]
    texts += (line for line in screen.introduction if line.lstrip("$ \t").startswith(start))
    commands = (re.split(r" -- |[|;#'\"]", text.partition(start)[2])[0] for text in texts)
    return any(not known.issuperset(flags_named(command)) for command in commands)


def _with_unlisted(screen: Screen, listed: list[Option], library: Library) -> tuple[Option, ...]:
    options, is_generated = list(listed), library in _LISTS_EVERY_FLAG
    known = {name for option in options for name in option.names}
    if known and all(re.fullmatch(r"-\w[\w.-]*", name) for name in known):
        # Go's flag package lists `-name`, and takes `--name` too.
        long = (one for one in listed if len(one.name) > 2)
        options += [replace(one, names=(f"-{one.name}",), hidden=True) for one in long]
    for name in dict.fromkeys(re.findall(r"(?<![\w-])--?[A-Za-z][\w-]*", " ".join(screen.usage))):
        if name not in known and name not in screen.leading_words:
            options.append(Option((name,), screen.place, counted=False))
    options += mentioned_options(screen, options, is_generated=is_generated)
    # A hand-written screen seldom lists the flag that printed it.
    for name in () if is_generated else ("--help", "-h"):
        if not any(name in option.names for option in options):
            options.append(Option((name,), screen.place, hidden=True, builtin=True, exits=True))
    return tuple(options)


def _aliases(screen: Screen) -> tuple[str, ...]:
    """cobra lists `get, g`. Some programs give whole commands instead, such as `gh pr ls`."""
    lines = (entry.text for entry in screen.entries if entry.section == "aliases")
    spellings = (spelling.split() for line in lines for spelling in line.split(","))
    return tuple(one[-1] for one in spellings if len(one) in (1, len(screen.leading_words)))
