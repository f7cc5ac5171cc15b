"""Split help text into screens, and each screen into its usage and its entries."""

import re
from dataclasses import dataclass, field
from functools import cached_property

from skillsmith.core.patterns import pattern
from skillsmith.interfaces.model import Position

_COLOUR = pattern(r"\x1b\[[0-9;]{0,20}m|.\x08")
_USAGE = pattern(r"(?i) {0,4}usage(?::|$| of (?=\S+:$))")
YARGS = pattern(r"--help\b.{0,200}\s\[boolean\]")
_UNDERLINE = pattern(r"={3,}|-{3,}")
_FRAME = str.maketrans("│┃", "  ")
_MAX_LINE = 20_000
_MAX_HEADING = 50


@dataclass
class HelpEntry:
    """One item of a list, with its continuation lines."""

    section: str
    head: str
    place: Position
    under_heading: bool = False
    """False where its section is only the sentence above it."""
    more: list[str] = field(default_factory=list)
    more_column: int | None = None

    @property
    def text(self) -> str:
        return " ".join(" ".join((self.head, *self.more)).split())


@dataclass
class Screen:
    place: Position
    usage: list[str]
    entries: list[HelpEntry] = field(default_factory=list)
    prose: list[HelpEntry] = field(default_factory=list)
    """The headings and sentences at the left margin."""
    introduction: list[str] = field(default_factory=list)
    """The lines above the first usage line, where cobra describes the command."""

    @cached_property
    def leading_words(self) -> list[str]:
        """The program and the subcommands at the start of the usage line."""
        words = []
        for position, word in enumerate(self.usage[0].split()):
            if position and (word[0] in "[<{(" or (word[0] == "-" and word != "-m")):
                break
            if not position or not word.isupper():
                words.append(word.partition("|")[0].rstrip(":"))
        return words

    @property
    def forms(self) -> list[str]:
        """Each way to call the command, with its wrapped lines joined."""
        return re.split(rf"\n(?={re.escape(self.leading_words[0])} )", "\n".join(self.usage))

    @property
    def takes_command(self) -> bool:
        return bool(
            re.search(r"[<\[ ](?:SUB)?COMMAND\b|[<\[](?:sub)?command\b", " ".join(self.usage))
        )


def split_screens(path: str, text: str) -> list[Screen]:
    screens: list[Screen] = []
    section, margin, is_heading = "", 1, False
    lines = _COLOUR.sub("", text).split("\n")
    # yargs opens with the bare usage line.
    is_bare = YARGS.search(text) and not any(map(_USAGE.match, lines))
    for number, raw in enumerate(lines, 1):
        line = raw[:_MAX_LINE].expandtabs().translate(_FRAME).rstrip()
        if raw.startswith("│") and line.startswith("  *  "):
            # Rich marks a required option with a star.
            line = line.replace("*", " ", 1)
        content = line.lstrip()
        place = Position(path, number, len(line) - len(content) + 1)
        usage = _USAGE.match(line) if not screens or place.column <= max(margin, 2) else None
        if usage or (is_bare and content and not screens):
            rest = line[usage.end() :].strip() if usage else content
            above = [] if screens else lines[: number - 1]
            screens.append(Screen(place, [rest] if rest else [], introduction=above))
            # Rich indents the usage by one, and its headings by none.
            section, margin = "usage", place.column if place.column > 2 else 1
        elif not screens or _UNDERLINE.fullmatch(line):
            continue
        elif not content:
            section = "" if section == "usage" and screens[-1].usage else section
        elif place.column <= margin + _is_a_title(content) and not content.startswith("-"):
            section = content.strip("╭╮╰╯┌┐└┘─: ").lower()
            is_marked = content.endswith((":", "╮", "┐")) or content.isupper()
            is_heading = len(section) < _MAX_HEADING and (is_marked or len(section.split()) < 3)
            screens[-1].prose.append(HelpEntry(section, content, place))
        elif section == "usage" and not (content.startswith("-") and "  " in content):
            screens[-1].usage.append(content.removeprefix("$ "))
        else:
            _add(screens[-1].entries, HelpEntry(section, content, place, is_heading))
    return screens


def _is_a_title(content: str) -> bool:
    """Such a line is a heading even where a stray space stands before it."""
    return bool(re.fullmatch(r"[A-Z][a-z]+(?: [A-Za-z]+){0,2}:", content))


def _add(entries: list[HelpEntry], entry: HelpEntry) -> None:
    if entries and (last := entries[-1]).section == entry.section and _continues(last, entry):
        last.more.append(entry.head)
        last.more_column = last.more_column or entry.place.column
    else:
        entries.append(entry)


def _continues(last: HelpEntry, line: HelpEntry) -> bool:
    indent = line.place.column - last.place.column
    if line.head.startswith(("[default:", "[choices:", "[aliases:", "[boolean]", "[string]")):
        # yargs aligns these to the right, wherever that makes them start.
        return True
    if not line.head.startswith("-") or (line.head.startswith("- ") and indent > 2):
        # argparse indents a command by two.
        return indent > (0 if last.head.startswith("-") else 2)
    # A flag with no short form is indented by four more.
    if indent <= 4:
        return False
    if gap := re.search(r"  +(?=[^ -])", last.head):
        return indent >= gap.end() or line.place.column == last.more_column
    fits = line.place.column >= last.more_column if last.more_column else "  " not in line.head
    return fits and last.head.startswith("-")
