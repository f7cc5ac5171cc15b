"""The list of skills that Claude Code and Codex really send to a scripted model."""

import re
import shutil
from collections.abc import Iterator
from pathlib import Path
from typing import Any, NamedTuple

from real_agents import Agent, call, say

SMALL_WINDOW = ("--model", "claude-haiku-4-5")
# Claude Code lists a skill with `paths` once the agent has read a file that they match.
# The last name is for `[*.ts, *.js]`, which it splits at the comma.
_READ = ("a.py", "src/a.py", "src/a.ts", "a.js]")


class Catalog(NamedTuple):
    """Skills by the names of their folders."""

    first: dict[str, bool]
    """Those in the first request, and whether each came with its description."""
    loaded: set[str]
    """Those that were offered to the model or to the user at any time."""


def _texts(value: Any) -> Iterator[str]:
    if isinstance(value, str):
        yield value
    elif isinstance(value, dict | list):
        for inner in value.values() if isinstance(value, dict) else value:
            yield from _texts(inner)


def _claudes_lines(request: Any, folders: set[str]) -> dict[str, bool]:
    lists = [text for text in _texts(request) if "available for use with the Skill tool" in text]
    lines = "\n".join(lists) + "\n"
    found = {n: re.search(rf"\n- {re.escape(n)}(?: \(.*?\))?(: |\n)", lines) for n in folders}
    return {name: line[1] == ": " for name, line in found.items() if line}


def claude(skills: Path, home: Path, flags: tuple[str, ...] = ()) -> Catalog:
    project = home / "project"
    shutil.copytree(skills, project / ".claude/skills", symlinks=True)
    (project / "src").mkdir()
    for name in _READ:
        (project / name).write_text("pass\n", "utf-8")
    reads = [call("Read", {"file_path": str(project / name)}) for name in _READ]
    turn = Agent("claude", project, home).turn("Hello.", [*reads, say("Done.")], flags=flags)
    folders = {path.name for path in skills.iterdir()}
    for_the_user = next(event["skills"] for event in turn.events if event.get("subtype") == "init")
    loaded = {*_claudes_lines(turn.requests[-1], folders), *folders.intersection(for_the_user)}
    return Catalog(_claudes_lines(turn.requests[0], folders), loaded)


def codex(skills: Path, home: Path) -> dict[str, bool]:
    shutil.copytree(skills, home / "project/.agents/skills", symlinks=True)
    turn = Agent("codex", home / "project", home).turn("Hello.", [say("Done.")])
    text = next(text for text in _texts(turn.requests[0]) if "### Skill roots" in text)
    root = re.search(r"`(r\d+)` = `[^`]*/\.agents/skills`", text)
    lines = re.findall(rf"(: )?\(file: {root[1]}/([^/\n]+)/SKILL\.md\)", text) if root else []
    return {folder: not colon for colon, folder in lines}
