"""Reads the lead's tasks and writes what each worker is told."""

from __future__ import annotations

from dataclasses import dataclass
from itertools import combinations, product

import inputs
import overlap
from console import InputError, settings, word
from punctuation import labelled, series


@dataclass(frozen=True)
class Task:
    goal: str
    # None where the lead declared no paths; an empty list makes the task read-only.
    paths: list[str] | None
    constraints: list[str]


def read_tasks(path: str) -> list[Task]:
    entries = inputs.items(inputs.read_json(path), f"the content of {path}")
    if not entries:
        raise InputError(f'{path} holds no task; add {{"goal", "paths", "constraints"}}')
    return [_task(entry, f"tasks[{index}]") for index, entry in enumerate(entries)]


def _task(entry: object, field: str) -> Task:
    task = inputs.mapping(entry, field, ("goal", "paths", "constraints"))
    goal = inputs.text(task.get("goal"), f"{field}.goal")
    paths, constraints = task.get("paths"), task.get("constraints")
    return Task(
        goal,
        None if paths is None else inputs.texts(paths, f"{field}.paths"),
        [] if constraints is None else inputs.texts(constraints, f"{field}.constraints"),
    )


def conflicts(tasks: list[Task]) -> list[str]:
    reaches = [[(path, overlap.patterns(path)) for path in task.paths or []] for task in tasks]
    found = []
    for (first, ours), (second, theirs) in combinations(enumerate(reaches, 1), 2):
        for (first_path, left), (second_path, right) in product(ours, theirs):
            if any(overlap.meet(*pair) for pair in product(left, right)):
                names = {"first_path": first_path, "second_path": second_path}
                found.append(word("overlap", first=first, second=second, **names))
    return found


def unchecked(tasks: list[Task]) -> list[str]:
    """A notice for each task that may overlap another without our knowing."""
    writers = [(number, task) for number, task in enumerate(tasks, 1) if task.paths != []]
    if len(writers) < 2:
        return []
    return [word("no_paths", number=number) for number, task in writers if task.paths is None]


def _reach(task: Task) -> str:
    if task.paths is None:
        return word("brief_any_path")
    if not task.paths:
        return word("brief_read_only")
    return word("brief_paths", paths=series(f"`{path}`" for path in task.paths))


def context(task: Task) -> str:
    limits = [limit.replace("\n", "\n  ") for limit in (_reach(task), *task.constraints)]
    values = {**settings().tables["status"], **settings().tables["level"]}
    return word(
        "brief",
        goal=task.goal,
        limits="\n".join(f"- {limit}" for limit in limits),
        conduct=word("conduct").strip(),
        values="\n".join(labelled(f"- `{key}`", row["meaning"]) for key, row in values.items()),
        form=word("form").strip(),
    )
