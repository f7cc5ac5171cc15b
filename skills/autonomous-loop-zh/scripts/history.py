"""Remembers a repository's unfinished runs outside their state folders.

Starting again resets the limits and the scope, so the next run's report has to say so.
Restoring an older copy of the state folder resets the limits too, so each run's rounds are counted.
"""

from __future__ import annotations

import time
from contextlib import suppress
from pathlib import Path
from typing import Any, Callable

import atomic
import inputs
import project
import state
from console import InputError, word
from state import Record

VERSION = 1
FILE = "autonomous-loop-runs.json"

Runs = list[dict[str, Any]]


def begin(folder: Path, record: Record) -> list[str]:
    """Enter a new run. Gives a note on each earlier one that is unfinished."""
    own = {"folder": str(folder), "started": record["started"], "goal": record["agreement"]["goal"]}
    notes = []
    for run in _replace(state.root(folder, record), lambda runs: [*runs[-4:], own]):
        date = time.strftime("%Y-%m-%d %H:%M", time.localtime(run["started"]))
        notes.append(word("note_earlier_run", folder=run["folder"], date=date, goal=run["goal"]))
    return notes


def find_lost_rounds(folder: Path, record: Record) -> None:
    """Stop a run whose record has fewer rounds than the repository has seen."""
    runs = _replace(state.root(folder, record), lambda runs: runs)
    seen = [run.get("rounds", 0) for run in runs if run["started"] == record["started"]]
    if max(seen, default=0) > total_rounds(record):
        record["lost_rounds"] = max(seen) - len(record["rounds"])
        record["loss_approved"] = False
        state.add_note(record, word("note_lost_rounds", count=record["lost_rounds"]))


def total_rounds(record: Record) -> int:
    return len(record["rounds"]) + record["lost_rounds"]


def count_rounds(folder: Path, record: Record) -> None:
    """Call it once the record is saved, so that a crash never looks like a restored copy."""

    def counted(run: dict[str, Any]) -> dict[str, Any]:
        if run["started"] != record["started"]:
            return run
        return run | {"rounds": max(run.get("rounds", 0), total_rounds(record))}

    _replace(state.root(folder, record), lambda runs: list(map(counted, runs)))


def finish(folder: Path, record: Record) -> None:
    """Forget a complete run, and the earlier ones that its report names."""
    started = record["started"]
    _replace(state.root(folder, record), lambda runs: [r for r in runs if r["started"] > started])


def _replace(root: Path, change: Callable[[Runs], Runs]) -> Runs:
    """Gives the runs as they were. A sandbox may forbid writing here, which must stop nothing."""
    runs: Runs = []
    name = project.git(root, "rev-parse", "--git-path", FILE)
    with suppress(OSError, InputError, KeyError, TypeError):
        if name is None:
            return []
        path = root / name
        data: Any = inputs.read_json(path) if path.exists() else {"version": VERSION, "runs": []}
        if data["version"] == VERSION:
            runs = [run for run in data["runs"] if _is_run(run)]
            if change(runs) != runs:
                atomic.write_json(path, {"version": VERSION, "runs": change(runs)})
    return runs


def _is_run(run: object) -> bool:
    kinds: dict[str, Any] = {"folder": str, "started": (int, float), "goal": str, "rounds": int}
    return isinstance(run, dict) and all(
        isinstance(run.get(key, 0 if key == "rounds" else None), kind)
        for key, kind in kinds.items()
    )
