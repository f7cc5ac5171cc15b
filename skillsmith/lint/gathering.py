"""Finds all that a run will check, with the settings for each, before any rule runs."""

from __future__ import annotations

import os
from dataclasses import replace
from pathlib import Path
from typing import TYPE_CHECKING, NamedTuple

from skillsmith.core.errors import SkillsmithError
from skillsmith.core.location import display_path
from skillsmith.core.suggest import counted, listed
from skillsmith.lint.policy import Coverage, Policies, Policy
from skillsmith.subjects.folder import MARKDOWN, Folder
from skillsmith.subjects.left_alone import why_left_alone
from skillsmith.subjects.plugin import plugin_around
from skillsmith.subjects.project_documents import ProjectDocuments
from skillsmith.subjects.selection import in_test_folder, select_skills
from skillsmith.subjects.shipping import Shipping, shipping_finder
from skillsmith.subjects.skill import Skill
from skillsmith.workspace.discovery import Discovery, SkillFolder, discover, no_skill_found
from skillsmith.workspace.files import Workspace, is_within
from skillsmith.workspace.settings import Settings
from skillsmith.workspace.textfile import read_text

if TYPE_CHECKING:
    from skillsmith.subjects.document_set import DocumentSet


# They are the repository's, even where a SKILL.md at its root makes the whole of it a skill.
_AGENTS_PAGES = ("AGENTS.md", "CLAUDE.md", "GEMINI.md")


class SkillTask(NamedTuple):
    """All that a skill's outcome depends on, apart from the files that the rules read."""

    folder: SkillFolder
    shipping: Shipping
    rules: tuple[str, ...]
    settings: Settings

    def open(self, workspace: Workspace) -> Skill:
        return Skill(self.folder, workspace, self.shipping, self.settings)


class Workload(NamedTuple):
    workspace: Workspace
    found: Discovery
    """Its skills are only those that will be checked."""
    skills: list[SkillTask]
    document_sets: list[tuple[Folder, Policy]]
    manifests: dict[str, str]
    """The files of plugins that were named, each with its plugin's root."""
    fixtures: int
    coverage: Coverage
    home: str
    """The folder that holds all the paths of the run."""


def gather(
    given: list[str],
    policies: Policies,
    against: str | Path | None,
    command: str | None,
    allow_empty: bool,
) -> Workload:
    workspace, real = Workspace(), [os.path.realpath(path) for path in given]
    found = Discovery() if against else discover(given)
    selected, fixtures = select_skills(workspace, found.skills, real)
    work = [(skill, policies.of(skill.root)) for skill in selected]
    work = [(skill, own) for skill, own in work if not own.excludes(skill.root, is_folder=True)]
    home = _common_folder(real)
    met = _policies_met([own for _, own in work], policies, [home, *map(_folder, real)])
    sets: list[tuple[Folder, Policy]] = [*_document_sets(workspace, real, against, command, met)]
    # pre-commit names every changed file, and its hook is only for skills.
    if not (allow_empty or against):
        for_agents = [path for path in real if os.path.basename(path) in _AGENTS_PAGES]
        sets += _project_documents(workspace, [*found.unclaimed, *for_agents], policies)
    manifests = {path: root for path in found.unclaimed if (root := plugin_around(path))}
    loose = (path for path in found.loose if plugin_around(path))
    has_work = work or sets or found.sources or manifests or allow_empty
    if not has_work and all(in_test_folder(workspace, path, real) for path in loose):
        raise _nothing_found(given, found, 0 if selected else fixtures)
    shipping_of = shipping_finder(workspace)
    tasks = []
    for skill, own in work:
        shipping = shipping_of(skill)._replace(left_alone=why_left_alone(workspace, skill, real))
        # A host that the user names matters, whatever the manifests say.
        hosts = shipping.hosts and (*shipping.hosts, *own.settings.hosts)
        tasks.append(SkillTask(skill, shipping._replace(hosts=hosts), own.rules, own.settings))
    checked = replace(found, skills={skill.root: skill for skill, _ in work})
    searched = frozenset(() if against else (*real, *found.sources))
    documents = frozenset(document.path for one, _ in sets for document in one.documents)
    coverage = Coverage(policies, met, searched, frozenset(checked.skills), documents)
    return Workload(workspace, checked, tasks, sets, manifests, fixtures, coverage, home)


def _policies_met(
    of_skills: list[Policy], policies: Policies, folders: list[str]
) -> tuple[Policy, ...]:
    """The main one comes first: that of all the skills if they share one, else the paths'."""
    of_paths = list(map(policies.of, folders))
    is_shared = len(set(of_skills)) == 1 and of_skills[0].settings.path
    return tuple(dict.fromkeys(of_skills + of_paths if is_shared else of_paths + of_skills))


def _document_sets(
    workspace: Workspace,
    paths: list[str],
    against: str | Path | None,
    command: str | None,
    met: tuple[Policy, ...],
) -> list[tuple[DocumentSet, Policy]]:
    if not (against or any(one.settings.docs or one.settings.programs for one in met)):
        return []
    from skillsmith.lint.document_sets import named_set, settings_sets

    if against:
        return [(named_set(workspace, met[0].settings, paths, str(against), command), met[0])]
    return [
        (one, policy) for policy in met for one in settings_sets(workspace, policy.settings, paths)
    ]


def _project_documents(
    workspace: Workspace, files: list[str], policies: Policies
) -> list[tuple[Folder, Policy]]:
    groups: dict[tuple[str, Policy], list[str]] = {}
    for path in (path for path in dict.fromkeys(files) if path.lower().endswith(MARKDOWN)):
        read_text(Path(path))  # names the cause if it cannot be read
        root = _project_root(workspace, os.path.dirname(path))
        groups.setdefault((root, policies.of(os.path.dirname(path))), []).append(path)
    return [
        (ProjectDocuments(workspace, root, paths), own) for (root, own), paths in groups.items()
    ]


def _project_root(workspace: Workspace, folder: str) -> str:
    """Outside a git repository, it is the working directory if that holds the folder."""
    *_, top = workspace.upwards(folder)
    if workspace.exists(os.path.join(top, ".git")):
        return top
    return here if is_within(folder, here := os.path.realpath(os.getcwd())) else folder


def _folder(path: str) -> str:
    return path if os.path.isdir(path) else os.path.dirname(path)


def _common_folder(paths: list[str]) -> str:
    try:
        return _folder(os.path.commonpath(paths))
    except ValueError:  # on different Windows drives
        return _folder(paths[0])


def _nothing_found(given: list[str], found: Discovery, fixtures: int) -> SkillsmithError:
    if fixtures:
        what = f"{counted(fixtures, 'test fixture')}; name a folder of tests to check it"
        return SkillsmithError(f"no skill found in {listed(map(display_path, given))}, only {what}")
    return no_skill_found(given, found)
