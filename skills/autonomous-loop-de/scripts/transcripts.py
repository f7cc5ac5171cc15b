"""Reads an agent's use of tokens and tools from its host's transcripts."""

from __future__ import annotations

import json
import time
from collections.abc import Iterator
from contextlib import suppress
from datetime import datetime
from pathlib import Path
from typing import Any

from state import Meter, Record

CLAUDE_TOKENS = (
    "input_tokens",
    "cache_creation_input_tokens",
    "cache_read_input_tokens",
    "output_tokens",
)
# Codex counts cached tokens among the input.
CODEX_TOKENS = ("input_tokens", "output_tokens")
CODEX_CALLS = ("function_call", "custom_tool_call", "local_shell_call", "web_search_call")

# A measure, the ID of what is counted, and the amount. A later one with the same ID replaces it.
Amount = tuple[str, object, int]


def follow(record: Record, transcript: str, since: float) -> None:
    """Count this transcript from `since` on, unless it is counted already."""
    if not any(
        meter["path"] == transcript and meter["until"] is None for meter in record["meters"]
    ):
        record["meters"].append({"path": transcript, "since": since, "until": None, "used": {}})


def release(record: Record, until: float | None = None) -> None:
    """Take the last reading of the agent that had the run."""
    for meter in record["meters"]:
        if meter["until"] is None:
            meter["until"] = until or time.time()
            _read(record, meter)
    record["owner"] = None


def refresh(record: Record) -> None:
    for meter in record["meters"]:
        if meter["until"] is None:
            _read(record, meter)


def metering(record: Record) -> bool:
    """A transcript that shows no use at all is taken to be unreadable."""
    return any(meter["until"] is None and meter["used"] for meter in record["meters"])


def _read(record: Record, meter: Meter) -> None:
    never = float("inf")
    left_out = [
        *record["pauses"],
        [0, meter["since"]],
        [meter["until"] or never, never],
        [record["halted_since"] or never, never],
    ]
    main, amounts = Path(meter["path"]), {}
    # Claude Code keeps these beside the session. Codex's come through the hooks.
    for path in (main, *main.with_suffix("").glob("subagents/**/*.jsonl")):
        for moment, (measure, name, amount) in _entries(path):
            counts = moment is None or not any(start <= moment < end for start, end in left_out)
            amounts[measure, name] = amount if counts else 0
    for measure in ("tokens", "calls") if amounts else ():
        total = sum(amount for (kind, _), amount in amounts.items() if kind == measure)
        # A transcript that was shortened or deleted gives nothing back.
        meter["used"][measure] = max(total, meter["used"].get(measure, 0))


def _entries(path: Path) -> Iterator[tuple[float | None, Amount]]:
    with suppress(OSError), open(path, "rb") as file:
        for line in file:
            # The host may be writing the last line, and a new version may change any of them.
            with suppress(ValueError, KeyError, TypeError, AttributeError):
                entry = json.loads(line)
                stamp = entry.get("timestamp", "").replace("Z", "+00:00")
                moment = datetime.fromisoformat(stamp).timestamp() if stamp else None
                yield from ((moment, amount) for amount in _amounts(entry))


def _amounts(entry: dict[str, Any]) -> Iterator[Amount]:
    if entry["type"] == "assistant":
        # Claude Code repeats a message, with its usage, for each block of content.
        message = entry["message"]
        yield "tokens", message["id"], _sum(message["usage"], CLAUDE_TOKENS)
        for block in message["content"]:
            if block["type"] in ("tool_use", "server_tool_use"):
                yield "calls", block["id"], 1
    elif entry["type"] == "token_usage_record":
        payload = entry["payload"]
        yield "tokens", payload["response_id"], _sum(payload["usage"], CODEX_TOKENS)
    elif entry["type"] == "response_item" and entry["payload"]["type"] in CODEX_CALLS:
        yield "calls", entry["payload"].get("call_id") or entry["timestamp"], 1


def _sum(usage: dict[str, Any], names: tuple[str, ...]) -> int:
    return sum(int(usage.get(name) or 0) for name in names)
