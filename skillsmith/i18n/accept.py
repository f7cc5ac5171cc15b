"""Records that translations are correct for the current source text."""

from collections.abc import Iterable
from dataclasses import dataclass
from pathlib import Path

from skillsmith.core.errors import Problem, SkillsmithError, SourceError
from skillsmith.core.location import display_path
from skillsmith.core.suggest import hint
from skillsmith.i18n.rewrite import save
from skillsmith.i18n.selection import Item, distinct, select
from skillsmith.i18n.splice import Change
from skillsmith.i18n.sync import earlier_keys
from skillsmith.source.side_files import param_mistakes, recorded


@dataclass(frozen=True)
class Accepted:
    accepted: list[Item]
    current: list[Item]
    """Those that were already current."""
    empty: list[Item]


def accept(
    start: Path, ids: Iterable[str], names: Iterable[str] = (), languages: Iterable[str] = ()
) -> Accepted:
    """Changes nothing unless every id can be accepted."""
    with select(start, names) as selection:
        items = selection.items(languages)
        chosen = distinct(item for unit_id in ids for item in _named(items, unit_id))
        stale, current, empty = (
            [item for item in chosen if item.translation.state == state]
            for state in ("stale", "current", "missing")
        )
        problems = [
            Problem(item.translation.location, f"{item} cannot be accepted: {mistake}")
            for item in stale
            for mistake in param_mistakes(item.source, item.translation.unit, item.translation.text)
        ]
        if problems:
            raise SourceError(problems)
        changes: dict[Path, list[Change]] = {}
        for item in stale:
            found = item.translation
            change = Change(found.key, recorded(found.unit), after=earlier_keys(item))
            changes.setdefault(found.path, []).append(change)
        save(changes)
    return Accepted(stale, current, empty)


def _named(items: list[Item], unit_id: str) -> list[Item]:
    if not items:
        raise SkillsmithError("nothing is translated; start with `skillsmith i18n sync --lang TAG`")
    named = [item for item in items if item.translation.unit.id == unit_id]
    if not named:
        known = {item.translation.unit.id for item in items}
        raise SkillsmithError(f"no unit has the id {unit_id}{hint(unit_id, known)}")
    if not any(item.translation.text for item in named):
        raise SkillsmithError(
            f"the translation of {named[0]} is empty, so there is nothing to accept;"
            f" write it in {display_path(named[0].file)}"
        )
    return named
