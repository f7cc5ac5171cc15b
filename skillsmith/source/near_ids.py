"""Finds the new ids of an extending source that look like misspelt inherited ones."""

import re
from collections.abc import Collection, Iterator

from skillsmith.core.errors import Problem
from skillsmith.core.location import Location
from skillsmith.core.suggest import nearest
from skillsmith.source.model import Blocks, Source, nested

_ALIKE = 0.85
_SHORTEST_WITH_SWAPPED_LETTERS = 4


def near_ids(source: Source, base: Source) -> Iterator[Problem]:
    """An inherited id that the source drops or replaces was not the one that it meant."""
    ours, theirs = _ids(source), _ids(base)
    for (kind, name), where in ours.items():
        if (kind, name) in theirs:
            continue
        kept = [key[1] for key, at in theirs.items() if key[0] == kind and ours.get(key) == at]
        if meant := _meant(name, kept):
            fault = f"{kind} {name} is added beside {base.name}'s {meant}, and does not replace it"
            yield Problem(where, f"{fault}; write {meant}, or choose an id that differs more")


def _ids(source: Source) -> dict[tuple[str, str], Location]:
    """Where each thing is written, by its kind and id."""
    found = {("file", file.path): file.location for file in source.files}
    for table in source.tables.values():
        if header := next(iter(table.headers.values()), None):
            found["table", table.id] = header.location
    for section in nested(source.sections):
        found["section", section.id] = section.location
        for part in section.parts:
            if isinstance(part, tuple):
                found |= {("rule", rule.id): rule.text.location for rule in part}
            elif isinstance(part, Blocks):
                found |= {("block", block.id): block.text.location for block in part.items}
    return found


def _meant(name: str, known: Collection[str]) -> str | None:
    """Ids that differ only in a number, such as step-1 and step-2, are a series."""
    others = [other for other in known if _without_numbers(other) != _without_numbers(name)]
    if len(name) >= _SHORTEST_WITH_SWAPPED_LETTERS:
        swaps = {name[:n] + name[n + 1] + name[n] + name[n + 2 :] for n in range(len(name) - 1)}
        if swapped := swaps.intersection(others):
            return min(swapped)
    # Files share long folder names, which say nothing about a misspelling.
    folder, slash, last = name.rpartition("/")
    beside = [o.rpartition("/")[2] for o in others if o.rpartition("/")[0] == folder]
    close = nearest(last, beside, _ALIKE)
    return close and folder + slash + close


def _without_numbers(name: str) -> str:
    return re.sub(r"[-_]?\d+", "", name)
