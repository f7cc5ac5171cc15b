"""Adds a run's hooks to a project's host settings and takes them out, keeping all else."""

from __future__ import annotations

import json
import re
import shlex
import sys
from contextlib import suppress
from pathlib import Path
from typing import Any

import atomic
import inputs
from console import InputError, settings

# Each event with its matcher.
EVENTS = {"SessionStart": None, "PostToolUse": "Bash", "Stop": None, "SubagentStop": None}
TIMEOUT_SECONDS = 60
OURS = re.compile(r"loop\.py['\"]? hooks event --state (.+) \|\| exit 0")


def files() -> dict[str, str]:
    """Each host's file of hooks in a project."""
    return {
        host: f"{row['folder']}/{row['file']}" for host, row in settings().tables["host"].items()
    }


def _quoted(text: object) -> str:
    return f'"{text}"' if sys.platform == "win32" else shlex.quote(str(text))


def script_command() -> str:
    """How a shell starts this script from any folder."""
    return f"{_quoted(sys.executable)} {_quoted(Path(__file__).absolute().with_name('loop.py'))}"


def state_option(folder: Path) -> str:
    return f"--state {_quoted(folder)}"


def _state_folder(hook: object) -> Path | None:
    """The run that a hook serves, if it is one of ours."""
    match = OURS.search(str(hook.get("command"))) if isinstance(hook, dict) else None
    if match is None:
        return None
    return Path(match[1].strip('"') if sys.platform == "win32" else shlex.split(match[1])[0])


def _read(path: Path) -> dict[str, Any]:
    if not path.exists() or not inputs.read_text(path).strip():
        return {}
    data = inputs.mapping(inputs.read_json(path), str(path))
    for event, groups in inputs.mapping(data.get("hooks", {}), f"{path}: hooks").items():
        field = f"{path}: hooks.{event}"
        for group in inputs.items(groups, field):
            inputs.items(inputs.mapping(group, field).get("hooks", []), field)
    return data


def _write(path: Path, data: dict[str, Any]) -> None:
    old = path.read_bytes() if path.exists() else b""
    indent = re.search(rb"\n([ \t]+)", old)
    text = json.dumps(data, ensure_ascii=False, indent=indent[1].decode() if indent else 2) + "\n"
    text = text.replace("\n", "\r\n") if b"\r\n" in old else text
    path.parent.mkdir(exist_ok=True)
    atomic.write_bytes(path, text.encode("utf-8", "backslashreplace"))


def _drop(data: dict[str, Any], folder: Path) -> bool:
    """Take our hooks out of `data`, with whatever held nothing else. Says if there were any."""
    events, found = data.get("hooks", {}), False
    for event, groups in list(events.items()):
        for group in list(groups):
            others = [hook for hook in group.get("hooks", []) if _state_folder(hook) != folder]
            if others == group.get("hooks", []):
                continue
            found, group["hooks"] = True, others
            if not others:
                groups.remove(group)
            if not groups:
                del events[event]
    return found


def install(path: Path, folder: Path) -> None:
    data = _read(path)
    _drop(data, folder)
    # Python exits with 2 when the script is gone, and a host takes that as an order to block.
    command = f"{script_command()} hooks event {state_option(folder)} || exit 0"
    hook = {"type": "command", "command": command, "timeout": TIMEOUT_SECONDS}
    for event, matcher in EVENTS.items():
        group = {"matcher": matcher, "hooks": [hook]} if matcher else {"hooks": [hook]}
        data.setdefault("hooks", {}).setdefault(event, []).append(group)
    _write(path, data)


def remove(paths: list[Path], folder: Path) -> list[Path]:
    """Remove one run's hooks. Gives the files that held some."""
    changed = {path: data for path in paths if _drop(data := _read(path), folder)}
    for path, data in changed.items():
        if not data["hooks"]:
            del data["hooks"]
        if data or path.is_symlink():
            _write(path, data)
        else:
            path.unlink()
    return list(changed)


def state_folders(paths: list[Path]) -> list[Path]:
    events = [groups for path in paths for groups in _read(path).get("hooks", {}).values()]
    hooks = [hook for groups in events for group in groups for hook in group.get("hooks", [])]
    return sorted({folder for folder in map(_state_folder, hooks) if folder})


def installed(root: Path, folder: Path) -> bool:
    for name in files().values():
        with suppress(InputError):
            if _drop(_read(root / name), folder):
                return True
    return False
