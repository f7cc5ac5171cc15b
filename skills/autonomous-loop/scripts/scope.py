"""Finds what changed in the project since `init`, and which changes the agreement rules out."""

from __future__ import annotations

import json
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path

import agreement
import project
import state
import trees
from console import settings, word
from project import File, Files
from punctuation import series
from state import Record, Watch

ABSENT = "absent"
COMMITTED = "commit:"


@dataclass(frozen=True)
class Place:
    """Where a run's files are, and what they were at `init`."""

    root: Path
    top: Path | None
    excludes: Path
    spared: tuple[str, ...]
    baseline: Files

    def counts(self, name: str) -> bool:
        own = f"{name}/".startswith(self.spared)
        return not own and trees.CACHES.isdisjoint(name.split("/"))

    def files(self) -> Files:
        spared = {self.root / name for name in self.spared}
        # A file that was there at the start counts even if git ignores it by now.
        names = {*project.names(self.root, self.top, self.excludes, spared), *self.baseline}
        return project.fingerprints(self.root, filter(self.counts, names), self.baseline)


def _spared(folder: Path, record: Record, root: Path) -> tuple[str, ...]:
    # With `--state .` the state folder is the project, and only the run's own files are spared.
    own = [path for path in trees.protected(folder, record) if not root.is_relative_to(path)]
    names = [project.name_of(root, path) for path in own if path.drive == root.drive]
    # Claude Code writes its personal settings whenever the user grants it a permission.
    hosts = settings().tables["host"].values()
    names += [f"{row['folder']}/{row['personal']}" for row in hosts if "personal" in row]
    return tuple(f"{name}/" for name in names)


def begin(folder: Path, record: Record) -> None:
    """Note the project's files, if the agreement has a check or a rule that depends on them."""
    terms = record["agreement"]
    if not agreement.checks(terms) and not agreement.has_scope(terms):
        return
    root = state.root(folder, record)
    top = project.repository(root)
    # Frozen, so that a rule which is added outside the work tree cannot hide a file.
    excludes = trees.store_bytes(folder, project.private_excludes(top) if top else b"")
    place = Place(root, top, folder / state.STORE / excludes, _spared(folder, record, root), {})
    uncommitted = project.uncommitted(root, top) if top else []
    record["watch"] = {
        "top": project.name_of(root, top) if top else None,
        "head": project.head(top) if top else None,
        "uncommitted": uncommitted,
        "excludes": excludes,
        "baseline": trees.store_bytes(folder, json.dumps(place.files()).encode()),
        "accepted": {},
        "leftovers": [],
        "changes": {},
        "added": [],
        "at_last_round": {},
        "reported": {},
        "verified": None,
    }
    # The tests may have been weakened before the run began.
    early = [
        name for name in uncommitted if place.counts(name) and agreement.is_protected(terms, name)
    ]
    if early:
        state.add_note(record, word("note_uncommitted", paths=series(shortened(early))))


def place_of(folder: Path, record: Record, watch: Watch) -> Place:
    excludes, baseline = (folder / state.STORE / watch[key] for key in ("excludes", "baseline"))
    for stored in (excludes, baseline):
        if not trees.is_intact(stored):
            raise state.RecordEditedError(word("record_edited", path=stored))
    root = state.root(folder, record)
    top = (root / watch["top"]).resolve() if watch["top"] else None
    files = {name: File(*entry) for name, entry in json.loads(baseline.read_bytes()).items()}
    return Place(root, top, excludes, _spared(folder, record, root), files)


def _content(files: Files, name: str) -> str:
    return files[name].content if name in files else ABSENT


def refresh(folder: Path, record: Record) -> None:
    """Bring the record's list of changes up to date."""
    if (watch := record["watch"]) is None:
        return
    place = place_of(folder, record, watch)
    files, changes = place.files(), {}
    if place.top and watch["head"]:
        # A change stays in its commit when only the file is put back.
        for name, blob in project.committed(place.root, place.top, watch["head"]).items():
            if place.counts(name) and name not in watch["uncommitted"]:
                changes[name] = COMMITTED + blob
    for name in {*files, *place.baseline}:
        if _content(files, name) != _content(place.baseline, name):
            changes[name] = _content(files, name)
    watch["changes"] = {name: changes[name] for name in sorted({*changes} - {*watch["leftovers"]})}
    watch["added"] = [name for name in watch["changes"] if name not in place.baseline]


def outside(record: Record) -> dict[str, str]:
    """The changes that the agreement rules out and that nobody has approved."""
    if (watch := record["watch"]) is None:
        return {}
    return {
        name: content
        for name, content in watch["changes"].items()
        if watch["accepted"].get(name) != content
        and not agreement.may_change(record["agreement"], name)
    }


def end_round(record: Record) -> None:
    if watch := record["watch"]:
        watch["at_last_round"] = dict(watch["changes"])


def since_last_round(record: Record) -> list[str]:
    if (watch := record["watch"]) is None:
        return []
    now, then = (
        {name: content for name, content in changes.items() if not content.startswith(COMMITTED)}
        for changes in (watch["changes"], watch["at_last_round"])
    )
    differing = {name for name in {*now, *then} if now.get(name) != then.get(name)}
    return sorted(differing - {*watch["leftovers"]})


def lines(record: Record, names: Iterable[str]) -> list[str]:
    """Each file with how it differs from the start, and only the first of very many."""
    watch, found = record["watch"], []
    if watch is None:
        return []
    added = set(watch["added"])
    for name in names:
        content = watch["changes"].get(name, "")
        change = "added" if name in added else "removed" if content == ABSENT else "changed"
        found.append(
            word("path_committed" if content.startswith(COMMITTED) else f"path_{change}", path=name)
        )
    return shortened(found)


def shortened(texts: list[str], most: int = 40) -> list[str]:
    more = [word("more_paths", count=len(texts) - most)] if len(texts) > most else []
    return [*texts[:most], *more]


def approve(record: Record) -> list[str]:
    """Accept the changes that were reported, and name them. Nobody can have approved another."""
    if (watch := record["watch"]) is None:
        return []
    seen = {
        name: now for name, now in outside(record).items() if watch["reported"].get(name) == now
    }
    watch["accepted"].update(seen)
    return list(seen)


@contextmanager
def excusing(folder: Path, record: Record) -> Iterator[None]:
    """What the block writes is no change by the agent. The record is not locked meanwhile."""
    if record["watch"] is None:
        yield
        return
    place = place_of(folder, record, record["watch"])
    before = place.files()
    try:
        yield
    finally:
        after = place.files()
        with state.opened(folder) as current:
            for name in sorted({*before, *after}):
                if name not in before or name not in after or before[name][:2] != after[name][:2]:
                    _excuse(current, name, place.baseline, before, after)


def _excuse(record: Record, name: str, baseline: Files, before: Files, after: Files) -> None:
    terms, watch = record["agreement"], record["watch"]
    if watch is None or name in watch["leftovers"]:
        return
    protected = agreement.is_protected(terms, name)
    if name in baseline:
        # Only this content is excused, and only if the agent had not touched the file before.
        untouched = _content(before, name) in (baseline[name].content, watch["accepted"].get(name))
        if untouched and not protected:
            watch["accepted"][name] = _content(after, name)
    elif name in after and (
        name not in before or not (protected or agreement.may_change(terms, name))
    ):
        # Excused by name, since the agent will run the same commands by hand.
        watch["leftovers"].append(name)
