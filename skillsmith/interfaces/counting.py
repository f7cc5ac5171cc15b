"""Whether a command line has as many arguments as its program takes."""

from collections.abc import Mapping, Sequence

from skillsmith.core.patterns import pattern
from skillsmith.interfaces.mismatches import Mismatch
from skillsmith.interfaces.model import Command, Named, Option
from skillsmith.interfaces.words import Argument

# A variable, a glob, a list in braces, or a placeholder in the plural or of several words.
_SEVERAL = pattern(r"[$*?`]|\{[^{,]*+,|\s\S*+(?<=[>}])$|s[>}]$")


def may_be_several(argument: Argument) -> bool:
    return argument.spread or (not argument.literal and _SEVERAL.search(argument.text) is not None)


def against_positionals(
    command: Command, given: Mapping[int, Argument], *, complete: bool
) -> Mismatch | None:
    """`given` has the words that no flag took, by their index in the line."""
    slots = command.positionals
    if not all(slot.counted for slot in slots):
        return None
    names = tuple(Named(slot.name, slot.place) for slot in slots)
    left = len(given)
    for slot in slots if complete and not any(map(may_be_several, given.values())) else ():
        if slot.required and (left := left - slot.min_values) < 0:
            is_plain = all(argument.literal for argument in given.values())
            return Mismatch("missing-argument", -1, slot.name, slot, certain=is_plain)
    if not command.refuses_extra or any(slot.max_values is None for slot in slots):
        return None
    return _extra(given, sum(slot.max_values or 0 for slot in slots), names)


def against_limits(
    root: Command, arguments: Sequence[Argument], *, complete: bool
) -> Mismatch | None:
    """Such a script prints its usage when it refuses a line, which is what `--help` is for."""
    if root.limits is None or any(one.text in ("-h", "--help", "help") for one in arguments):
        return None
    least, most, place = root.limits
    taken = Option(("arguments",), place, least, most)
    if complete and len(arguments) < least and not any(map(may_be_several, arguments)):
        return Mismatch("missing-argument", -1, "", taken)
    found = None if most is None else _extra(dict(enumerate(arguments)), most, ())
    return found and Mismatch(found.kind, found.index, found.word, taken)


def _extra(given: Mapping[int, Argument], most: int, names: tuple[Named, ...]) -> Mismatch | None:
    """A variable may be empty, and the words in a pair of brackets may describe one argument.

    An optional part in the plural, such as `[filters]`, may stand for flags.
    """
    counted = [
        (index, argument)
        for index, argument in given.items()
        if not argument.spread and (argument.literal or not argument.text.startswith("$"))
        if not (argument.optional and argument.text.endswith("s"))
        if not (argument.optional and index - 1 in given and given[index - 1].optional)
    ]
    if len(counted) <= most:
        return None
    index, argument = counted[most]
    is_plain = all(one.literal and not one.optional for _, one in counted)
    return Mismatch("extra-argument", index, argument.text, candidates=names, certain=is_plain)
