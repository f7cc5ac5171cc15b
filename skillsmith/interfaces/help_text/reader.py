"""Build a command tree out of one or more help screens."""

import re
from dataclasses import replace

from skillsmith.interfaces.help_text.entries import read_option, read_subcommand, without_help
from skillsmith.interfaces.help_text.remarks import mark_partial, mentioned_options
from skillsmith.interfaces.help_text.screens import YARGS, Screen, split_screens
from skillsmith.interfaces.model import Command, Files, Gap, Interface, Option

_MAX_SCREENS = 1000


def read(path: str, text: str, files: Files) -> Interface | None:
    screens = [screen for screen in split_screens(path, text) if screen.usage]
    if not screens:
        return None
    if len(screens) > _MAX_SCREENS:
        return Interface(gap=Gap("has too many help screens", screens[-1].place))
    screens.sort(key=lambda screen: len(_leading_words(screen)))
    program = _leading_words(screens[0])
    root = _command(screens[0])
    for screen in screens[1:]:
        words = _leading_words(screen)
        if words[: len(program)] == program:
            below, new = words[len(program) :], _command(screen)
            root = _insert_subcommand(root, below, new) if below else _joined(root, new)
    if YARGS.search(text):
        root = _allow_early_flags(_as_yargs(root))
    elif re.search(r"^(?:Available Commands|Global Flags):", text, re.MULTILINE):
        root = _allow_early_flags(root)
    return Interface(root)


def _leading_words(screen: Screen) -> list[str]:
    """The program and the subcommands at the start of the usage line."""
    words = []
    for position, word in enumerate(screen.usage[0].split()):
        if position and (word[0] in "[<{(" or (word[0] == "-" and word != "-m")):
            break
        if not position or not word.isupper():
            words.append(word.partition("|")[0])
    return words


def _joined(first: Command, second: Command) -> Command:
    """A program with several forms may give each a usage line and a list of its own."""
    known = {option.names for option in first.options if not option.hidden}
    added = [option for option in second.options if option.names not in known]
    options = tuple(replace(one, required=False) for one in (*first.options, *added))
    names = {sub.name for sub in first.subcommands}
    others = tuple(sub for sub in second.subcommands if sub.name not in names)
    return replace(first, options=options, subcommands=first.subcommands + others)


def _insert_subcommand(parent: Command, words: list[str], new: Command) -> Command:
    subcommands = list(parent.subcommands)
    # argparse shows the parent's positionals between the subcommand names.
    for position, word in enumerate(words):
        for index, old in enumerate(subcommands):
            if word not in (old.name, *old.aliases):
                continue
            rest = words[position + 1 :]
            aliases = tuple(one for one in dict.fromkeys(old.aliases + new.aliases) if one != word)
            placed = replace(new, name=old.name, aliases=aliases, place=old.place)
            subcommands[index] = _insert_subcommand(old, rest, new) if rest else placed
            return replace(parent, subcommands=tuple(subcommands))
    gap = Gap(f"has help that does not list the subcommand {words[0]}", new.place)
    for word in reversed(words[1:]):
        new = replace(Command("", new.place).opened(), subcommands=(replace(new, name=word),))
    subcommands.append(replace(new, name=words[0]))
    return replace(parent, subcommands=tuple(subcommands), subcommands_complete=False, gap=gap)


def _command(screen: Screen) -> Command:
    usage = " ".join(screen.usage)
    texts = " ".join(entry.text for entry in screen.entries)
    is_argparse = "show this help message and exit" in texts or "[-h]" in usage
    is_commander = "display help for command" in texts or "output usage information" in texts
    listed = [read_option(entry) for entry in screen.entries if entry.head.startswith("-")]
    options = [replace(option, inherited=is_commander) for option in listed if option]
    has_list = bool(options)
    known = {name for option in options for name in option.names}
    for name in dict.fromkeys(re.findall(r"(?<![\w-])--?[A-Za-z][\w-]*", usage)):
        if name not in known:
            options.append(Option((name,), screen.place, counted=False, hidden=name == "-m"))
    is_generated = is_argparse or is_commander or "Show this message and exit" in texts
    options += mentioned_options(screen, options, is_generated=is_generated)
    # A hand-written screen seldom lists the flag that printed it.
    for name in () if is_generated else ("--help", "-h"):
        if not any(name in option.names for option in options):
            options.append(Option((name,), screen.place, hidden=True, builtin=True, exits=True))
    subcommands, whole = _argparse_commands(screen, usage) if is_argparse else _commands(screen)
    takes_command = bool(re.search(r"(?i)[<\[ ](?:sub)?command\b", usage))
    takes_rest = bool(re.search(r"(?i)\[args?(?:\]\.\.\.|\.\.\.\])| \.\.\.$", usage))
    aliases = [entry.head for entry in screen.entries if entry.section == "aliases"]
    whole &= not (subcommands and not is_argparse and _has_positional(screen))
    complete = has_list and (bool(subcommands) or not takes_command)
    reason = "may not list every subcommand" if has_list else "lists no options"
    command = Command(
        "",
        screen.place,
        tuple(name.strip() for line in aliases for name in line.split(",")),
        tuple(options),
        _positionals(screen, usage, bool(subcommands)) if is_argparse else (),
        tuple(subcommands),
        complete=complete,
        subcommands_complete=whole,
        gap=None if complete and whole else Gap(f"has help that {reason}", screen.place),
        abbreviations=is_argparse,
        interspersed=not takes_rest,
        syntax="argparse" if is_argparse else "getopt",
    )
    return mark_partial(command, screen, is_generated=is_generated)


