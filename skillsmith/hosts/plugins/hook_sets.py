"""Finds the hooks of plugins, projects, skills and agents, and the hosts that read each set."""

import os
import posixpath
from collections.abc import Iterator
from typing import Literal, NamedTuple

from skillsmith.core.patterns import pattern
from skillsmith.hosts.plugins.formats import format_names, load_format
from skillsmith.subjects.folder import once_per_folder
from skillsmith.subjects.manifests import declarations, is_to_be_copied, joined
from skillsmith.subjects.plugin import plugins_declared_in
from skillsmith.subjects.tree import Tree
from skillsmith.subjects.values import FileValue, frontmatter_value, json_value

# A first sieve, which spares most runs from loading the formats.
_IN_A_PROJECT = pattern(r"(?:^|/)\.\w+/(?:settings|hooks|hooks/[^/]+)\.json$")


class HookSet(NamedTuple):
    holder: FileValue
    """The file, manifest or frontmatter whose `hooks` key holds the events."""
    hosts: tuple[str, ...]
    kind: Literal["plugin", "project", "skill"]
    root: str
    """The plugin's or the project's; for a skill outside a plugin, its own folder."""
    is_whole_file: bool = False
    """Whether hooks are all that the file is for."""


@once_per_folder
def hook_sets(tree: Tree) -> list[HookSet]:
    merged: dict[tuple[str, tuple[str | int, ...]], HookSet] = {}
    for one in (*_of_plugins(tree), *_of_projects(tree), *_of_frontmatter(tree)):
        first = merged.setdefault(key := (one.holder.file, one.holder.keys), one)
        merged[key] = first._replace(hosts=tuple(sorted({*first.hosts, *one.hosts})))
    return list(merged.values())


def _of_plugins(tree: Tree) -> Iterator[HookSet]:
    plugins = [one for one in declarations(tree) if one.file.host in format_names()]
    overridden = {(one.root, one.file.host) for one in plugins if one.value.has("hooks")}
    for one in plugins:
        host = one.file.host
        if one.value.get("hooks").is_object:
            yield HookSet(one.value, (host,), "plugin", one.root)
        names = [path for path, _ in one.paths("hooks")]
        if host == "claude" or (one.root, host) not in overridden:
            names += [joined(one.root, name) for name in load_format(host).hooks.plugin_files]
        for name in names:
            if name in tree.files and not tree.files[name].is_folder:
                yield HookSet(json_value(tree, name), (host,), "plugin", one.root, True)


def _of_projects(tree: Tree) -> Iterator[HookSet]:
    names = (name for name in tree.own if name.endswith(".json") and _IN_A_PROJECT.search(name))
    for name in (name for name in names if not is_to_be_copied(name)):
        steps = name.split("/")
        for host in format_names():
            for place in load_format(host).hooks.project_files:
                depth = place.count("/") + 1
                tail = "/".join(steps[-depth:])
                if place in (tail, f"{posixpath.dirname(tail)}/*.json"):
                    root, is_whole = "/".join(steps[:-depth]), "hooks" in place
                    yield HookSet(json_value(tree, name), (host,), "project", root, is_whole)


def _of_frontmatter(tree: Tree) -> Iterator[HookSet]:
    skills = (tree.relative(skill.name_at.path) for skill in tree.skills if skill.may_have_hooks)
    agents = (name for name in tree.own if ".claude/agents/" in name and name.endswith(".md"))
    for name in (*skills, *agents):
        if b"\nhooks:" not in (tree.data(name) or b"") or is_to_be_copied(name):
            continue
        holder = frontmatter_value(tree, name)
        if holder.get("hooks").data is None or _is_for_another_host(name):
            continue
        if name.lower().endswith("skill.md"):
            yield HookSet(holder, ("claude",), "skill", _plugin_root(tree, name))
        else:
            root = name.partition(".claude/agents/")[0].rstrip("/")
            yield HookSet(holder, ("claude",), "project", root)


def _is_for_another_host(name: str) -> bool:
    """A copy in a folder such as `.gemini/skills` follows that host's rules."""
    return any(step[0] == "." and step not in (".claude", ".agents") for step in name.split("/"))


def _plugin_root(tree: Tree, entry: str) -> str:
    """What CLAUDE_PLUGIN_ROOT stands for in a skill's hooks. The plugin may lie above the tree."""
    own = os.path.dirname(tree.path(entry))
    if "/.claude/skills/" not in own.replace(os.sep, "/"):
        above = list(tree.workspace.upwards(own))
        plugins = [one for folder in above for one in plugins_declared_in(tree.workspace, folder)]
        roots = {one.root for one in plugins if one.host == "claude"}
        own = next((folder for folder in above if folder in roots), own)
    return joined(tree.relative(own))
