"""The skills, commands and agents that the repository around a folder has, by name."""

import os
from functools import cached_property, lru_cache

from skillsmith.subjects.folder import Folder, once_per_folder
from skillsmith.subjects.plugin import plugins_declared_in
from skillsmith.workspace.discovery import ENTRY
from skillsmith.workspace.files import is_within
from skillsmith.workspace.members import Kind, Member, Members

_USUAL_PLACES = {
    "skill": ("skills", "commands", ".claude/skills", ".claude/commands", ".agents/skills"),
    "agent": ("agents", ".claude/agents", ".github/agents"),
}
_MARKETPLACES = (".claude-plugin/marketplace.json", ".agents/plugins/marketplace.json")
_MANIFESTS = (*_MARKETPLACES, ".claude-plugin/plugin.json", ".codex-plugin/plugin.json")


class Catalog:
    """Each list is made on first use, the cheapest first. Most names are those of a neighbour."""

    def __init__(self, folder: Folder) -> None:
        self.workspace, self.folder = folder.workspace, folder

    @cached_property
    def above(self) -> list[str]:
        """The folder and those around it, up to the repository's root."""
        folder = self.folder
        above = list(self.workspace.upwards(folder.root))
        if self.workspace.exists(os.path.join(above[-1], ".git")):
            return above
        top = folder.shipping.boundary
        top = os.path.dirname(top) if folder.entry and top == folder.top else top
        # A download has no .git, so other signs must show how far the repository reaches.
        for root in folder.shipping.roots:
            signs = (os.path.join(root, name) for name in (*_MARKETPLACES, ".github", "AGENTS.md"))
            if os.path.basename(root) == "skills" or any(map(self.workspace.exists, signs)):
                top = min(top, root, key=len)
        return [one for one in above if is_within(one, top)]

    def beside(self, name: str) -> str | None:
        """The SKILL.md of that name in the same folder of skills."""
        path = os.path.join(os.path.dirname(self.folder.root), name, ENTRY)
        return path if self.workspace.exists(path) else None

    def nearby(self, kind: Kind) -> frozenset[str]:
        """The names in the usual places, which takes no search."""
        return self.folder.remember(("nearby", kind), lambda: self._nearby(kind))

    def _nearby(self, kind: Kind) -> frozenset[str]:
        places = [os.path.dirname(self.folder.root)] * (kind == "skill" and bool(self.folder.entry))
        for holder in _USUAL_PLACES[kind]:
            places += (os.path.normpath(os.path.join(at, holder)) for at in self.above)
        listings = (self.workspace.names(place) or () for place in dict.fromkeys(places))
        return _stems(tuple(map(tuple, listings)))

    @property
    def members(self) -> list[Member]:
        """Under the names of their folders and files."""
        return self.workspace.members(self.above[-1]).listed

    def find(self, name: str, root: str | None = None) -> Member | None:
        def among(members: Members) -> Member | None:
            spellings = dict.fromkeys((name, name.replace("-", "_")))
            named = (one for spelling in spellings for one in members.by_name.get(spelling, ()))
            return next((one for one in named if not root or is_within(one.path, root)), None)

        if (path := self.beside(name)) and (not root or is_within(path, root)):
            return Member(name, "skill", path)
        top = self.above[-1]
        return among(self.workspace.members(top)) or among(self.workspace.declared_members(top))

    def lacks(self, name: str, roots: list[str] | None = None) -> bool:
        """False too where the repository was too large to search."""
        found = any(self.find(name, root) for root in roots or [self.above[-1]])
        return not found and not self.workspace.members(self.above[-1]).is_cut_short

    def names(self, kind: Kind, roots: list[str] | None = None) -> frozenset[str]:
        starts = tuple(os.path.join(root, "") for root in roots or ()) or ""
        members = (one for one in self.members if one.kind == kind)
        return frozenset(one.name for one in members if one.path.startswith(starts))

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


@lru_cache(maxsize=16)
def _stems(listings: tuple[tuple[str, ...], ...]) -> frozenset[str]:
    """Sibling skills have the same folders around them."""
    return frozenset(name.partition(".")[0] for names in listings for name in names)


@once_per_folder
def catalog(folder: Folder) -> Catalog:
    return Catalog(folder)