def _has_positional(screen: Screen) -> bool:
    """Whether the usage shows a positional beside the subcommand."""
    words = {word.strip("[]<>.").lower() for line in screen.usage for word in line.split()}
    first_line = screen.usage[0].split()
    words -= {word.lower() for word in first_line if word[0] not in "[<" and not word.isupper()}
    return bool(words - {"options", "flags", "command", "subcommand", "args", "global", ""})


def _commands(screen: Screen) -> tuple[list[Command], bool]:
    # yargs repeats the words that lead to each command.
    lead = " ".join(_leading_words(screen)) + " "
    found = [
        read_subcommand(replace(entry, head=entry.head.removeprefix(lead)))
        for entry in screen.entries
        if re.search(r"commands?\b", entry.section) and len(entry.section) < 50
        if not entry.head.startswith("-")
    ]
    return [command for command in found if command], None not in found


def _argparse_commands(screen: Screen, usage: str) -> tuple[list[Command], bool]:
    match = re.search(r"(\S+) \.\.\.$", usage[-2000:])
    heads = [entry for entry in screen.entries if match and entry.head.split()[0] == match[1]]
    if match is None or not heads:
        return [], True
    below = [
        command
        for entry in screen.entries
        if entry.section == heads[0].section and entry.place.column == heads[0].place.column + 2
        if (command := read_subcommand(entry))
    ]
    if not match[1].startswith("{"):
        # With a metavar, argparse lists only the commands that have a help text.
        return below, not below
    known = {name for command in below for name in (command.name, *command.aliases)}
    names = [name for name in match[1].strip("{}").split(",") if name not in known]
    return [*below, *(without_help(Command(name, heads[0].place)) for name in names)], True


def _positionals(screen: Screen, usage: str, has_commands: bool) -> tuple[Option, ...]:
    found = []
    for entry in screen.entries:
        if entry.section != "positional arguments" or entry.place.column > 3:
            continue
        name = entry.head.split()[0]
        if has_commands and usage.endswith(f"{name} ..."):
            break
        choices = tuple(name[1:-1].split(",")) if re.fullmatch(r"\{\S+\}", name) else None
        is_single = usage.split().count(name) == 1 and f"[{name}" not in usage
        title = "choice" if choices else name
        found.append(Option((title,), entry.place, 1, 1, is_single, choices, ignore_case=True))
    return tuple(found)


def _as_yargs(command: Command) -> Command:
    """yargs takes each flag after any subcommand, negated, and in camel case."""
    options = list(command.options)
    for option in command.options:
        keys = [name.lstrip("-") for name in option.names]
        keys += [re.sub(r"-(\w)", lambda match: match[1].upper(), key) for key in keys]
        keys += [re.sub(r"[A-Z]", lambda match: f"-{match[0].lower()}", key) for key in keys]
        names = {f"--{prefix}{key}" for key in keys for prefix in ("", "no-")} - set(option.names)
        options.append(Option(tuple(sorted(names)), option.place, counted=False, hidden=True))
    inherited = tuple(replace(option, inherited=True) for option in options)
    below = tuple(map(_as_yargs, command.subcommands))
    # One of its commands may be the default, and take any word.
    return replace(command, options=inherited, subcommands=below, subcommands_complete=False)


def _allow_early_flags(command: Command) -> Command:
    """cobra finds the subcommand first, so its flags may stand before its name."""
    below = tuple(_allow_early_flags(sub) for sub in command.subcommands)
    known = {option.names for option in command.options}
    early = {
        option.names: replace(option, hidden=True, required=False, choices=None)
        for sub in below
        for option in sub.options
        if option.names not in known
    }
    return replace(command, options=(*command.options, *early.values()), subcommands=below)
