"""Finds side-file entries whose unit no longer exists in the source."""

from collections.abc import Collection, Iterable, Iterator
from typing import NamedTuple

from skillsmith.core.location import Location
from skillsmith.core.suggest import nearest
from skillsmith.source import prose
from skillsmith.source.model import Entry, SideFile, Source, Unit
from skillsmith.source.side_files import recorded


class Orphan(NamedTuple):
    skill: str
    lang: str
    key: str
    location: Location
    successor: str | None
    """The untranslated unit that it was probably meant for."""


def orphans(sources: Iterable[Source], languages: Collection[str] | None = None) -> list[Orphan]:
    found: dict[Location, Orphan] = {}
    for source in sources:
        for side, units in _side_files(source):
            for key, entry in side.entries.items():
                if key not in units:
                    successor = _successor(key, entry, side, units)
                    orphan = Orphan(source.name, side.lang, key, entry.location, successor)
                    found.setdefault(entry.location, orphan)
    return [orphan for orphan in found.values() if languages is None or orphan.lang in languages]


def _side_files(source: Source) -> Iterator[tuple[SideFile, dict[str, Unit]]]:
    """Each side file with the units that it may translate, by key."""
    for side in source.side_files.values():
        yield side, dict(source.units)
    for (name, _), side in source.shared_side_files.items():
        units = source.units.values()
        yield side, {u.shared[1]: u for u in units if u.shared and u.shared[0] == name}


def _successor(key: str, entry: Entry, side: SideFile, units: dict[str, Unit]) -> str | None:
    vacant = [name for name in units if name not in side.entries or not side.entries[name].text]
    renamed = (name for name in vacant if prose.same(entry.source, recorded(units[name])))
    return next(renamed, None) or nearest(key, vacant, cutoff=0.85)
