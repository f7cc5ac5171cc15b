"""Lists of values that documents offer for a flag: `--format json|csv`, or a row of a table."""

from __future__ import annotations

import re
from collections.abc import Iterator
from itertools import pairwise
from typing import TYPE_CHECKING, NamedTuple

from skillsmith.core.location import Location
from skillsmith.core.patterns import pattern
from skillsmith.drift.prose_flags import FLAG, owner_of, prose_flags
from skillsmith.drift.usage import options_named, uses
from skillsmith.subjects.folder import Folder

if TYPE_CHECKING:
    from skillsmith.interfaces.model import Option

_VALUE = pattern(r"[a-z0-9][\w.+-]*", re.ASCII)
_SYNOPSIS = pattern(r"[<{]?[\w.+-]+(?:\\?\|[\w.+-]+)+[>}]?|\{[\w.+-]+(?:,[\w.+-]+)+\}")
_SPANS = pattern(
    r"`[\w.+-]+`(?:(?: \(\w+\))?(?:,? (?:or|oder) |\s*(?:[,、/或]|\\\|)\s*)`[\w.+-]+`)+"
)


class Offer(NamedTuple):
    location: Location
    value: str
    script: str
    option: Option


def false_offers(folder: Folder) -> Iterator[Offer]:
    """A value that is no choice, in a list most of whose values are."""
    for (line, script, _), match in uses(folder):
        for flag, word in pairwise(line.program.arguments):
            written = line.block.text[line.offset + word.start : line.offset + word.end]
            option = next((option for option in match.options if flag.text in option.names), None)
            if option and _SYNOPSIS.fullmatch(written):
                for value in _odd_ones(list(_VALUE.finditer(written)), [option]):
                    yield Offer(
                        line.at(word, value.start(), len(value[0])), value[0], script, option
                    )
    for named in prose_flags(folder):
        start, after = named.start + len(named.name), FLAG.split(named.around(300)[1])[0]
        found = _SPANS.search(after.partition("\n")[0])
        if not found or not (owner := owner_of(named)):
            continue
        options = options_named(folder, owner, named.name)
        values = list(re.finditer(r"(?<=`)[\w.+-]+(?=`)", found[0]))
        for value in _odd_ones(values, options):
            where = named.document.locate(
                named.block, start + after.index(value.string) + value.start(), len(value[0])
            )
            yield Offer(where, value[0], owner, options[0])


def _odd_ones(values: list[re.Match[str]], options: list[Option]) -> list[re.Match[str]]:
    if not options or not all(option.choices for option in options):
        return []
    choices = {choice.lower() for option in options for choice in option.choices or ()}
    odd = [
        value
        for value in values
        if value[0].lower() not in choices and value[0].strip(".") not in ("", "etc")
    ]
    return odd if len(odd) * 2 <= len(values) else []
