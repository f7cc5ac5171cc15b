"""Turns the options of `record` into a round, and keeps its artifacts' digests."""

from __future__ import annotations

import argparse
import os
import time
from pathlib import Path

import agreement
import inputs
import trees
from console import InputError, settings, word
from punctuation import clauses
from state import Record, Round, digest

# Running the tests rewrites these, which is no change to an artifact.
CACHES = frozenset({"__pycache__", ".pytest_cache", ".mypy_cache", ".ruff_cache", ".DS_Store"})


def optional(value: str | None, flag: str) -> str | None:
    return None if value is None else inputs.text(value, flag)


def _texts(values: list[str] | None, flag: str) -> list[str]:
    return list(dict.fromkeys(inputs.text(value, flag) for value in values or []))


def _error_key(text: str) -> str:
    return " ".join(text.casefold().split())


def add(folder: Path, record: Record, args: argparse.Namespace, late: bool) -> Round:
    entry: Round = {
        "number": len(record["rounds"]) + 1,
        "time": time.time(),
        "action": inputs.text(args.action, "--action"),
        "progress": _texts(args.progress, "--progress"),
        "errors": list(dict.fromkeys(map(_error_key, _texts(args.error, "--error")))),
        "stall": args.stall,
        "cause": args.cause,
        "amounts": _amounts(args),
        "estimated": args.estimated,
        "late": late,
        "decisions": _texts(args.decision, "--decision"),
        "assumptions": _texts(args.assumption, "--assumption"),
        "discarded": _texts(args.discard, "--discard"),
    }
    record["rounds"].append(entry)
    record["next"], record["needs"] = optional(args.next, "--next"), None
    _update_criteria(record, entry, args)
    _update_open_items(record, entry, args)
    for name in _texts(args.artifact, "--artifact"):
        if not os.path.exists(name):
            raise InputError(f"--artifact {name} does not exist; give its path from here")
        record["artifacts"][os.path.abspath(name)] = None
    # A round may change any earlier artifact, so the record describes the disk as of its end.
    refresh_artifacts(folder, record, list(record["artifacts"]))
    return entry


def _amounts(args: argparse.Namespace) -> dict[str, float]:
    amounts = {}
    for name, row in settings().tables["measure"].items():
        if row.get("reported") and (text := getattr(args, name)) is not None:
            flag = f"--{name}"
            amounts[name] = agreement.measured(name, agreement.typed_number(name, text, flag), flag)
    return amounts


def _update_criteria(record: Record, entry: Round, args: argparse.Namespace) -> None:
    known = [criterion["id"] for criterion in record["agreement"]["criteria"]]
    for name in _texts(args.met, "--met"):
        inputs.choice(name, "--met", known)
        if not entry["progress"]:
            raise InputError(f"--met {name} needs evidence; add --progress with the check that ran")
        record["met"][name] = {"round": entry["number"], "evidence": clauses(entry["progress"])}
    for name in _texts(args.unmet, "--unmet"):
        record["met"].pop(inputs.choice(name, "--unmet", known), None)


def close(record: Record, texts: list[str] | None) -> None:
    items = record["open"]
    for text in _texts(texts, "--close"):
        known = [item for kind in items.values() for item in kind]
        if not known:
            raise InputError(f"--close {inputs.shown(text)} matches nothing open; leave it out")
        closed = inputs.choice(
            _error_key(text) if _error_key(text) in known else text, "--close", known
        )
        for kind in items:
            items[kind] = [item for item in items[kind] if item != closed]


def _update_open_items(record: Record, entry: Round, args: argparse.Namespace) -> None:
    close(record, args.close)
    items = record["open"]
    for kind, added in (
        ("risk", _texts(args.risk, "--risk")),
        ("approval", _texts(args.needs_approval, "--needs-approval")),
        ("running", _texts(args.running, "--running")),
        ("blocker", entry["errors"]),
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
    tree = trees.scan(root, trees.protected(folder, record), CACHES)
    contents = {name: (entry["kind"], entry["content"]) for name, entry in tree.items()}
    return digest(contents) if tree else None
