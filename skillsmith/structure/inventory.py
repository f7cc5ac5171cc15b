"""The skills, agents, commands and plugins of a tree, by the folder that holds them."""

import posixpath
from collections.abc import Iterator
from typing import Literal, NamedTuple

from skillsmith.core.patterns import pattern
from skillsmith.subjects.folder import once_per_folder
from skillsmith.subjects.manifests import declarations, is_to_be_copied, joined
from skillsmith.subjects.repository import Listing
from skillsmith.subjects.tree import Tree
from skillsmith.workspace.discovery import ENTRY

ItemKind = Literal["skill", "agent", "command", "plugin"]
_PROMPT_FILE = pattern(r"(?:^|/)(agent|command)s/(?:[\w-]+/)?([a-z0-9][\w-]*)(?:\.agent)?\.md$")


class ShippedItem(NamedTuple):
    name: str
    """That of its folder or file."""
    path: str
    """A skill's or a plugin's folder; an agent's or a command's file."""
    declared_name: str = ""
    description: str = ""

    @property
    def names(self) -> set[str]:
        return {self.name, self.declared_name or self.name}


class ItemGroup(NamedTuple):
    """The items of one kind that lie side by side."""

    kind: ItemKind
    folder: str
    items: list[ShippedItem]


@once_per_folder
def inventory(tree: Tree) -> list[ItemGroup]:
    """Those that users are offered come before those in hidden or deep folders."""
    found: dict[tuple[ItemKind, str], dict[str, ShippedItem]] = {}
    for kind, item in (*_skills(tree), *_prompt_files(tree), *_plugins(tree)):
        if item.path and not is_to_be_copied(item.path):
            found.setdefault((kind, posixpath.dirname(item.path)), {}).setdefault(item.name, item)
    for (kind, folder), items in found.items():
        if kind == "skill":
            # Skills that are linked in, or that the settings exclude, are there all the same.
            for name in (tree.workspace.names(tree.path(folder)) or {}).keys() - items.keys():
                path = joined(folder, name)
                if tree.exists(joined(path, ENTRY)) and not _is_alias(tree, path):
                    items[name] = ShippedItem(name, path)
    groups = (ItemGroup(*key, sorted(items.values())) for key, items in found.items())
    return sorted(groups, key=_prominence)


def _prominence(group: ItemGroup) -> tuple[bool, bool, int, str, str]:
    return is_hidden(group.folder), group.kind != "skill", group.folder.count("/"), *group[:2]


def _is_alias(tree: Tree, path: str) -> bool:
    """A symlink that gives a skill beside it a second name."""
    link = tree.files[path].link if path in tree.files else None
    return link is not None and posixpath.dirname(tree.relative(link)) == posixpath.dirname(path)


def is_hidden(path: str) -> bool:
    return "/." in f"/{path}"


def lies_in(path: str, folder: str) -> bool:
    return not folder or f"{path}/".startswith(f"{folder}/")


@once_per_folder
def skill_folders(tree: Tree) -> frozenset[str]:
    """Without the tree's own, and those that are a plugin's root as well."""
    plugins = {one.root for one in declarations(tree) if not one.file.is_marketplace}
    return frozenset(item.path for _, item in _skills(tree)) - plugins - {""}


@once_per_folder
def skill_entries(tree: Tree) -> dict[str, Listing]:
    """By the relative path of its SKILL.md, each skill."""
    return {tree.relative(skill.name_at.path): skill for skill in tree.skills}


def is_in_a_skill(tree: Tree, name: str) -> bool:
    folders = skill_folders(tree)
    while name := name.rpartition("/")[0]:
        if name in folders:
            return True
    return False


def _skills(tree: Tree) -> Iterator[tuple[ItemKind, ShippedItem]]:
    for skill in tree.skills:
        path = tree.relative(skill.root) if skill.root != tree.root else ""
        yield "skill", ShippedItem(posixpath.basename(path), path, skill.name, skill.description)


def _prompt_files(tree: Tree) -> Iterator[tuple[ItemKind, ShippedItem]]:
    for name in tree.own:
        found = ("agents/" in name or "commands/" in name) and _PROMPT_FILE.search(name)
        if found and not is_in_a_skill(tree, name) and not name.startswith("docs/"):
            yield "agent" if found[1] == "agent" else "command", ShippedItem(found[2], name)


def _plugins(tree: Tree) -> Iterator[tuple[ItemKind, ShippedItem]]:
    for one in declarations(tree):
        if not one.file.is_marketplace and not one.root.startswith(".."):
            yield "plugin", ShippedItem(posixpath.basename(one.root), one.root, one.name)
