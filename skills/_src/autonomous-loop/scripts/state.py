"""The run's one record: its shape, its lock, and its atomic replacement."""

from __future__ import annotations

import hashlib
import json
import os
import sys
import time
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any, BinaryIO, Callable, TypedDict, cast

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
DRIVER_LOCK = "driver.lock"
STORE = "checkpoint-store"
MAX_RECORD_BYTES = 1024**3


class CheckResult(TypedDict):
    """`exit_code` is None after a timeout, and `output` is only its end."""

    command: str
    exit_code: int | None
    output: str
    seconds: float


class Round(TypedDict):
    """`gained` names the criteria that it met. It is `refuted` if a claim did not hold."""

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
    checks: dict[str, CheckResult]
    gained: list[str]
    refuted: bool
    metered: bool


class Proof(TypedDict):
    round: int
    evidence: str


class Checkpoint(TypedDict):
    """A `scoped` one holds the files that the agreement lets the agent change."""

    id: int
    round: int
    paths: list[str]
    files: int
    manifest: str
    note: str | None
    good: str | None
    restore_tested: bool
    rescue: bool
    scoped: bool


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


class Watch(TypedDict):
    """The project against its state at `init`. Each dict maps a file's name to its fingerprint."""

    top: str | None
    head: str | None
    uncommitted: list[str]
    # Two files in the store.
    excludes: str
    baseline: str
    accepted: dict[str, str]
    leftovers: list[str]
    changes: dict[str, str]
    added: list[str]
    at_last_round: dict[str, str]
    reported: dict[str, str]
    # The digest of `changes` when all checks last passed together.
    verified: str | None


class Claim(TypedDict):
    time: float
    sessions: list[str]


class Meter(TypedDict):
    path: str
    since: float
    until: float | None
    used: dict[str, int]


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
    project: str | None
    watch: Watch | None
    checks: dict[str, CheckResult]
    # How many rounds were on record when each of `checks` ran.
    checked_at: dict[str, int]
    # Rounds that went missing when an older copy of this record was put back.
    lost_rounds: int
    loss_approved: bool
    cut_off: dict[str, str]
    notes: list[str]
    pauses: list[list[float]]
    claim: Claim | None
    # The session and the subagent that the hooks bind, and their blocks since the last advance.
    owner: list[str] | None
    blocks: int
    meters: list[Meter]
    meters_since: float


class RecordEditedError(InputError):
    """The record is no longer what the script wrote."""


def digest(value: object) -> str:
    return hashlib.sha256(json.dumps(value, sort_keys=True).encode()).hexdigest()


def root(folder: Path, record: Record) -> Path:
    """The project: where `init` ran."""
    return (folder / (record["project"] or Path.cwd())).resolve()


def advanced(entry: Round) -> bool:
    return bool(entry["gained"] or (entry["progress"] and not entry["refuted"]))


def add_note(record: Record, text: str) -> None:
    """Something that the reader of the report must know before trusting it."""
    if text not in record["notes"]:
        record["notes"].append(text)


def _completed(data: dict[str, Any]) -> Record:
    """Add the keys that a record of the first release lacks."""
    for entry in data["rounds"]:
        entry.update({"checks": {}, "gained": [], "refuted": False, "metered": False} | entry)
    for checkpoint in data["checkpoints"]:
        checkpoint.setdefault("scoped", False)
    empty: dict[str, Any] = {
        **dict.fromkeys(("project", "watch", "claim", "owner")),
        "checks": {},
        "checked_at": {},
        "lost_rounds": 0,
        "loss_approved": False,
        "cut_off": {},
        "notes": [],
        "pauses": [],
        "meters": [],
        "blocks": 0,
        "meters_since": data["started"],
    }
    return cast(Record, data | {key: empty[key] for key in empty if key not in data})


def create(
    folder: Path, agreement: Agreement, source: str | None, prepare: Callable[[Record], None]
) -> Record:
    here = Path.cwd().resolve()
    data = {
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
        # Relative where it can be, so that the checks of a copied project run in the copy.
        "project": os.path.relpath(here, folder) if folder.is_relative_to(here) else str(here),
    }
    record = _completed(data)
    if folder.is_file():
        raise InputError(word("state_is_file", path=folder))
    if not folder.exists():
        folder.mkdir(parents=True, exist_ok=True)
        # Keeps the run out of the project's commits, and out of reach of `git stash -u`.
        atomic.write_bytes(folder / ".gitignore", b"*\n")
    with locked(folder / LOCK):
        if (folder / RECORD).exists():
            raise InputError(word("state_in_use", path=folder))
        prepare(record)
        save(folder, record)
    return record


def save(folder: Path, record: Record) -> None:
    atomic.write_json(folder / RECORD, {**record, "seal": digest(record)})


@contextmanager
def opened(folder: Path, patience: float | None = None) -> Iterator[Record]:
    """The record, under its lock. Changes are saved only when the block ends well."""
    if not (folder / RECORD).is_file():
        raise InputError(word("state_empty", path=folder))
    with locked(folder / LOCK, patience):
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
        wanted = word("wanted_version", version=VERSION)
        inputs.refuse(f"{path}: version", data.get("version"), wanted)
    seal = data.pop("seal", None)
    if seal != digest(data):
        raise RecordEditedError(word("record_edited", path=path))
    return _completed(data)


@contextmanager
def locked(path: Path, patience: float | None = None) -> Iterator[None]:
    """The system drops this lock when its holder dies, so a kill leaves none behind."""
    patience = settings().params["lock_seconds"] if patience is None else patience
    deadline = time.monotonic() + patience
    with open(path, "ab") as file:
        while not _try_lock(file):
            if time.monotonic() > deadline:
                raise InputError(word("state_locked", path=path.parent))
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
