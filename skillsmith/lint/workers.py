"""Checks many skills: from the cache where it holds, and on all cores where the work is large."""

import functools
import os
import sys
from collections.abc import Callable, Iterator
from typing import TYPE_CHECKING, NamedTuple

from skillsmith.lint.checking import check_skill
from skillsmith.lint.gathering import SkillTask
from skillsmith.lint.outcome import Outcome
from skillsmith.workspace.files import Workspace

if TYPE_CHECKING:
    from skillsmith.lint.cache import Cache

Progress = Callable[[int, int], None]

_WORTH_A_PROCESS = 20
_BATCH = 3


class _Job(NamedTuple):
    task: SkillTask
    advice: bool
    cache: "Cache | None"


def check_all(
    workspace: Workspace,
    tasks: list[SkillTask],
    advice: bool,
    use_cache: bool,
    jobs: int | None,
    progress: Progress | None,
) -> list[Outcome]:
    cache = None
    if use_cache and tasks:
        from skillsmith.lint.cache import Cache

        cache = Cache(advice)
    known = (cache.get(task, workspace) if cache else None for task in tasks)
    outcomes = {task.folder.root: one for task, one in zip(tasks, known, strict=True) if one}
    rest = [_Job(task, advice, cache) for task in tasks if task.folder.root not in outcomes]
    # Small skills go last, so that no worker is left alone with a large one.
    rest[1:] = sorted(rest[1:], key=lambda job: -len(job.task.folder.files))
    for job, outcome in zip(rest, _run(workspace, rest, jobs), strict=True):
        outcomes[job.task.folder.root] = outcome
        if progress:
            progress(len(outcomes), len(tasks))
    if cache and rest:
        cache.prune()
    return [outcomes[task.folder.root] for task in tasks]


def _run(workspace: Workspace, tasks: list[_Job], jobs: int | None) -> Iterator[Outcome]:
    count = min(jobs or min(_cores(), len(tasks) // _WORTH_A_PROCESS), len(tasks))
    if count < 2:
        yield from (_check(job, workspace) for job in tasks)
        return
    import multiprocessing
    from concurrent.futures import ProcessPoolExecutor

    yield _check(tasks[0], workspace)  # imports the rules once, before the workers fork
    context = multiprocessing.get_context("fork" if sys.platform == "linux" else None)
    try:
        pool = ProcessPoolExecutor(count, context, _follow_parent)
    except (OSError, NotImplementedError):  # some sandboxes have no semaphores
        yield from (_check(job, workspace) for job in tasks[1:])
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


@functools.cache
def _workspace_of_this_worker() -> Workspace:
    """A worker lives for one run, so the listings that it keeps cannot grow old."""
    return Workspace()


def _check(job: _Job, workspace: Workspace | None = None) -> Outcome:
    skill = job.task.open(workspace or _workspace_of_this_worker())
    outcome = check_skill(skill, job.task.rules, job.advice)
    if job.cache and not outcome.crashes:
        job.cache.put(job.task, skill.workspace, outcome)
    vars(skill).clear()  # its analyses point back at it, which would keep it all in memory
    return outcome
