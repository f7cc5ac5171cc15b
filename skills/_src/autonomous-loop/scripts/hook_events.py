"""Answers a host's hook events for the one agent that started or resumed the run."""

from __future__ import annotations

import os
import re
import time
from pathlib import Path
from typing import Any

import gate
import report
import runs
import state
import transcripts
from console import settings, word
from state import Record

# What the hosts tell the commands that their agent runs.
SESSION_VARIABLES = ("CLAUDE_CODE_SESSION_ID", "CODEX_SESSION_ID", "CODEX_THREAD_ID")
CLAIM_SECONDS = 60
LOCK_SECONDS = 5

Event = dict[str, Any]


def claim(record: Record) -> None:
    """Note who runs this command. Their next hook event binds them to the run."""
    sessions = [session for name in SESSION_VARIABLES if (session := os.getenv(name))]
    record["claim"] = {"time": time.time(), "sessions": sessions}


def answer(folder: Path, event: Event) -> dict[str, object] | None:
    kind, driven = event["hook_event_name"], runs.driven(folder)
    with state.opened(folder, LOCK_SECONDS) as record:
        if driven:
            # The driver starts the next round itself, so its agent is only metered.
            _meter(record, event, record["meters_since"])
            return None
        if (pending := record["claim"]) and _made_claim(folder, pending, event):
            if record["owner"] != _agent(event):
                transcripts.release(record, pending["time"])
            record["owner"], record["claim"], record["blocks"] = _agent(event), None, 0
            record["meters_since"] = pending["time"]
        owner = record["owner"]
        if owner is None or owner[0] != event["session_id"]:
            return None
        _meter(record, event, record["meters_since"])
        if owner != _agent(event) or kind not in ("SessionStart", "Stop", "SubagentStop"):
            return None
        runs.refresh(folder, record)
        ruling = gate.announce(record)
        if ruling.code == gate.COMPLETE:
            # Whatever the agent does next is no part of this run.
            transcripts.release(record)
            return None
        text = report.instructions(folder, record, ruling)
        if kind == "SessionStart":
            context = f"{word('hook_restart')}\n\n{text}"
            return {"hookSpecificOutput": {"hookEventName": kind, "additionalContext": context}}
        return None if ruling.stops else _block(record, text)


def _agent(event: Event) -> list[str]:
    """A subagent shares its session's ID."""
    return [event["session_id"], event.get("agent_id") or ""]


def _made_claim(folder: Path, pending: state.Claim, event: Event) -> bool:
    if event["session_id"] in pending["sessions"]:
        # Claude Code also sends SubagentStop when it compacts.
        return bool(event["hook_event_name"] != "SubagentStop")
    # Where a host does not name the session to commands, the call itself shows who made it.
    command = str(event.get("tool_input", {}).get("command", ""))
    called = re.search(r"loop\.py\b.*\s(init|resume)\b", command) and folder.name in command
    return bool(called) and time.time() - pending["time"] < CLAIM_SECONDS


def _meter(record: Record, event: Event, since: float) -> None:
    if not (main := event.get("transcript_path")):
        return
    transcripts.follow(record, main, since)
    # One that lies in the session's own folder is read with the session.
    other = event.get("agent_transcript_path")
    if other and not Path(other).is_relative_to(Path(main).with_suffix("")):
        transcripts.follow(record, other, since)


def _block(record: Record, text: str) -> dict[str, object]:
    """Codex would obey a block forever, so the hook gives up on an agent that does not advance."""
    most = settings().params["max_blocks"]
    if record["blocks"] < most:
        record["blocks"] += 1
        return {"decision": "block", "reason": f"{word('hook_block')}\n\n{text}"}
    record["blocks"] = 0
    note = word("note_let_go", count=most, round=len(record["rounds"]) + 1)
    state.add_note(record, note)
    return {"systemMessage": note}
