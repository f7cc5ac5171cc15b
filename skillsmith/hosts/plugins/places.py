"""Plugin files that lie where no host looks for them."""

import posixpath
import re

from skillsmith.core.finding import Hit, Hits
from skillsmith.core.patterns import pattern
from skillsmith.subjects.manifests import (
    declarations,
    is_to_be_copied,
    joined,
    manifests_at,
    plugin_files,
)
from skillsmith.subjects.tree import Tree, files_below
from skillsmith.subjects.values import json_value

MANIFEST_FOLDERS = (".claude-plugin", ".codex-plugin", ".cursor-plugin")
_PARTS = ("skills", "agents", "commands", "hooks")
_NEAR_MISS = pattern(r"\.?(claude|codex|cursor)[-_.]?(?:plugins?)?", re.I)


def misplaced_files(tree: Tree) -> Hits:
    for name in tree.named(*MANIFEST_FOLDERS):
        top = json_value(tree, name)
        if top.is_object:
            file = "marketplace.json" if top.has("plugins") else "plugin.json"
            yield Hit(tree.at(name), f"{name} is a file; save it as {name}/{file}")
    yield from _stray_manifests(tree)
    yield from _stray_parts(tree)


def _stray_manifests(tree: Tree) -> Hits:
    known = {(file.root, file.is_marketplace, file.host) for file in plugin_files(tree)}
    for name in tree.named("plugin.json", "marketplace.json"):
        folder, file = posixpath.split(name)
        root, inner = posixpath.split(folder)
        is_marketplace = file == "marketplace.json"
        near = _NEAR_MISS.fullmatch(inner)
        if near and inner.lower() != near[1].lower() and inner not in MANIFEST_FOLDERS:
            host = near[1].lower()
            # `claude-plugin/` may also be the folder of a plugin, or one that a release renames.
            is_stray = inner.startswith(".") or not any(map(tree.exists, _parts_of(folder)))
        elif is_marketplace and not folder:
            host, is_stray = "claude", not any(one[:2] == ("", True) for one in known)
        else:
            continue
        top = json_value(tree, name)
        is_manifest = top.has("name") and top.has("plugins") == is_marketplace
        is_the_only = (root, is_marketplace, host) not in known
        if is_stray and is_manifest and is_the_only and not is_to_be_copied(name):
            wanted = joined(root, f".{host}-plugin", file)
            yield Hit(tree.at(name), f"the host does not look for {name}; move it to {wanted}")


def _parts_of(root: str) -> list[str]:
    return [joined(root, part) for part in _PARTS]


def _stray_parts(tree: Tree) -> Hits:
    by_root: dict[str, list[str]] = {}
    for one in declarations(tree):
        if one.file.host == "claude":
            paths = (path for key in _PARTS for path, _ in one.paths(key))
            by_root.setdefault(one.root, []).extend((one.root, *paths))
    for root, named in by_root.items():
        hosts = {manifest.file.host for manifest in manifests_at(tree, root)}
        for part in _PARTS:
            inner = joined(root, ".claude-plugin", part)
            if not tree.exists(inner) or tree.exists(joined(root, part)):
                continue
            if any(f"{path}/".startswith(f"{inner}/") for path in (*named, *by_root)):
                continue
            for first in files_below(tree, f"{inner}/")[:1]:
                found = f"Claude Code does not look for {part} in .claude-plugin"
                yield Hit(tree.at(first), f"{found}; move {inner} to {joined(root, part)}")
        usual = joined(root, "hooks/hooks.json")
        for name in (joined(root, "hooks.json"), joined(root, ".claude-plugin/hooks.json")):
            is_unread = name in tree.files and name not in named and hosts <= {"claude"}
            if is_unread and not tree.exists(usual) and not _has_hooks(tree, root):
                yield Hit(tree.at(name), f"Claude Code does not read {name}; move it to {usual}")


def _has_hooks(tree: Tree, root: str) -> bool:
    return any(manifest.value.has("hooks") for manifest in manifests_at(tree, root))
