"""The positional arguments that a help screen shows, with their choices."""

import re
from itertools import takewhile

from skillsmith.core.patterns import pattern
from skillsmith.interfaces.help_text.entries import choices_of
from skillsmith.interfaces.help_text.libraries import Library
from skillsmith.interfaces.help_text.screens import Screen
from skillsmith.interfaces.help_text.subcommands import argparse_group, unknown_positionals
from skillsmith.interfaces.model import Command, Option

_NO_POSITIONAL = {"options", "flags", "command", "subcommand", "args", "global", "option", ""}
# Two words may be bare placeholders, as in `tool file` and `tool url`.
_FEWEST_VERBS = 3
_ARGUMENT = pattern(r"(\[)?[\[<{]?([\w|:{}.-]+?)(?:\.{2,3})?[\]>}]{0,2}(?:\.{3})?")


def positionals(screen: Screen, library: Library, has_commands: bool) -> tuple[Option, ...]:
    if library == "argparse":
        return _of_argparse(screen, has_commands)
    if not has_commands and library == "other" and (verbs := _verbs(screen)):
        verb = Option(("action",), screen.place, 1, 1, choices=verbs, choices_in_prose=True)
        return verb, unknown_positionals(screen.place)
    if has_commands or library in ("cobra", "other") or len(screen.forms) > 1:
        return ()
    words = screen.forms[0].split()[len(screen.leading_words) :]
    found = []
    for word in (word for word in words if word.lower() not in ("[options]", "<options>")):
        # A required flag in the usage line has a value that looks like a positional.
        if word.lstrip("[<").startswith("-") or not (match := _ARGUMENT.fullmatch(word)):
            return (unknown_positionals(screen.place),)
        most, choices = None if ".." in word else 1, _choices(screen, word, match[2], library)
        name = "choice" if "|" in match[2] else match[2]
        option = Option((name,), screen.place, int(not match[1]), most, True, choices, True)
        found.append(option)
    return tuple(found)


def _verbs(screen: Screen) -> tuple[str, ...]:
    """The word in which all usage lines differ, as in `tool cache dir` and `tool cache purge`."""
    forms = [form.split() for form in screen.forms]
    shared = len(list(takewhile(lambda column: len(set(column)) == 1, zip(*forms, strict=False))))
    firsts = ["".join(words[shared : shared + 1]) for words in forms]
    verbs = tuple(dict.fromkeys(word for word in firsts if not re.match(r"\(?-", word)))
    is_plain = all(re.fullmatch(r"[a-z][a-z-]+", word) for word in (*verbs, *forms[0][1:shared]))
    return verbs if len(verbs) >= _FEWEST_VERBS and is_plain else ()


def _choices(screen: Screen, word: str, name: str, library: Library) -> tuple[str, ...] | None:
    if library == "click" and (inline := re.search(r"[{\[]([\w.-]+(?:\|[\w.-]+)+)[}\]]", word)):
        return choices_of(f"[{inline[1]}]", None, library)
    for entry in screen.entries:
        first, *columns = re.split(r"\s{2,}", entry.head)
        is_listed = "argument" in entry.section or "positional" in entry.section
        if is_listed and first.strip("[]<>.").lower() == name.lower():
            return choices_of(columns[0] if columns and library == "click" else "", entry, library)
    return None


def stands_beside_subcommand(screen: Screen, subcommands: list[Command]) -> bool:
    """Whether the usage shows a positional beside the subcommand."""
    words = {word.strip("[]<>.").lower() for line in screen.usage for word in line.split()}
    # Whatever heads a list of flags also stands for them in the usage line.
    headings = " ".join(entry.section for entry in screen.entries if entry.head.startswith("-"))
    words -= {*re.findall(r"\w+", headings), *(sub.name for sub in subcommands)}
    return bool(words - {word.lower() for word in screen.leading_words} - _NO_POSITIONAL)


def ends_with_a_command(screen: Screen) -> bool:
    """argparse lists it as the last positional, and a shortened usage line hides what follows."""
    rows = (entry for entry in screen.entries if entry.section == "positional arguments")
    names = [entry.head.split()[0].lower() for entry in rows]
    return names[-1:] == ["command"] and "command" not in " ".join(screen.usage).lower()


def _of_argparse(screen: Screen, has_commands: bool) -> tuple[Option, ...]:
    usage, group = " ".join(screen.usage), argparse_group(screen) if has_commands else None
    found = []
    for entry in screen.entries:
        if entry is group:
            break
        if entry.section != "positional arguments" or entry.place.column > 3:
            continue
        name = entry.head.split()[0]
        choices = tuple(name[1:-1].split(",")) if re.fullmatch(r"\{\S+\}", name) else None
        is_single = usage.split().count(name) == 1 and f"[{name}" not in usage
        is_last = choices and not is_single and usage.endswith((f"[{name}]", f"[{name} ...]"))
        title = "choice" if choices else name
        limits = (0, None if usage.endswith("...]") else 1) if is_last else (1, 1)
        counted = bool(is_single or is_last)
        found.append(Option((title,), entry.place, *limits, counted, choices, ignore_case=True))
    return tuple(found)
