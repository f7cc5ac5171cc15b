"""How a parser understands a single word."""

import re
from collections.abc import Sequence
from itertools import takewhile
from typing import NamedTuple

from skillsmith.core.patterns import pattern
from skillsmith.interfaces.model import Command, Option

# Words that documents use as placeholders, without marking them as such.
_GENERIC = frozenset({"command", "subcommand", "cmd", "action", "value", "name", "xxx", "args"})
_VALUE_KINDS = _GENERIC | {"file", "path", "dir", "url", "id", "n"}
_FILE_KINDS = frozenset({"file", "filename", "path", "database", "db"})
_NUMBER_KINDS = _VALUE_KINDS | set(
    """num number int integer float count index size limit port pid seconds secs sec ms minutes
    hours days year width height""".split()
)
_NUMBER_PATTERN = pattern(r"(?i)^[\d.]+(?:[-–~/][\d.]+|(?:/[\d.]+)+)$|xx|\.\.|[^\0-\x7f]")


class Argument(NamedTuple):
    """One word of a documented command line, without its quotes."""

    text: str
    literal: bool = True
    """False for a placeholder or a shell variable. The flag of `--out=<file>` is still read."""
    optional: bool = False
    """Inside the brackets of a synopsis."""
    spread: bool = False
    """May stand for any number of words, as `...` and `$@` do."""
    quoted: bool = False


class FlagMatch(NamedTuple):
    options: tuple[Option, ...]
    """More than one for a cluster such as `-abc`."""
    value_at: int | None
    """Where a value starts within the word itself."""


Owners = list[tuple[tuple[str, ...], FlagMatch]]


def is_flag(word: str, options: Sequence[Option]) -> bool:
    if not word.startswith("-") or word in ("-", "--"):
        return False
    if word[1].isdigit() or word[1] == ".":
        return any(word[:2] in option.names or word in option.names for option in options)
    return " " not in word.partition("=")[0] or any(word[:2] in one.names for one in options)


def flag_name(word: str, command: Command) -> str | None:
    """The flag without its value, or None if it is a pattern such as `--<name>` or `--a|--b`."""
    name = word.partition(":" if command.syntax == "powershell" else "=")[0]
    return name if re.fullmatch(r"--?[A-Za-z0-9][\w-]*(?:\.[\w-]+)*", name, re.ASCII) else None


def read_flag(word: str, options: Sequence[Option], command: Command) -> FlagMatch | None:
    """The options that `word` switches on, or None if the parser does not know it."""
    if not word.startswith("-") or word in ("-", "--"):
        return None
    if command.syntax == "powershell":
        return _read_parameter(word, options)
    name, equals, _ = word.partition("=")
    value_at = len(name) + 1 if equals else None
    if exact := [option for option in options if name in option.names]:
        agree = len({(one.choices, one.max_values) for one in exact}) == 1
        return FlagMatch((exact[0] if agree else _ambiguous(exact),), value_at)
    if stem := next((one for one in options if one.is_stem and name.startswith(one.names)), None):
        return FlagMatch((stem,), value_at)
    longer = [one for one in options if any(full.startswith(name) for full in one.names)]
    if word.startswith("--"):
        unique = len({option.names for option in longer}) == 1
        return FlagMatch((longer[0],), value_at) if command.abbreviations and unique else None
    # Some releases of argparse complete `-verb` to `-verbose` even with abbreviations off.
    if longer and command.syntax == "argparse":
        return FlagMatch((longer[0] if len(longer) == 1 else _ambiguous(longer),), value_at)
    return _read_cluster(word, options)


def owners(word: str, root: Command) -> Owners:
    """The path of each command that knows the flag, and what the flag matches there."""
    readings = ((path, read_flag(word, one.options, one)) for path, one in root.paths())
    return [(path, reading) for path, reading in readings if reading]


