"""Tell which parser library printed a help screen, and add what it accepts without listing it."""

import re
from dataclasses import replace
from typing import Literal

from skillsmith.interfaces.help_text.screens import YARGS, Screen
from skillsmith.interfaces.model import Command, Option

Library = Literal["argparse", "click", "commander", "yargs", "cobra", "clap", "other"]
"""typer prints click's screens."""

_COBRA_HEADINGS = {"available commands", "global flags", "inherited flags"}


def library_of(screen: Screen) -> Library:
    usage = " ".join(screen.usage)
    texts = "\n".join(entry.text for entry in screen.entries if entry.head.startswith("-"))
    headings = {entry.section for entry in screen.entries}
    if is_optparse(screen):
        return "other"
    if "show this help message and exit" in texts or "[-h]" in usage:
        return "argparse"
    if "Show this message and exit" in texts or "COMMAND [ARGS]..." in usage:
        return "click"
    if re.search("display help for command|output usage information", texts):
        return "commander"
    if YARGS.search(texts):
        return "yargs"
    if headings & _COBRA_HEADINGS or "--help help for " in texts:
        return "cobra"
    if "flags" in headings and ("[flags]" in usage or usage.endswith("[command]")):
        return "cobra"
    if re.search(r"--help Prints? help", texts) or "[OPTIONS] <COMMAND>" in usage:
        return "clap"
    return "commander" if usage.endswith("[options] [command]") else "other"


def is_optparse(screen: Screen) -> bool:
    """It describes --help as argparse does, but lists no flags in its usage, and no positionals."""
    has_help = any("--help show this help message and exit" in one.text for one in screen.entries)
    has_positionals = any("positional" in entry.section for entry in screen.entries)
    is_titled = any(line.head == "Options:" for line in screen.prose)
    return has_help and is_titled and not (has_positionals or "[-h]" in " ".join(screen.usage))


def with_conventions(root: Command, library: Library) -> Command:
    if library == "yargs":
        return _allow_early_flags(_as_yargs(root))
    if library == "clap":
        return _with_opposites(root)
    return _allow_early_flags(_with_help_command(root)) if library == "cobra" else root


def _with_help_command(root: Command) -> Command:
    """Any group prints its help for that word."""
    root = replace(root, subcommands=tuple(map(_with_help_command, root.subcommands)))
    if not root.subcommands or any(sub.name == "help" for sub in root.subcommands):
        return root
    unlisted = Command("help", root.place, hidden=True).opened()
    return replace(root, subcommands=(*root.subcommands, unlisted))


def _opposite(key: str) -> str:
    return f"--{key[3:]}" if key.startswith("no-") else f"--no-{key}"


def _with_opposites(command: Command) -> Command:
    """A clap program that pairs `--x` with `--no-x` usually hides the default one."""
    known = {name for option in command.options for name in option.names}
    switches = [one for one in command.options if one.name.startswith("--") and not one.max_values]
    has_pairs = any(one.name.startswith("--no-") for one in switches)
    opposites = (
        Option((name,), one.place, counted=False, hidden=True, inherited=one.inherited)
        for one in switches
        if has_pairs and not one.exits and (name := _opposite(one.name[2:])) not in known
    )
    below = tuple(map(_with_opposites, command.subcommands))
    return replace(command, options=(*command.options, *opposites), subcommands=below)


def _as_yargs(command: Command) -> Command:
    """yargs takes each flag after any subcommand, negated, in camel case, and with a dotted key."""
    options = list(command.options)
    for option in command.options:
        keys = [name.lstrip("-") for name in option.names]
        keys += [re.sub(r"-(\w)", lambda match: match[1].upper(), key) for key in keys]
        keys += [re.sub(r"[A-Z]", lambda match: f"-{match[0].lower()}", key) for key in keys]
        spellings = tuple(sorted({f"--{key}" for key in keys} - set(option.names)))
        opposites = set(map(_opposite, keys))
        if spellings:
            options.append(replace(option, names=spellings, hidden=True, required=False))
        options.append(Option(tuple(sorted(opposites)), option.place, hidden=True))
        dotted = tuple(f"--{key}." for key in keys)
        options.append(Option(dotted, option.place, counted=False, hidden=True, is_stem=True))
    inherited = tuple(replace(option, inherited=True) for option in options)
    below = tuple(map(_as_yargs, command.subcommands))
    return replace(command, options=inherited, subcommands=below)


def _allow_early_flags(command: Command) -> Command:
    """cobra and yargs find the subcommand first, so its flags may stand before its name."""
    below = tuple(_allow_early_flags(sub) for sub in command.subcommands)
    known = {name for option in command.options for name in option.names}
    early = {
        option.names: replace(option, hidden=True, required=False, choices=None, inherited=False)
        for sub in below
        for option in sub.options
        if known.isdisjoint(option.names)
    }
    return replace(command, options=(*command.options, *early.values()), subcommands=below)
