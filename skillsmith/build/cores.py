"""Splits work among the CPU cores.

The workers of a process pool survive a killed build and would hold its lock forever. These workers
exit when their share is done, even if the parent is gone.
"""

import os
import sys
from collections.abc import Callable, Sequence
from contextlib import ExitStack, suppress
from typing import TYPE_CHECKING, TypeVar

from skillsmith.core.errors import SkillsmithError

if TYPE_CHECKING:
    from multiprocessing.connection import Connection

_Item = TypeVar("_Item")
_Result = TypeVar("_Result")

_MIN_ITEMS_PER_PROCESS = 10


def in_shares(work: Callable[[Sequence[_Item]], _Result], items: Sequence[_Item]) -> list[_Result]:
    """One result for each share of the items, in order. `work` may be repeated for a share."""
    # Without Linux's fork, starting a process costs more time than it saves.
    cores = len(os.sched_getaffinity(0)) if sys.platform == "linux" else 1
    count = min(cores, len(items) // _MIN_ITEMS_PER_PROCESS)
    if count < 2:
        return [work(items)]
    size = -(-len(items) // count)
    own, *others = (items[start : start + size] for start in range(0, len(items), size))
    with ExitStack() as running:
        answers = [_start(work, share, running) for share in others]
        results = [work(own)]
        for share, answer in zip(others, answers, strict=True):
            try:
                results.append(answer.recv())
            except (EOFError, OSError):  # redo the share, to raise the worker's error here
                results.append(work(share))
    return results


def _start(
    work: Callable[[Sequence[_Item]], object], share: Sequence[_Item], running: ExitStack
) -> "Connection":
    import multiprocessing

    answer, reply = multiprocessing.Pipe(duplex=False)

    def run() -> None:
        answer.close()
        with suppress(SkillsmithError, OSError, KeyboardInterrupt):
            reply.send(work(share))

    worker = multiprocessing.get_context("fork").Process(target=run)
    with reply, suppress(OSError):  # if the fork fails, the parent does this share
        worker.start()
        running.callback(worker.join)
        running.callback(worker.kill)
    return running.enter_context(answer)
