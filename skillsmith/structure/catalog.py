"""The skills, commands and agents that the repository around a folder has, by name."""

import os
import re
from collections.abc import Iterator
from functools import cached_property
from typing import Literal, NamedTuple

from skillsmith.core.patterns import pattern
from skillsmith.subjects.folder import Folder, once_per_folder
from skillsmith.subjects.plugin import plugins_declared_in
from skillsmith.workspace.discovery import ENTRY
from skillsmith.workspace.files import is_within

Kind = Literal["skill", "agent"]
"""A command counts as a skill, since hosts start both in the same way."""

_HOLDERS: dict[str, Kind] = {
    "agents": "agent",
    "subagents": "agent",
    "commands": "skill",
    "command": "skill",
    "prompts": "skill",
    "workflows": "skill",
}
_USUAL_PLACES = {
    "skill": ("skills", "commands", ".claude/skills", ".claude/commands", ".agents/skills"),
    "agent": ("agents", ".claude/agents", ".github/agents"),
}
_MANIFESTS = (
    ".claude-plugin/marketplace.json",
    ".claude-plugin/plugin.json",
    ".agents/plugins/marketplace.json",
    ".codex-plugin/plugin.json",
)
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


class Catalog:
    """Each list is made on first use, the cheapest first. Most names are those of a neighbour."""

    def __init__(self, folder: Folder) -> None:
        self.workspace, self.folder = folder.workspace, folder
        self._is_cut_short = False

    @cached_property
    def above(self) -> list[str]:
        """The folder and those around it, up to the repository's root."""
        folder = self.folder
        above = list(self.workspace.upwards(folder.root))
        if self.workspace.exists(os.path.join(above[-1], ".git")):
            return above
        top = folder.shipping.boundary
        top = os.path.dirname(top) if folder.entry and top == folder.top else top
        return [one for one in above if is_within(one, top)]

    def beside(self, name: str) -> str | None:
        """The SKILL.md of that name in the same folder of skills."""
        path = os.path.join(os.path.dirname(self.folder.root), name, ENTRY)
        return path if self.workspace.exists(path) else None

    def nearby(self, kind: Kind) -> set[str]:
        """The names in the usual places, which takes no search."""
        return self.folder.remember(("nearby", kind), lambda: set(self._nearby(kind)))

    def _nearby(self, kind: Kind) -> Iterator[str]:
        places = [os.path.dirname(self.folder.root)] * (kind == "skill" and bool(self.folder.entry))
        for holder in _USUAL_PLACES[kind]:
            places += (os.path.normpath(os.path.join(at, holder)) for at in self.above)
        for place in dict.fromkeys(places):
            yield from (name.partition(".")[0] for name in self.workspace.names(place) or ())

    @cached_property
    def members(self) -> list[Member]:
        """Under the names of their folders and files."""
        return list(self._walk())

    @cached_property
    def _declared(self) -> list[Member]:
        """Under the names and aliases that their frontmatter gives."""
        heads = ((one, self.workspace.text(one.path).partition("\n---")[0]) for one in self.members)
        return [
            one._replace(name=name)
            for one, head in heads
            for value in _DECLARED_NAMES.findall(head[:_LONGEST_HEAD])
            for name in re.findall(r"\w[\w.-]*", value)
        ]

    def find(self, name: str, root: str | None = None) -> Member | None:
        def among(members: list[Member]) -> Member | None:
            named = (one for one in members if one.name in (name, name.replace("-", "_")))
            return next((one for one in named if not root or is_within(one.path, root)), None)

        if (path := self.beside(name)) and (not root or is_within(path, root)):
            return Member(name, "skill", path)
        return among(self.members) or among(self._declared)

    def lacks(self, name: str, roots: list[str] | None = None) -> bool:
        """False too where the repository was too large to search."""
        found = any(self.find(name, root) for root in roots or [self.above[-1]])
        return not found and not self._is_cut_short

    def names(self, kind: Kind, roots: list[str] | None = None) -> set[str]:
        members = (one for one in self.members if one.kind == kind)
        return {
            one.name for one in members if not roots or any(is_within(one.path, r) for r in roots)
        }

    def plugin_roots(self, name: str) -> list[str]:
        """The folders of the repository's plugin of that name, of which it may keep copies."""
        shipping = self.folder.shipping
        if name == shipping.namespace:
            return [shipping.boundary]
        if f'"{name}"' not in self._marketplaces:
            return []
        return [root for plugin, root in self._plugins if plugin == name]

    @cached_property
    def _marketplaces(self) -> str:
        """The text of the manifests around the folder, for a plain search."""
        paths = (os.path.join(at, *name.split("/")) for at in self.above for name in _MANIFESTS)
        return "".join(map(self.workspace.text, filter(self.workspace.exists, paths)))

    @cached_property
    def _plugins(self) -> list[tuple[str, str]]:
        declared = (one for at in self.above for one in plugins_declared_in(self.workspace, at))
        return list(dict.fromkeys((plugin.name, plugin.root) for plugin in declared))

    def _walk(self) -> Iterator[Member]:
        pending: list[tuple[str, int, Kind | None]] = [(self.above[-1], 0, None)]
        for count, (folder, depth, kind) in enumerate(pending):
            if count > _MOST_FOLDERS:
                self._is_cut_short = True
                return
            names = self.workspace.names(folder) or {}
            if ENTRY in names:
                yield Member(os.path.basename(folder), "skill", os.path.join(folder, ENTRY))
            for name in names.values():
                path = os.path.join(folder, name)
                if "." in name[1:]:
                    if kind and name.lower() != "readme.md" and name != ENTRY:
                        yield Member(name.partition(".")[0], kind, path)
                elif depth < _DEEPEST and (name not in _NOT_SEARCHED or folder.endswith("skills")):
                    pending.append((path, depth + 1, _HOLDERS.get(name, kind)))


@once_per_folder
def catalog(folder: Folder) -> Catalog:
    return Catalog(folder)
