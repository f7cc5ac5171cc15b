"""Which folders with a SKILL.md are skills to check, and which are fixtures or plain pages."""

import os
from collections.abc import Collection, Mapping

from skillsmith.parsing.frontmatter import read_frontmatter
from skillsmith.subjects.plugin import plugins_declared_in
from skillsmith.workspace.discovery import ENTRY, SkillFolder, discover
from skillsmith.workspace.files import Workspace

_TEST_FOLDERS = ("test", "tests", "__tests__", "testdata", "fixture", "eval", "evals")


def select_skills(
    workspace: Workspace, found: Mapping[str, SkillFolder], named: Collection[str]
) -> tuple[list[SkillFolder], int]:
    """The skills, and the number of fixtures left out. `named` are the real paths of the run."""
    kept = {root: skill for root, skill in found.items() if not _is_fixture(workspace, root, named)}
    fixtures = len(found) - len(kept)
    pages = {root for root, skill in kept.items() if _is_page(workspace, skill)}
    if owners := {kept[page].top for page in pages} - set(kept):
        skills, more = select_skills(workspace, {**kept, **discover(owners).skills}, named)
        return skills, fixtures + more
    return [
        skill._replace(nested=[n for n in skill.nested if _path(skill.root, n) not in pages])
        for root, skill in sorted(kept.items())
        if root not in pages
    ], fixtures


def _path(root: str, name: str) -> str:
    return os.path.normpath(os.path.join(root, name))


def in_test_folder(workspace: Workspace, path: str, named: Collection[str]) -> bool:
    return bool(_test_folders(workspace, path, named))


def _is_fixture(workspace: Workspace, root: str, named: Collection[str]) -> bool:
    return not all(
        _only_has_that_name(workspace, one, root) for one in _test_folders(workspace, root, named)
    )


def _test_folders(workspace: Workspace, path: str, named: Collection[str]) -> list[str]:
    """Those between a path and what the user named. None, if the user named one of them."""
    found: list[str] = []
    while path not in named:
        if path == (path := os.path.dirname(path)):
            return []
        name = os.path.basename(path).lower()
        if name in _TEST_FOLDERS or name.strip("_").endswith("fixtures"):
            found.append(path)
    is_repository = workspace.exists(os.path.join(path, ".git"))
    return [one for one in found if one != path] if is_repository or path not in found else []


def _only_has_that_name(workspace: Workspace, folder: str, root: str) -> bool:
    """Whether a folder such as `evals` is itself a skill, a plugin or a category of skills."""
    around = os.path.dirname(folder)
    if workspace.exists(os.path.join(folder, ENTRY)) or os.path.basename(around) == "plugins":
        return True
    if any(plugin.root == folder for plugin in plugins_declared_in(workspace, folder)):
        return True
    if os.path.dirname(root) != folder or "fixture" in os.path.basename(folder).lower():
        return False
    if workspace.exists(os.path.join(around, ENTRY)):
        return False
    head = read_frontmatter(workspace.text(os.path.join(root, ENTRY)))
    is_filed_by_name = head.text("name") == os.path.basename(root)
    return os.path.basename(around) == "skills" or (
        is_filed_by_name and not workspace.exists(os.path.join(around, "skills"))
    )


def _is_page(workspace: Workspace, skill: SkillFolder) -> bool:
    """A nested SKILL.md without frontmatter, which the outer skill's router sends the agent to."""
    if skill.top == skill.root:
        return False
    text = workspace.text(os.path.join(skill.root, skill.entry))
    if text.startswith("---\n") or read_frontmatter(text).state != "absent":
        return False
    return f"{os.path.basename(skill.root)}/" in workspace.text(os.path.join(skill.top, ENTRY))
