"""Records that translations are correct for the current source text."""

from collections.abc import Collection, Iterable
from pathlib import Path
from typing import NamedTuple

from skillsmith.core.errors import Problem, SkillsmithError, SourceError
from skillsmith.core.location import display_path
from skillsmith.core.suggest import hint
from skillsmith.i18n.faults import faults
from skillsmith.i18n.history import is_untouched
from skillsmith.i18n.rewrite import save
from skillsmith.i18n.selection import NOTHING_TRANSLATED, Item, distinct, select
from skillsmith.i18n.splice import Change
from skillsmith.source.side_files import recorded


class Accepted(NamedTuple):
    by_state: dict[str, list[Item]]
    """The items by the state they had."""
    untouched: list[Item]
    """Accepted with the text that they had for the old source, in a language that nobody named."""


def accept(ids: Iterable[str], names: Iterable[str], languages: Collection[str]) -> Accepted:
    """Changes nothing unless every id can be accepted."""
    with select(names) as selection:
        items = selection.items(languages)
        by_state: dict[str, list[Item]] = {"stale": [], "current": [], "missing": []}
        for item in distinct(item for unit_id in ids for item in _named(items, unit_id)):
            by_state[item.translation.state].append(item)
        problems = []
        changes: dict[Path, list[Change]] = {}
        for item in by_state["stale"]:
            found = item.translation
            for mistake in faults(item.source, found.unit, found.text):
                problems.append(Problem(found.location, f"{item} cannot be accepted: {mistake}"))
            change = Change(found.key, recorded(found.unit), after=item.earlier_keys)
            changes.setdefault(found.path, []).append(change)
        if problems:
            raise SourceError(problems)
        unnamed = () if languages else by_state["stale"]
        untouched = [item for item in unnamed if is_untouched(item.translation, item.lang)]
        save(changes)
    return Accepted(by_state, untouched)


def _named(items: list[Item], unit_id: str) -> list[Item]:
    if not items:
        raise SkillsmithError(NOTHING_TRANSLATED)
    named = [item for item in items if item.translation.unit.id == unit_id]
    if not named:
        known = {item.translation.unit.id for item in items}
        raise SkillsmithError(f"no unit has the id {unit_id}{hint(unit_id, known)}")
    if not any(item.translation.text for item in named):
        fault = f"the translation of {named[0]} is empty, so there is nothing to accept"
        raise SkillsmithError(f"{fault}; write it in {display_path(named[0].file)}")
    return named
