"""How far each skill is translated, and what is left to do."""

from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass

from skillsmith.i18n.guidance import guidance
from skillsmith.i18n.history import old_source
from skillsmith.i18n.orphans import Orphan, orphans
from skillsmith.i18n.selection import Item, distinct, select


@dataclass(frozen=True)
class Task:
    """A unit that is stale or missing."""

    item: Item
    old_source: str | None
    notes: list[str]


@dataclass(frozen=True)
class Status:
    coverage: dict[tuple[str, str], Counter[str]]
    """By skill and language, how many units are in each state."""
    tasks: list[Task]
    orphans: list[Orphan]


def status(names: Iterable[str], languages: Iterable[str]) -> Status:
    with select(names) as selection:
        items = selection.items(languages)
    counts: dict[tuple[str, str], Counter[str]] = {}
    for item in items:
        counts.setdefault((item.source.name, item.lang), Counter())[item.translation.state] += 1
    tasks = [
        Task(item, old_source(item.translation), guidance(item, selection.project))
        for item in distinct(items)
        if item.translation.state != "current"
    ]
    return Status(counts, tasks, orphans(selection.sources, {lang for _, lang in counts}))
