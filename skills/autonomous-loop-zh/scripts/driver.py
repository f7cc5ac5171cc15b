"""`run`: starts an agent once a round, and judges each round by the checks."""

from __future__ import annotations

import os
import shutil
import sys
import time
from argparse import Namespace
from contextlib import suppress
from pathlib import Path

import agreement
import budget
import checks
import gate
import history
import report
import rounds
import runs
import scope
import state
import transcripts
from console import InputError, say, warn, word
from processes import Outcome, interruptible, run_command
from state import Record

PROMPT = "{prompt}"
# Error keys, so that an agent which cannot start or cannot be measured ends as a blocker.
COMMAND_FAILED = "command-failed"
NOT_MEASURED = "no-limit-measured"


def drive(folder: Path, args: Namespace) -> int:
    command = args.words
    if not (program := shutil.which(command[0])):
        raise InputError(word("no_program", name=command[0]))
    if PROMPT in command and sys.platform == "win32" and program.lower().endswith((".bat", ".cmd")):
        raise InputError(word("batch_prompt", name=program, argument=PROMPT))
    with state.opened(folder) as record:
        _spare_own_output(folder, record)
    with state.locked(folder / state.DRIVER_LOCK, 0), interruptible():
        try:
            return _loop(folder, [os.path.abspath(program), *command[1:]])
        except KeyboardInterrupt:
            _pause(folder)
            warn(word("run_interrupted"))
            raise
        except state.RecordEditedError as error:
            say(gate.stopped(gate.MISMATCH, str(error)).reason)
            return 1


def _loop(folder: Path, command: list[str]) -> int:
    with runs.confirmed(folder, always=True) as (record, remarks):
        remarks += runs.pick_up(folder, record, None)
    while True:
        with runs.confirmed(folder) as (record, _):
            ruling = gate.announce(record)
            transcripts.release(record)
            record["claim"], record["meters_since"] = None, time.time()
        if ruling.stops:
            break
        warn(word("run_round", round=len(record["rounds"]) + 1, reason=ruling.reason))
        prompt = "\n\n".join(
            [word("run_prompt"), report.instructions(folder, record, ruling), *remarks]
        )
        outcome = _start(folder, record, command, prompt)
        _expect_same_run(folder, record)
        remarks = _judge(folder, record, Path(command[0]).name, outcome)
        for remark in remarks:
            warn(remark)
    say(report.stop_report(record, ruling))
    if ruling.code != gate.COMPLETE:
        return 1
    history.finish(folder, record)
    return 0


def _start(folder: Path, record: Record, command: list[str], prompt: str) -> Outcome:
    def show(chunk: bytes) -> None:
        sys.stderr.buffer.write(chunk)
        sys.stderr.buffer.flush()

    return run_command(
        [prompt if part == PROMPT else part for part in command],
        state.root(folder, record),
        budget.seconds_left(record),
        stdin="" if PROMPT in command else prompt,
        env={runs.DRIVER_VARIABLE: str(folder)},
        on_output=show,
    )


def _expect_same_run(folder: Path, before: Record) -> None:
    """The record's seal cannot stop an agent that starts again or computes a new seal. This can."""

    def terms(run: Record) -> list[object]:
        baseline = run["watch"] and run["watch"]["baseline"]
        past = run["rounds"][: len(before["rounds"])]
        return [
            run["started"],
            run["agreement"],
            run["amendments"],
            run["approvals"],
            baseline,
            past,
        ]

    with suppress(InputError), state.opened(folder) as record:
        if terms(record) == terms(before):
            return
    raise state.RecordEditedError(word("record_edited", path=folder / state.RECORD))


def _judge(folder: Path, before: Record, name: str, outcome: Outcome) -> list[str]:
    """Run every check, and complete the round's entry or write it if the agent did not."""
    names = agreement.checks(before["agreement"])
    results = checks.run(folder, before, names, within_budget=True)
    with runs.opened(folder) as record:
        if len(record["rounds"]) == len(before["rounds"]):
            ending = "run_timed_out" if outcome.timed_out else "run_action"
            rounds.append(record, word(ending, command=name, code=outcome.exit_code))
        entry = record["rounds"][-1]
        passing = [name for name, result in results.items() if checks.passed(result)]
        remarks = checks.settle(record, entry, passing, results)
        errors = [COMMAND_FAILED] if outcome.exit_code and not state.advanced(entry) else []
        spent = ([use.used or 0 for use in budget.limited(run)] for run in (before, record))
        if "minutes" not in budget.limits(record) and next(spent) == next(spent):
            errors.append(NOT_MEASURED)
        rounds.add_errors(record, entry, errors)
        remarks += rounds.finish(folder, record, entry)
    return [*(report.check_line(*pair) for pair in results.items()), *remarks]


def _pause(folder: Path) -> None:
    """The round's work is known to be the agent's, and the clock rests until somebody goes on."""
    with suppress(InputError), state.opened(folder) as record:
        rounds.refresh_artifacts(folder, record, list(record["artifacts"]))
        transcripts.release(record)
        record["halted_since"] = record["halted_since"] or time.time()


def _spare_own_output(folder: Path, record: Record) -> None:
    """With `> run.log` or nohup, the driver itself writes a file of the project."""
    if (watch := record["watch"]) is None:
        return
    scope.refresh(folder, record)
    root = state.root(folder, record)
    for name in watch["changes"]:
        with suppress(OSError):
            ours = any(os.path.samestat((root / name).lstat(), os.fstat(n)) for n in (1, 2))
            if ours and not agreement.is_protected(record["agreement"], name):
                watch["leftovers"].append(name)
