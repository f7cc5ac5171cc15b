"""Build a command tree out of one or more saved help screens."""

from dataclasses import replace

from skillsmith.interfaces.help_text.command import read_screen
from skillsmith.interfaces.help_text.libraries import library_of, with_conventions
from skillsmith.interfaces.help_text.screens import split_screens
from skillsmith.interfaces.model import Command, Files, Gap, Interface

_MAX_SCREENS = 1000


def read(path: str, text: str, files: Files) -> Interface | None:
    screens = [screen for screen in split_screens(path, text) if screen.usage]
    if not screens:
        return None
    if len(screens) > _MAX_SCREENS:
        return Interface(gap=Gap("has too many help screens", screens[-1].place))
    screens.sort(key=lambda screen: len(screen.leading_words))
    library = next(
        (one for one in map(library_of, screens) if one != "other"), library_of(screens[0])
    )
    program, root = screens[0].leading_words, read_screen(screens[0], library)
    for screen in screens[1:]:
        words = screen.leading_words
        if words[: len(program)] == program:
            below, new = words[len(program) :], read_screen(screen, library)
            root = _insert_subcommand(root, below, new) if below else joined(root, new)
    return Interface(with_conventions(root, library))


def joined(first: Command, second: Command) -> Command:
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