def may_be_text(argument: Argument, options: Sequence[Option], command: Command) -> bool:
    """argparse takes an unknown flag for a value if it holds a space, as `--x="a b"` does."""
    if command.syntax != "argparse" or " " not in argument.text or not argument.literal:
        return False
    return read_flag(argument.text, options, command) is None


def _ambiguous(options: Sequence[Option]) -> Option:
    return Option(options[0].names, options[0].place, counted=False)


def _read_cluster(word: str, options: Sequence[Option]) -> FlagMatch | None:
    found: list[Option] = []
    for at, letter in enumerate(word[1:], 2):
        if letter == "=" and found:
            return FlagMatch(tuple(found), at)
        option = next((one for one in options if f"-{letter}" in one.names), None)
        if option is None:
            return None
        found.append(option)
        if (option.max_values != 0 or not option.counted) and at < len(word):
            return FlagMatch(tuple(found), at + 1 if word[at] == "=" else at)
    return FlagMatch(tuple(found), None)


def _read_parameter(word: str, options: Sequence[Option]) -> FlagMatch | None:
    name, colon, _ = word.partition(":")
    # `pwsh -File` also takes two dashes.
    wanted = "-" + name.lstrip("-").lower()
    longer = [one for one in options if any(full.lower().startswith(wanted) for full in one.names)]
    found = [one for one in longer if wanted in map(str.lower, one.names)] or longer
    return FlagMatch((found[0],), len(name) + 1 if colon else None) if found else None


def is_choice(value: str, option: Option) -> bool:
    choices = option.choices or ()
    if option.separator and option.separator in value:
        return all(is_choice(part, option) for part in value.split(option.separator) if part)
    if value in choices or _as_whole_number(value) in choices:
        return True
    return option.ignore_case and value.casefold() in map(str.casefold, choices)


def _as_whole_number(value: str) -> str | None:
    """The plain spelling of `-01`, `1.0`, `1e2` or `0x10`."""
    try:
        number = int(value, 0) if value[:2].lower() in ("0x", "0o", "0b") else float(value)
        return str(int(number)) if number == int(number) else None
    except (ValueError, OverflowError):
        return None


def has_type(value: str, option: Option) -> bool:
    if option.value_type == "text" or (option.value_type == "numeral" and not value[:1].isalpha()):
        return True
    try:
        (int if option.value_type == "integer" else float)(value)
    except ValueError:
        return False
    return True


def stands_for_a_number(word: str, option: Option) -> bool:
    """Whether a word that is no number is a placeholder for one, as `n`, `pr_id` and `1-5` are."""
    if word[:1].isdigit():
        return _NUMBER_PATTERN.search(word) is not None
    own = _parts(*option.names, option.metavar or "")
    is_named = any(len(a) > 2 and a in b for a in _parts(word) for b in own) or _parts(word) & own
    is_described = is_named or len(word) == 1 or _parts(word) & _NUMBER_KINDS
    return bool(is_described) or is_placeholder(word, (), "")


def is_placeholder(word: str, names: Sequence[str], role: str) -> bool:
    """Whether a bare word is more likely a placeholder than a misspelling of one of `names`."""
    if not re.fullmatch(r"-{0,2}\w[\w.+/,:= -]*", word, re.ASCII) or ".." in word:
        return True
    # `FILE` is a placeholder, but `JSON` is a misspelling if `json` is a choice.
    if word.isupper() and not any(name.isupper() or name.upper() == word for name in names):
        return True
    plain = word.lower().replace("_", "-")
    role = role.lower().replace("_", "-")
    if plain in _GENERIC or plain in (role, f"{role}-name") or plain.startswith(("your-", "my-")):
        return True
    alternatives = re.split("/|[-_]or[-_]", word)
    return len(alternatives) > 1 and all(part in names for part in alternatives)


def could_be_a_subcommand(argument: Argument) -> bool:
    return not argument.quoted and re.fullmatch(r"[a-z][a-z0-9_-]*", argument.text) is not None


