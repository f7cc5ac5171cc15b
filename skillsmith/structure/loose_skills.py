"""Finds skills that lie straight in a folder of skills."""

import os
import posixpath
from collections.abc import Iterator

from skillsmith.parsing.frontmatter import read_frontmatter
from skillsmith.subjects.file_roles import is_sample, needs_no_mention
from skillsmith.subjects.plugin import plugins_declared_in
from skillsmith.subjects.tree import Tree
from skillsmith.workspace.discovery import ENTRY

_HOST_FOLDERS = (".claude", ".agents", ".codex", ".cursor", ".gemini", ".github")


def loose_skills(tree: Tree) -> Iterator[tuple[str, str]]:
    """Each such file, and the name of the folder that it should have."""
    in_skills = [name for name in tree.files if "skills/" in name or "/" not in name]
    for name in (name for name in in_skills if name.endswith(".md")):
        folder, _, base = name.rpartition("/")
        if (posixpath.basename(folder) if folder else tree.folder_name) != "skills":
            continue
        if tree.files[name].link or not (own := _own_name(tree, name)):
            continue
        if base == ENTRY:
            is_loose = _is_searched(tree, folder) and not _skills_in(tree, folder)
        else:
            is_loose = _is_a_stray_file(tree, folder, base, own)
        if is_loose:
            yield name, own


def _own_name(tree: Tree, name: str) -> str:
    """Empty unless the file has a skill's frontmatter."""
    base, head = posixpath.basename(name), read_frontmatter(tree.text(name) or "")
    if base != ENTRY and (needs_no_mention(base) or is_sample(name) or base[0] == "_"):
        return ""
    # The pages of a website have a description too, and a title.
    if not head.text("description") or (head.get("title") and not head.get("name")):
        return ""
    return head.text("name").strip() if base == ENTRY else base.removesuffix(".md")


def _is_searched(tree: Tree, folder: str) -> bool:
    """Whether a host looks into it for folders of skills, and is not pointed at it as one."""
    path = tree.path(folder)
    around = os.path.dirname(path)
    above = tree.workspace.upwards(around)
    plugins = [
        p for at in above for p in plugins_declared_in(tree.workspace, at) if p.root == around
    ]
    is_a_plugins = bool(plugins) and not any(plugin.lists(path) for plugin in plugins)
    return is_a_plugins or os.path.basename(around) in _HOST_FOLDERS


def _skills_in(tree: Tree, folder: str) -> list[str]:
    start = os.path.join(tree.path(folder), "")
    return [skill.root for skill in tree.skills if skill.root.startswith(start)]


def _is_a_stray_file(tree: Tree, folder: str, base: str, own: str) -> bool:
    path, skills = tree.path(folder), _skills_in(tree, folder)
    is_inside_a_skill = any(f"{path}{os.sep}".startswith(f"{s.root}{os.sep}") for s in tree.skills)
    if is_inside_a_skill or own in map(os.path.basename, skills):
        return False
    if not (skills or _is_searched(tree, folder)):
        return False
    return not any(base in tree.workspace.text(os.path.join(root, ENTRY)) for root in skills)
