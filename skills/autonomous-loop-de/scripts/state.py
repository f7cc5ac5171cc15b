"""The run's one record: its shape, its lock, and its atomic replacement."""

from __future__ import annotations

import hashlib
import json
import sys
import time
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import BinaryIO, TypedDict, cast

import atomic
import inputs
from agreement import Agreement
from console import InputError, settings, word

if sys.platform == "win32":
    import msvcrt
else:
    import fcntl

VERSION = 1
RECORD = "state.json"
LOCK = "state.lock"
STORE = "checkpoint-store"
MAX_RECORD_BYTES = 1024**3


class Round(TypedDict):
    number: int
    time: float
    action: str
    progress: list[str]
    errors: list[str]
    stall: str | None
    cause: str | None
    amounts: dict[str, float]
    estimated: bool
    late: bool
    decisions: list[str]
    assumptions: list[str]
    discarded: list[str]


class Proof(TypedDict):
    round: int
    evidence: str


class Checkpoint(TypedDict):
    id: int
    round: int
    paths: list[str]
    files: int
    manifest: str
    note: str | None
    good: str | None
    restore_tested: bool
    rescue: bool


class Rollback(TypedDict):
    to: int
    rescue: int
    approved_by: str
    finished: bool


class Amendment(TypedDict):
    name: str
    old: float | None
    new: float
    approved_by: str


class Stop(TypedDict):
    reason: str
    detail: str
    lifted: bool


class Record(TypedDict):
    version: int
    folder: str
    agreement: Agreement
    agreement_file: str | None
    agreement_hash: str
    amendments: list[Amendment]
    started: float
    halted_since: float | None
    halted_seconds: float
    rounds: list[Round]
    met: dict[str, Proof]
    artifacts: dict[str, str | None]
    open: dict[str, list[str]]
    next: str | None
    needs: str | None
    warnings: dict[str, str]
    stops: list[Stop]
    approvals: list[str]
    excused_failures: dict[str, int]
    checkpoints: list[Checkpoint]
    rollbacks: list[Rollback]


class RecordEditedError(InputError):
    """The record is no longer what the script wrote."""


def digest(value: object) -> str:
    return hashlib.sha256(json.dumps(value, sort_keys=True).encode()).hexdigest()


def create(folder: Path, agreement: Agreement, source: str | None) -> Record:
    record: Record = {
        "version": VERSION,
        "folder": str(folder),
        "agreement": agreement,
        "agreement_file": source,
        "agreement_hash": digest(agreement),
        "amendments": [],
        "started": time.time(),
        "halted_since": None,
        "halted_seconds": 0,
        "rounds": [],
        "met": {},
        "artifacts": {},
        "open": {"risk": [], "approval": [], "running": [], "blocker": []},
        "next": None,
        "needs": None,
        "warnings": {},
        "stops": [],
        "approvals": [],
        "excused_failures": {},
        "checkpoints": [],
        "rollbacks": [],
    }
    if folder.is_file():
        raise InputError(f"--state {folder} is a file; give a folder, as in --state .loop")
    if not folder.exists():
        folder.mkdir(parents=True, exist_ok=True)
        # Keeps the run out of the project's commits, and out of reach of `git stash -u`.
        atomic.write_bytes(folder / ".gitignore", b"*\n")
    with _locked(folder):
        if (folder / RECORD).exists():
            raise InputError(
                f"--state {folder} already holds a run; resume it or pick a new folder"
            )
        save(folder, record)
    return record


def save(folder: Path, record: Record) -> None:
    atomic.write_json(folder / RECORD, {**record, "seal": digest(record)})


@contextmanager
def opened(folder: Path) -> Iterator[Record]:
    """The record, under its lock. Changes are saved only when the block ends well."""
    if not (folder / RECORD).is_file():
        raise InputError(f"--state {folder} holds no run; check the folder, or run init first")
    with _locked(folder):
        record = _load(folder / RECORD)
        before = digest(record)
        for place in (folder, folder / STORE):
            for leftover in place.glob(f".{'[0-9a-f]' * 32}{atomic.PARTIAL_SUFFIX}"):
                leftover.unlink()
        yield record
        if digest(record) != before:
            save(folder, record)


def _load(path: Path) -> Record:
    data = inputs.mapping(inputs.read_json(path, MAX_RECORD_BYTES), str(path))
    if data.get("version") != VERSION:
        wanted = f"a record of version {VERSION}, or update the skill to read a newer one"
        inputs.refuse(f"{path}: version", data.get("version"), wanted)
    seal = data.pop("seal", None)
    if seal != digest(data):
        raise RecordEditedError(word("record_edited", path=path))
    return cast(Record, data)


@contextmanager
def _locked(folder: Path) -> Iterator[None]:
    """The system drops this lock when its holder dies, so a kill leaves none behind."""
    patience = settings().params["lock_seconds"]
    deadline = time.monotonic() + patience
    with open(folder / LOCK, "ab") as file:
        while not _try_lock(file):
            if time.monotonic() > deadline:
                raise InputError(f"another command has held {folder} for {patience} s; try again")
            time.sleep(0.01)
        yield


def _try_lock(file: BinaryIO) -> bool:
    try:
        if sys.platform == "win32":
            msvcrt.locking(file.fileno(), msvcrt.LK_NBLCK, 1)
        else:
            fcntl.flock(file, fcntl.LOCK_EX | fcntl.LOCK_NB)
    except (BlockingIOError, PermissionError):
        return False
    return True
