"""Reads the lead's tasks, and finds those whose paths overlap."""

from __future__ import annotations

from dataclasses import dataclass
from itertools import combinations, product
from typing import Any

import inputs
import overlap
from console import InputError, word


@dataclass(frozen=True)
class Task:
    number: int
    id: str | None
    goal: str
    # None where the lead declared no paths; an empty list makes the task read-only.
    paths: list[str] | None
    constraints: list[str]
    verify: list[str]

    @property
    def name(self) -> str:
        return self.id or str(self.number)

    @property
    def terms(self) -> dict[str, Any]:
        """What the work is judged by."""
        return {"paths": self.paths, "verify": self.verify}


def read(path: str) -> list[Task]:
    entries = inputs.items(inputs.read_json(path), path)
    if not entries:
        raise InputError(word("no_tasks", path=path))
    found = [_task(entry, index) for index, entry in enumerate(entries)]
    ids = [task.id for task in found]
    for index, name in enumerate(ids):
        if name is not None and name in ids[:index]:
            inputs.refuse(f"tasks[{index}].id", name, word("wanted_new_id"))
    return found


def named(tasks: list[Task], name: str) -> Task:
    by_id = {task.id: task for task in tasks if task.id}
    if not by_id:
        raise InputError(word("no_ids"))
    return by_id[inputs.choice(name, "--task", by_id)]


def _task(entry: object, index: int) -> Task:
    field = f"tasks[{index}]"
    task = inputs.mapping(entry, field, ("id", "goal", "paths", "constraints", "verify"))

    def texts(key: str) -> list[str]:
        return [] if task.get(key) is None else inputs.texts(task[key], f"{field}.{key}")

    name = task.get("id")
    if isinstance(name, int) and not isinstance(name, bool):
        name = str(name)
    return Task(
        number=index + 1,
        id=None if name is None else inputs.text(name, f"{field}.id"),
        goal=inputs.text(task.get("goal"), f"{field}.goal"),
        paths=None if task.get("paths") is None else texts("paths"),
        constraints=texts("constraints"),
        verify=texts("verify"),
    )


def conflicts(tasks: list[Task]) -> list[str]:
    reaches = [(task, [(p, overlap.patterns(p)) for p in task.paths or []]) for task in tasks]
    found = []
    for (first, ours), (second, theirs) in combinations(reaches, 2):
        for (first_path, left), (second_path, right) in product(ours, theirs):
            if any(overlap.meet(*pair) for pair in product(left, right)):
                names = {"first_path": first_path, "second_path": second_path}
                found.append(word("overlap", first=first.name, second=second.name, **names))
    return found


def notices(tasks: list[Task]) -> list[str]:
    """What cannot be checked about these tasks."""
    writers = [task for task in tasks if task.paths != []]
    unbounded = [task for task in writers if task.paths is None and len(writers) > 1]
    return [
        *(word("no_paths", number=task.name) for task in unbounded),
        *(word("needs_id", number=task.name) for task in tasks if task.verify and not task.id),
    ]
