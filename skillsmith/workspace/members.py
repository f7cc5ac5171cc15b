"""A search of a whole repository for its skills, commands and agents."""

import os
import re
from collections.abc import Callable, Iterable, Mapping
from typing import Literal, NamedTuple

from skillsmith.core.patterns import pattern

Kind = Literal["skill", "agent"]
"""A command counts as a skill, since hosts start both in the same way."""

_ENTRY = "SKILL.md"
_HOLDERS: dict[str, Kind] = {
    "agents": "agent",
    "subagents": "agent",
    "commands": "skill",
    "command": "skill",
    "prompts": "skill",
    "workflows": "skill",
}
_NOT_SEARCHED = frozenset(
    """.git node_modules .venv venv __pycache__ test tests fixtures evals references assets scripts
    _src""".split()
)
_DEEPEST, _MOST_FOLDERS = 6, 5000
_LONGEST_HEAD = 5000
_DECLARED_NAMES = pattern(r"\n(?:name|command|aliases) ?[:=](.*(?:\n *- .*)*)")


class Member(NamedTuple):
    name: str
    kind: Kind
    path: str
    """Of its Markdown file."""


class Members(NamedTuple):
    by_name: dict[str, list[Member]]
    listed: list[Member]
    is_cut_short: bool = False


def search(root: str, names_in: Callable[[str], Mapping[str, str] | None]) -> Members:
    """Under the names of their folders and files."""
    found: list[Member] = []
    pending: list[tuple[str, int, Kind | None]] = [(root, 0, None)]
    for count, (folder, depth, kind) in enumerate(pending):
        if count > _MOST_FOLDERS:
            return _indexed(found)._replace(is_cut_short=True)
        names = names_in(folder) or {}
        if _ENTRY in names:
            found.append(Member(os.path.basename(folder), "skill", os.path.join(folder, _ENTRY)))
        for name in names.values():
            if "." in name[1:]:
                if kind and name not in ("README.md", _ENTRY):
                    own = name.partition(".")[0].rpartition(":")[2]
                    found.append(Member(own, kind, os.path.join(folder, name)))
            elif depth < _DEEPEST and (name not in _NOT_SEARCHED or folder.endswith("skills")):
                pending.append((os.path.join(folder, name), depth + 1, _HOLDERS.get(name, kind)))
    return _indexed(found)


def declared(members: Iterable[Member], text_of: Callable[[str], str]) -> Members:
    """Under the names and aliases that their frontmatter gives."""
    heads = ((one, text_of(one.path).partition("\n---")[0]) for one in members)
    return _indexed(
        [
            one._replace(name=name)
            for one, head in heads
            for value in _DECLARED_NAMES.findall(head[:_LONGEST_HEAD])
            for name in re.findall(r"\w[\w.-]*", value)
        ]
    )


def _indexed(members: list[Member]) -> Members:
    by_name: dict[str, list[Member]] = {}
    for one in members:
        by_name.setdefault(one.name, []).append(one)
    return Members(by_name, members)
