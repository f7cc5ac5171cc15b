"""Shares work among the cores.

A pool's workers outlive a killed build, and would hold its lock for good. These end when they have
done their share, whether or not anybody still waits for it.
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

_WORTH_A_PROCESS = 10


def in_shares(work: Callable[[Sequence[_Item]], _Result], items: Sequence[_Item]) -> list[_Result]:
    """One result for each share of the items, in order. `work` may be repeated for a share."""
    # Elsewhere a new process starts from nothing, which costs more than it saves.
    cores = len(os.sched_getaffinity(0)) if sys.platform == "linux" else 1
    count = min(cores, len(items) // _WORTH_A_PROCESS)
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
            except (EOFError, OSError):  # doing the share here raises what stopped the worker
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
    with reply, suppress(OSError):  # past a limit on processes, no answer comes
        worker.start()
        running.callback(worker.join)
        running.callback(worker.kill)
    return running.enter_context(answer)
