"""Keeps each task's briefings, verdicts and failures beside the tasks file.

The ledger has one JSON object on each line and only grows, so parallel commands need no lock.
Each line has a seal, a digest that shows a hand edit.
"""

from __future__ import annotations

import hashlib
import json
import os
from dataclasses import dataclass
from datetime import datetime, timezone
from pathlib import Path
from typing import Any

import inputs
from console import InputError, word

VERSION = 1
MAX_BYTES = 64 * 1024 * 1024
Event = dict[str, Any]
# The keys of each kind of event. All but `terms` and `problems` hold a text or null.
KEYS = {
    "briefed": ("base", "lead", "terms"),
    "checked": ("branch", "commit", "next", "terms", "problems"),
    "failed": ("failure", "action", "evidence"),
}


@dataclass(frozen=True)
class Ledger:
    path: Path
    events: list[Event]

    def history(self, task: str | None, *kinds: str) -> list[Event]:
        return [e for e in self.events if e["task"] == task and e["event"] in (kinds or KEYS)]

    def last(self, task: str | None, *kinds: str) -> Event:
        """The latest such event, or an empty one."""
        return next(reversed(self.history(task, *kinds)), {})

    def attempts(self, task: str | None) -> list[list[Event]]:
        """The verdicts and failures, by attempt. A corrected report is no new attempt."""
        found: list[list[Event]] = []
        for event in self.history(task, "checked", "failed"):
            previous = found[-1][-1] if found else {}
            same_work = event["event"] == "failed" or event["commit"] == previous.get("commit")
            if previous.get("event") == "checked" and same_work:
                found[-1].append(event)
            else:
                found.append([event])
        return found

    def add(self, task: str | None, kind: str, **values: object) -> None:
        at = datetime.now(timezone.utc).isoformat(timespec="seconds")
        event = {"version": VERSION, "task": task, "event": kind, "at": at, **values}
        event["seal"] = _seal(event)
        line = json.dumps(event, ensure_ascii=False).encode("utf-8", "backslashreplace") + b"\n"
        with open(self.path, "a+b") as file:
            if file.tell():
                # An editor may have dropped the final newline.
                file.seek(-1, os.SEEK_END)
                line = line if file.read(1) == b"\n" else b"\n" + line
            file.write(line)
        self.events.append(event)


def beside(tasks_path: str) -> Ledger:
    if tasks_path == "-":
        raise InputError(word("ledger_needs_file"))
    path = Path(f"{os.path.realpath(tasks_path)}.ledger.jsonl")
    lines = inputs.read_text(path, MAX_BYTES).split("\n") if path.exists() else []
    events: list[Event] = []
    for number, line in enumerate(lines, 1):
        if not line.strip():
            continue
        place = f"{path}:{number}"
        events.append(event := _event(line, place))
        # A ledger may begin with lines that have no seal.
        if any("seal" in one for one in events[-2:]) and event.get("seal") != _seal(event):
            raise InputError(word("ledger_edited", place=place))
    return Ledger(path, events)


def _seal(event: Event) -> str:
    content = {key: value for key, value in event.items() if key != "seal"}
    return hashlib.sha256(json.dumps(content, sort_keys=True).encode()).hexdigest()


def _event(line: str, place: str) -> Event:
    damaged = InputError(word("ledger_damaged", place=place))
    try:
        event: Event = json.loads(line)
        if event["version"] != VERSION:
            raise InputError(word("ledger_newer", place=place, version=event["version"]))
        texts = [event[key] for key in ("task", *KEYS[event["event"]])]
    except (ValueError, KeyError, TypeError, RecursionError) as error:
        raise damaged from error
    others = (event.get("terms"), event.get("problems"))
    if not all(text is None or isinstance(text, str) or text in others for text in texts):
        raise damaged
    return event
