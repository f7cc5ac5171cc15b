"""Each skill's outcome, kept as JSON in the user's cache folder.

An entry is valid only while our code, the settings, the skill's listing and every byte that the
rules read are the same. Timestamps play no part, so a fresh checkout of the same files still hits.
"""

import hashlib
import importlib.util
import json
import os
import sys
import time
from contextlib import suppress

import skillsmith
from skillsmith.lint.gathering import SkillTask
from skillsmith.lint.outcome import Outcome, from_json
from skillsmith.workspace.files import Access, Workspace

_KEEP_SECONDS = 30 * 24 * 3600
_CODE = (".py", ".yaml", ".json", ".txt")


class Cache:
    def __init__(self, advice: bool) -> None:
        """Runs with and without advice keep separate entries."""
        self._folder = os.path.join(_home(), "lint-1")
        self._suffix = "" if advice else "-plain"
        self._code = _code_digest()
        self._rules: dict[tuple[str, ...], str] = {}
        """The digest of the code together with each choice of rules."""

    def get(self, task: SkillTask, workspace: Workspace) -> Outcome | None:
        try:
            with open(self._path(task), "rb", buffering=0) as file:
                seal, _, body = file.read().partition(b"\n")
            if seal != self._seal(task, body):
                return None
            accesses, seen, outcome = json.loads(body.decode())
            return from_json(outcome) if _seen(workspace.view(), accesses) == seen else None
        except (OSError, ValueError, TypeError):
            return None

    def put(self, task: SkillTask, workspace: Workspace, outcome: Outcome) -> None:
        """A torn write fails its seal, so there is no need for a lock."""
        accesses = list(workspace.accesses)
        body = json.dumps([accesses, _seen(workspace, accesses), outcome]).encode()
        with suppress(OSError):
            os.makedirs(self._folder, mode=0o700, exist_ok=True)
            with open(self._path(task), "wb") as file:
                file.write(self._seal(task, body) + b"\n" + body)

    def _seal(self, task: SkillTask, body: bytes) -> bytes:
        if task.rules not in self._rules:
            self._rules[task.rules] = _digest(" ".join((self._code, *task.rules)).encode())
        given = (self._rules[task.rules], task._replace(rules=()))
        return _digest(json.dumps(given, default=str).encode() + body).encode()

    def prune(self) -> None:
        """Once a day, drop the entries that were written over a month ago."""
        marker, now = os.path.join(self._folder, "pruned"), time.time()
        with suppress(OSError):
            if os.path.exists(marker) and os.stat(marker).st_mtime > now - 24 * 3600:
                return
            with open(marker, "wb"):
                os.utime(marker)
            for entry in os.scandir(self._folder):
                if entry.stat().st_mtime < now - _KEEP_SECONDS:
                    os.unlink(entry.path)

    def _path(self, task: SkillTask) -> str:
        name = _digest(os.fsencode(task.folder.root))[:32]
        return os.path.join(self._folder, name + self._suffix)


def _home() -> str:
    if chosen := os.environ.get("SKILLSMITH_CACHE_DIR"):
        return chosen
    # platformdirs would do this too, but importing it costs more than reading 200 entries.
    usual = os.path.expanduser("~/Library/Caches" if sys.platform == "darwin" else "~/.cache")
    named = os.environ.get("LOCALAPPDATA" if os.name == "nt" else "XDG_CACHE_HOME", "")
    return os.path.join(named if os.path.isabs(named) else usual, "skillsmith")


def _seen(workspace: Workspace, accesses: list[Access]) -> str:
    digest = hashlib.sha256()
    for kind, path in accesses:
        data = workspace.result_of((kind, path))
        digest.update(b"%d:" % len(data))
        digest.update(data)
    return digest.hexdigest()


def _digest(data: bytes) -> str:
    return hashlib.sha256(data).hexdigest()


def _code_digest() -> str:
    """Our own files, the interpreter, and the parsers' `__init__`, which holds their versions."""
    paths = []
    for folder, inner, names in os.walk(os.path.dirname(skillsmith.__file__)):
        inner[:] = sorted(name for name in inner if not name.startswith("_"))
        paths += [os.path.join(folder, name) for name in sorted(names) if name.endswith(_CODE)]
    specs = map(importlib.util.find_spec, ("mistune", "ruamel.yaml", "tree_sitter"))
    paths += [spec.origin for spec in specs if spec and spec.origin]
    digest = hashlib.sha256((sys.version + sys.platform).encode())
    for path in paths:
        with open(path, "rb", buffering=0) as file:
            digest.update(file.read())
    return digest.hexdigest()
