"""The commands under `hooks`."""

from __future__ import annotations

import json
import sys
from argparse import Namespace
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

import gate
import hook_events
import hook_settings
import scope
import state
from console import say, say_json, warn, word
from punctuation import series


@contextmanager
def _editing(folder: Path) -> Iterator[None]:
    """Our own edit of the settings is no change outside the scope of a run that has begun."""
    if not (folder / state.RECORD).is_file():
        yield
        return
    with state.opened(folder) as record:
        scope.refresh(folder, record)
        before = scope.outside(record)
        yield
        scope.refresh(folder, record)
        if watch := record["watch"]:
            for name, content in scope.outside(record).items():
                if name in hook_settings.files().values() and name not in before:
                    watch["accepted"][name] = content


def install(folder: Path, args: Namespace) -> int:
    path = Path(hook_settings.files()[args.host])
    with _editing(folder):
        hook_settings.install(path, folder)
    say(word("hooks_installed", path=path))
    if args.host == "codex":
        say(word("hooks_need_trust"))
    return 0


def remove(folder: Path | None, args: Namespace) -> int:
    paths = [
        Path(name) for host, name in hook_settings.files().items() if args.host in (None, host)
    ]
    folders = [folder] if folder else hook_settings.state_folders(paths)
    changed = []
    for each in folders:
        with _editing(each):
            removed = hook_settings.remove(paths, each)
        changed += removed
        if removed and (each / state.RECORD).is_file():
            with state.opened(each) as record:
                if not gate.decide(record).stops:
                    number = len(record["rounds"]) + 1
                    state.add_note(record, word("note_hooks_removed", round=number))
    names = series(map(str, dict.fromkeys(changed)))
    say(word("hooks_removed", path=names) if changed else word("hooks_absent"))
    return 0


def event(folder: Path, args: Namespace) -> int:
    """Whatever fails here, the agent must be able to end its turn."""
    try:
        received = json.loads(sys.stdin.buffer.read())
        if (folder / state.RECORD).is_file() and (reply := hook_events.answer(folder, received)):
            say_json(reply)
    except Exception as error:  # noqa: BLE001
        warn(word("hook_failed", error=error))
    return 0
