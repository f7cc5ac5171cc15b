"""Writes a round into the record, and keeps its artifacts' digests."""

from __future__ import annotations

import argparse
import os
import time
from pathlib import Path

import agreement
import checkpoints
import checks
import inputs
import scope
import transcripts
import trees
from console import InputError, settings, word
from punctuation import clauses, sentences
from state import Checkpoint, Record, Round, advanced, digest


def optional(value: str | None, flag: str) -> str | None:
    return None if value is None else inputs.text(value, flag)


def _texts(values: list[str] | None, flag: str) -> list[str]:
    return list(dict.fromkeys(inputs.text(value, flag) for value in values or []))


def _error_key(text: str) -> str:
    return " ".join(text.casefold().split())


def append(record: Record, action: str) -> Round:
    entry: Round = {
        "number": len(record["rounds"]) + 1,
        "time": time.time(),
        "action": action,
        "progress": [],
        "errors": [],
        "stall": None,
        "cause": None,
        "amounts": {},
        "estimated": False,
        "late": False,
        "decisions": [],
        "assumptions": [],
        "discarded": [],
        "checks": {},
        "gained": [],
        "refuted": False,
        "metered": transcripts.metering(record),
    }
    record["rounds"].append(entry)
    record["next"] = record["needs"] = None
    return entry


def add(record: Record, args: argparse.Namespace) -> Round:
    """Enter what the options of `record` state, except for the criteria that they claim."""
    entry = append(record, inputs.text(args.action, "--action"))
    entry["progress"] = _texts(args.progress, "--progress")
    entry["stall"], entry["cause"] = args.stall, args.cause
    entry["amounts"], entry["estimated"] = _amounts(args), args.estimated
    entry["decisions"] = _texts(args.decision, "--decision")
    entry["assumptions"] = _texts(args.assumption, "--assumption")
    entry["discarded"] = _texts(args.discard, "--discard")
    record["next"] = optional(args.next, "--next")
    checks.reopen(record, criteria(record, args.unmet, "--unmet"))
    _update_open_items(record, args)
    add_errors(record, entry, [_error_key(text) for text in _texts(args.error, "--error")])
    for name in _texts(args.artifact, "--artifact"):
        if not os.path.exists(name):
            raise InputError(word("no_such_artifact", path=name))
        record["artifacts"][os.path.abspath(name)] = None
    return entry


def add_errors(record: Record, entry: Round, keys: list[str]) -> None:
    entry["errors"] = list(dict.fromkeys([*entry["errors"], *keys]))
    record["open"]["blocker"] = list(dict.fromkeys([*record["open"]["blocker"], *keys]))


def finish(folder: Path, record: Record, entry: Round) -> list[str]:
    """Note the disk as the round leaves it, and save it if the round advanced. Gives remarks."""
    # A round may change any earlier artifact.
    refresh_artifacts(folder, record, list(record["artifacts"]))
    # The driver finishes a round again after the agent has recorded it.
    repeated = not scope.since_last_round(record) and any(
        saved["scoped"] and saved["good"] and saved["round"] == entry["number"]
        for saved in record["checkpoints"]
    )
    scope.end_round(record)
    if advanced(entry):
        record["blocks"] = 0
    terms = record["agreement"]
    if "paths" not in terms or not advanced(entry) or repeated or scope.outside(record):
        return []
    try:
        saved = checkpoints.take_scope(folder, record)
    except InputError as error:
        return [sentences([word("round_not_saved"), str(error)])]
    # Where there are checks, the agent's own evidence does not make a state the one to return to.
    evidence = entry["progress"]
    if total := len(agreement.checks(terms)):
        count = sum(map(checks.passed, entry["checks"].values()))
        evidence = [word("checks_passed", count=count, total=total)] if count else []
    intact = not entry["refuted"] and not entry["errors"]
    saved["good"] = clauses(evidence) if evidence and intact else None
    return [word("round_saved", id=saved["id"])]


def rewind(folder: Path, record: Record, target: Checkpoint) -> list[str]:
    """Fit the record to a rollback. Gives the criteria that this opens again."""
    paths = [Path(root) for root in target["paths"]]
    refresh_artifacts(
        folder, record, [name for name in record["artifacts"] if _touches(name, paths)]
    )
    scope.refresh(folder, record)
    scope.end_round(record)
    later = [name for name, proof in record["met"].items() if proof["round"] > target["round"]]
    return checks.reopen(record, later)


def _touches(name: str, paths: list[Path]) -> bool:
    forms = (Path(name), Path(os.path.realpath(name)))
    return any(
        form.is_relative_to(path) or path.is_relative_to(form) for form in forms for path in paths
    )


def _amounts(args: argparse.Namespace) -> dict[str, float]:
    amounts = {}
    for name, row in settings().tables["measure"].items():
        if row.get("reported") and (text := getattr(args, name)) is not None:
            flag = f"--{name}"
            amounts[name] = agreement.measured(name, agreement.typed_number(name, text, flag), flag)
    return amounts


def criteria(record: Record, names: list[str] | None, flag: str) -> list[str]:
    known = [criterion["id"] for criterion in record["agreement"]["criteria"]]
    return [inputs.choice(name, flag, known) for name in _texts(names, flag)]


def claims(record: Record, args: argparse.Namespace) -> list[str]:
    names, withdrawn = criteria(record, args.met, "--met"), _texts(args.unmet, "--unmet")
    for name in names:
        if not args.progress and name not in agreement.checks(record["agreement"]):
            raise InputError(word("needs_evidence", id=name))
    return [name for name in names if name not in withdrawn]


def close(record: Record, texts: list[str] | None) -> None:
    items = record["open"]
    for text in _texts(texts, "--close"):
        known = [item for kind in items.values() for item in kind]
        if not known:
            raise InputError(word("nothing_to_close", text=inputs.shown(text)))
        closed = inputs.choice(
            _error_key(text) if _error_key(text) in known else text, "--close", known
        )
        for kind in items:
            items[kind] = [item for item in items[kind] if item != closed]


def _update_open_items(record: Record, args: argparse.Namespace) -> None:
    close(record, args.close)
    items = record["open"]
    for kind, added in (
        ("risk", _texts(args.risk, "--risk")),
        ("approval", _texts(args.needs_approval, "--needs-approval")),
        ("running", _texts(args.running, "--running")),
    ):
        items[kind] = list(dict.fromkeys([*items[kind], *added]))


def refresh_artifacts(folder: Path, record: Record, paths: list[str]) -> None:
    for path in paths:
        record["artifacts"][path] = _fingerprint(folder, record, path)


def changed_artifacts(folder: Path, record: Record) -> list[str]:
    def short(fingerprint: str | None) -> str:
        return fingerprint[:12] if fingerprint else word("artifact_absent")

    return [
        word("artifact_changed", path=path, recorded=short(recorded), found=short(found))
        for path, recorded in record["artifacts"].items()
        if (found := _fingerprint(folder, record, path)) != recorded
    ]


def _fingerprint(folder: Path, record: Record, path: str) -> str | None:
    root = Path(os.path.realpath(path))
    tree = trees.scan(root, trees.protected(folder, record), trees.CACHES)
    contents = {name: (entry["kind"], entry["content"]) for name, entry in tree.items()}
    return digest(contents) if tree else None
