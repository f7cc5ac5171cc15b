"""How a skill reaches its users, which decides what travels with it and which hosts matter."""

import os
import re
from collections.abc import Callable
from functools import cache, partial
from itertools import pairwise
from typing import Literal, NamedTuple

from skillsmith.subjects.plugin import Plugin, plugins_declared_in
from skillsmith.workspace.discovery import SkillFolder
from skillsmith.workspace.files import Workspace, is_within

_SHARED_FOLDERS = {".agents": ("codex", "gemini", "opencode"), ".github": ("copilot",)}
_HOST_FOLDERS = ("claude", "codex", "copilot", "cursor", "gemini", "opencode")
_PROJECT_HOOK_FILES = ("settings.json", "hooks.json", "../.mcp.json")
_MOST_LEVELS_WITHOUT_GIT = 4


class Shipping(NamedTuple):
    kind: Literal["project", "plugin", "collection"]
    boundary: str
    """The folder whose files are all there wherever the skill is used."""
    roots: tuple[str, ...] = ()
    """The folders above the skill at which a path in its text may start, nearest first."""
    hosts: tuple[str, ...] = ()
    """Empty if any host may load it."""
    namespace: str = ""
    """Hosts put the plugin's name before the skill's."""
    hook_files: tuple[str, ...] = ()
    """Files outside the skill that may run its scripts."""
    left_alone: str = ""
    """Why nobody edits the skill in this repository, if that is so."""

    def reaches(self, host: str) -> bool:
        return not self.hosts or host in self.hosts


def shipping_finder(workspace: Workspace) -> Callable[[SkillFolder], Shipping]:
    """The function reads each folder's manifests once, however many skills lie below it."""
    above = cache(lambda folder: tuple(workspace.upwards(folder)))
    plugins_in = cache(partial(plugins_declared_in, workspace))
    project_of = cache(partial(_project, workspace))
    ships = cache(partial(_is_package_with_skills, workspace))

    def shipping_of(skill: SkillFolder) -> Shipping:
        top = skill.top
        outer = () if workspace.exists(os.path.join(top, ".git")) else above(os.path.dirname(top))
        in_git = outer and workspace.exists(os.path.join(outer[-1], ".git"))
        roots = outer if in_git else outer[:_MOST_LEVELS_WITHOUT_GIT]
        declared = (plugin for folder in (top, *outer) for plugin in plugins_in(folder))
        around = [plugin for plugin in declared if is_within(top, plugin.root)]
        plugin, project = _nearest_plugin(skill, around, roots), project_of(outer)
        # A copy in `codex/skills` is there for that host, whatever plugin lies around it.
        host = os.path.basename(os.path.dirname(os.path.dirname(top)))
        if len(outer) > 2 and os.path.basename(outer[0]) == "skills" and host in _HOST_FOLDERS:
            return (plugin or Shipping("collection", top, roots))._replace(hosts=(host,))
        if plugin and not (project and is_within(project.roots[0], plugin.boundary)):
            return plugin
        if project and plugin and any(one.lists(skill.root) for one in around):
            return project._replace(hosts=tuple(sorted({*project.hosts, *plugin.hosts})))
        return project or Shipping("collection", next(filter(ships, roots[:-1]), top), roots)

    return shipping_of


def _nearest_plugin(
    skill: SkillFolder, plugins: list[Plugin], roots: tuple[str, ...]
) -> Shipping | None:
    if not plugins:
        return None
    root = max((plugin.root for plugin in plugins), key=len)
    same = [plugin for plugin in plugins if plugin.root == root]
    # Entries of one marketplace may share a folder, and divide its skills among themselves.
    named = next((plugin for plugin in same if plugin.lists(skill.root)), same[0])
    return Shipping(
        "plugin",
        root,
        roots if root in (*roots, skill.top) else (*roots, root),
        tuple(sorted({plugin.host for plugin in same})),
        named.name,
        tuple(dict.fromkeys(file for plugin in same for file in plugin.hook_files)),
    )


def _project(workspace: Workspace, above: tuple[str, ...]) -> Shipping | None:
    """For skills below a folder such as `.claude/skills`."""
    for index, (skills, agent) in enumerate(pairwise(above)):
        name = os.path.basename(agent)
        if os.path.basename(skills) not in ("skills", "skill") or not name.startswith("."):
            continue
        project = os.path.dirname(agent)
        in_git = workspace.exists(os.path.join(above[-1], ".git"))
        roots = (above[index + 2 :] if in_git else ()) or (project,)
        # Other agents' folders often link to the same skills.
        agents = [
            other
            for other in workspace.names(project) or ()
            if other == name or (other[0] == "." and _leads_to(workspace, project, other, skills))
        ]
        hosts = {host for other in agents for host in _SHARED_FOLDERS.get(other, (other[1:],))}
        files = (os.path.join(project, one, file) for one in agents for file in _PROJECT_HOOK_FILES)
        hook_files = tuple(dict.fromkeys(map(os.path.normpath, files)))
        return Shipping("project", roots[-1], roots, tuple(sorted(hosts)), "", hook_files)
    return None


def _is_package_with_skills(workspace: Workspace, folder: str) -> bool:
    """One of a repository's npm packages, which lists `skills` among the files that it ships."""
    manifest = workspace.text(os.path.join(folder, "package.json"))
    return re.search(r'"files":\s*\[[^\]]*"(?:\./)?skills\b', manifest) is not None


def _leads_to(workspace: Workspace, project: str, agent: str, skills: str) -> bool:
    return workspace.real_path(os.path.join(project, agent, "skills")) == skills
