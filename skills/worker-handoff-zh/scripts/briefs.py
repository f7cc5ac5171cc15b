"""Writes what each worker is told."""

from __future__ import annotations

import repository
from console import settings, word
from punctuation import labelled, series
from tasks import Task


def _reach(task: Task) -> str:
    if task.paths is None:
        return word("brief_any_path")
    if not task.paths:
        return word("brief_read_only")
    return word("brief_paths", paths=series(f"`{path}`" for path in task.paths))


def context(task: Task, base: str | None, lead: str | None) -> str:
    """`base` and `lead` are the lead's commit and branch, where the ledger has them."""
    own = [_reach(task)]
    if base and task.paths != []:
        own.append(word("brief_base", base=base, lead=repository.short_name(lead or "HEAD")))
    own += [word("brief_verify", command=command) for command in task.verify]
    limits = [limit.replace("\n", "\n  ") for limit in (*own, *task.constraints)]
    values = {**settings().tables["status"], **settings().tables["level"]}
    return word(
        "brief",
        goal=task.goal,
        limits="\n".join(f"- {limit}" for limit in limits),
        conduct=word("conduct").strip(),
        values="\n".join(labelled(f"- `{key}`", row["meaning"]) for key, row in values.items()),
        form=word("form").strip(),
    )