def resembles_a_subcommand(rest: Sequence[Argument], group: Command) -> bool:
    """Whether the first word may be the old name of a subcommand, and not that of a plugin.

    It has such a name as a part, or all the long flags after it belong to one subcommand.
    """
    flags = {one.text.partition("=")[0] for one in rest[1:] if one.text.startswith("--")}
    for sub in group.subcommands:
        own = {name for option in sub.options if not option.builtin for name in option.names}
        if f"-{sub.name}-" in f"-{rest[0].text}-" or (flags and flags <= own):
            return True
    return False


def is_one_word_late(given: Sequence[Argument], command: Command) -> bool:
    """Whether there are too many positionals, or a file name stands behind the place for one."""
    slots = command.positionals
    if not slots or not all(one.counted and one.max_values for one in slots):
        return False
    words = list(takewhile(lambda one: not one.text.startswith("-"), given))
    if len(words) > sum(one.max_values or 0 for one in slots):
        return True
    takes_file = [bool(_parts(one.name) & _FILE_KINDS) for one in slots[:2]]
    is_file = len(words) > 1 and re.fullmatch(r"[\w./-]+\.[a-z]\w{0,6}", words[1].text)
    return takes_file == [True, False] and bool(is_file)


def is_misspelling(word: str, name: str) -> bool:
    """One letter is added, dropped or changed, or two are swapped.

    A group may complete the start of a name, and short names such as `get` and `set` are all alike.
    """
    if name.startswith(word) or len(name) < 3 or max(len(word), len(name)) < 4:
        return False
    same = next(at for at in range(len(word) + 1) if word[at : at + 1] != name[at : at + 1])
    ours, theirs = word[same:], name[same:]
    swapped = ours[1::-1] + ours[2:]
    is_changed = len(name) > 4 and ours[1:] == theirs[1:]
    return is_changed or theirs in (ours[1:], swapped) or ours == theirs[1:]


def is_capital_placeholder(value: str, option: Option, line: Sequence[tuple[str, Option]]) -> bool:
    """Whether `value` is a placeholder even if the choices are in capitals too.

    `line` has every literal value of the command line, with its option.
    """
    if not value.isupper() or value in map(str.upper, option.choices or ()):
        return False
    if _names_option(value, option):
        return True
    others = [(text, owner) for text, owner in line if owner is not option]
    if not all(text.isupper() and not is_choice(text, owner) for text, owner in others):
        return False
    if any(_names_option(text, owner) or _parts(text) & _VALUE_KINDS for text, owner in others):
        return True
    # A short word in capitals, or a single one, may be a real value such as USD or EU_WEST.
    return sum(len(text) > 3 for text, _ in others) > 1


def _names_option(value: str, option: Option) -> bool:
    """`PACE` names `--ramp-pace`, but `LEVEL_9` beside the choice `LEVEL_1` is meant as a value."""
    names = _parts(*option.names, option.metavar or "") - _parts(*option.choices or ())
    return bool(_parts(value) & names)


def _parts(*names: str) -> set[str]:
    return set(re.findall(r"[a-z]+", " ".join(names).lower()))


def slot_at(command: Command, position: int) -> tuple[Option | None, bool]:
    """The positional that takes the word at `position`, and whether that can be known."""
    for positional in command.positionals:
        if not positional.counted:
            return None, False
        if positional.min_values != positional.max_values:
            is_last = positional is command.positionals[-1] and not command.subcommands
            fits = positional.max_values is None or position < positional.max_values
            return (positional, True) if is_last and fits else (None, False)
        if position < positional.min_values:
            return positional, True
        position -= positional.min_values
    return None, True


def rejects_unknown_flags(command: Command) -> bool:
    """Whether `command` rejects an unknown flag at every position after its name."""
    takes_rest = any(one.remainder for one in (*command.options, *command.positionals))
    reads_on = command.interspersed or bool(command.subcommands)
    return command.complete and command.subcommands_complete and reads_on and not takes_rest
