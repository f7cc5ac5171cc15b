"""How far each skill is translated, and what is left to do."""

from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass

from skillsmith.i18n.guidance import guidance
from skillsmith.i18n.history import old_source
from skillsmith.i18n.orphans import Orphan, orphans
from skillsmith.i18n.selection import Item, distinct, select


@dataclass(frozen=True)
class UnitCounts:
    skill: str
    lang: str
    current: int
    stale: int
    missing: int

    @property
    def total(self) -> int:
        return self.current + self.stale + self.missing


@dataclass(frozen=True)
class Task:
    """A unit that is stale or missing."""

    item: Item
    old_source: str | None
    notes: list[str]


@dataclass(frozen=True)
class Status:
    coverage: list[UnitCounts]
    tasks: list[Task]
    orphans: list[Orphan]


def status(names: Iterable[str], languages: Iterable[str]) -> Status:
    with select(names) as selection:
        items = selection.items(languages)
    counts: dict[tuple[str, str], Counter[str]] = {}
    for item in items:
        counts.setdefault((item.source.name, item.lang), Counter())[item.translation.state] += 1
    rows = [UnitCounts(*key, n["current"], n["stale"], n["missing"]) for key, n in counts.items()]
    tasks = [
        Task(item, old_source(item.translation), guidance(item, selection.project))
        for item in distinct(items)
        if item.translation.state != "current"
    ]
    return Status(rows, tasks, orphans(selection.sources, {row.lang for row in rows}))
