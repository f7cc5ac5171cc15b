"""Checks many skills: from the cache where it holds, and on all cores where the work is large."""

import os
import sys
from collections.abc import Callable, Iterator
from typing import TYPE_CHECKING, NamedTuple

from skillsmith.lint.outcome import Outcome
from skillsmith.lint.policy import Policy
from skillsmith.workspace.discovery import SkillFolder
from skillsmith.workspace.settings import Settings

if TYPE_CHECKING:
    from skillsmith.lint.cache import Cache

Progress = Callable[[int, int], None]

_WORTH_A_PROCESS = 20
_BATCH = 6


class _Task(NamedTuple):
    place: SkillFolder
    rules: tuple[str, ...]
    settings: Settings
    cache: "Cache | None"
    key: str


def check_all(
    work: list[tuple[SkillFolder, Policy]],
    use_cache: bool,
    jobs: int | None,
    progress: Progress | None,
) -> list[Outcome]:
    cache = None
    if use_cache and work:
        from skillsmith.lint.cache import Cache

        cache = Cache()
    contexts = {policy: repr((policy.rules, policy.settings)) for policy in {p for _, p in work}}
    outcomes: dict[str, Outcome] = {}
    tasks = []
    for place, policy in work:
        key = cache.key(place, contexts[policy]) if cache else ""
        if cache and (known := cache.get(place, key)):
            outcomes[place.root] = known
        else:
            tasks.append(_Task(place, policy.rules, policy.settings, cache, key))
    for task, outcome in zip(tasks, _run(tasks, jobs), strict=True):
        outcomes[task.place.root] = outcome
        if progress:
            progress(len(outcomes), len(work))
    if cache and tasks:
        cache.prune()
    return [outcomes[place.root] for place, _ in work]


def _run(tasks: list[_Task], jobs: int | None) -> Iterator[Outcome]:
    count = min(jobs or min(_cores(), len(tasks) // _WORTH_A_PROCESS), len(tasks))
    if count < 2:
        yield from map(_check, tasks)
        return
    import multiprocessing
    from concurrent.futures import ProcessPoolExecutor

    yield _check(tasks[0])  # imports the rules once, before the workers fork
    context = multiprocessing.get_context("fork" if sys.platform == "linux" else None)
    try:
        pool = ProcessPoolExecutor(count, context, _follow_parent)
    except (OSError, NotImplementedError):  # some sandboxes have no semaphores
        yield from map(_check, tasks[1:])
        return
    try:
        yield from pool.map(_check, tasks[1:], chunksize=_BATCH)
    finally:
        pool.shutdown(cancel_futures=True)


def _follow_parent() -> None:
    """The parent alone answers Ctrl-C. If it is killed, no worker stays to hold its pipes open."""
    import multiprocessing
    import signal
    import threading

    def end_with_parent() -> None:
        if parent := multiprocessing.parent_process():
            parent.join()
            os._exit(1)

    signal.signal(signal.SIGINT, signal.SIG_IGN)
    threading.Thread(target=end_with_parent, daemon=True).start()


def _cores() -> int:
    if hasattr(os, "sched_getaffinity"):
        return len(os.sched_getaffinity(0))
    return os.cpu_count() or 1


def _check(task: _Task) -> Outcome:
    from skillsmith.lint.checking import check_skill
    from skillsmith.subjects.folder import Skill

    skill = Skill(task.place)
    outcome = check_skill(skill, task.rules, task.settings)
    if task.cache and not outcome.crashes:
        task.cache.put(task.place, task.key, skill.disk, outcome)
    return outcome
