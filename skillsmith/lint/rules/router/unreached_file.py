"""Nothing leads to a file, so no agent will open it.

A mention, a link, an import, a glob and a mention of the file's folder all count, in the README
too. So does a hook, an agent or a command of the plugin. Legal notices, maintainers' notes, host
metadata, tests and package files need none. Documents, scripts and templates give a warning. Other
files, which a tool or a test may read, are info, except under `--standard`. So are examples, dated
notes, translations, and files that the skills beside it have too.

Failing:
    --- SKILL.md
    Say hello.
    --- references/legacy.md
    Bow deeply.

Repaired:
    --- SKILL.md
    Say hello. Read `references/legacy.md` when the guest is royalty.
"""

import os
import posixpath
import re

from skillsmith.core.finding import Hit, Hits, Level
from skillsmith.core.suggest import listed
from skillsmith.parsing.frontmatter import read_frontmatter
from skillsmith.structure.reach import reach, reached_from_outside
from skillsmith.subjects.file_roles import (
    is_for_people,
    is_record,
    is_written_elsewhere,
    needs_no_mention,
)
from skillsmith.subjects.folder import MARKDOWN
from skillsmith.subjects.skill import Skill

SEVERITY = "warning"

_MOST_NAMED = 3
_FEW = 10
_FOR_THE_AGENT = "references reference scripts templates assets prompts workflows".split()


def check(skill: Skill) -> Hits:
    candidates = [name for name in skill.own if name != skill.entry and not needs_no_mention(name)]
    if not candidates or skill.router is None:
        return
    # At a repository's root, the skill shares its folder with the rest of the project.
    if skill.is_repository_root:
        candidates = [name for name in candidates if name.startswith("references/")]
    groups: dict[tuple[str, Level], list[str]] = {}
    for name in candidates:
        if name not in reach(skill):
            groups.setdefault((posixpath.dirname(name), _level(skill, name)), []).append(name)
    advice = f"say in {skill.entry} when to use it, or delete it"
    for (folder, level), names in groups.items():
        if len(names) <= _MOST_NAMED:
            for name in names:
                yield Hit(skill.at(name), f"nothing in the skill leads to {name}; {advice}", level)
        else:
            files = listed(map(posixpath.basename, names))
            found = f"nothing in the skill leads to {len(names)} files in {folder or '.'}/"
            message = f"{found}; say when to use each, or delete it: {files}"
            yield Hit(skill.at(names[0]), message, level)


def _level(skill: Skill, name: str) -> Level:
    is_script = name in skill.scripts
    checks_the_skill = is_script and skill.entry in (skill.text(name) or "")[:500]
    if is_for_people(name) or checks_the_skill or name in reached_from_outside(skill):
        return "silent"
    if name.endswith(MARKDOWN) and _is_listed_by_its_own_name(skill, name):
        return "info"
    folder, base = posixpath.split(name)
    stem = posixpath.splitext(name)[0]
    original = re.sub(r"[._-](?:[a-z]{2}(?:[-_][A-Z][A-Za-z]+)?|help)$", "", stem)
    is_companion = original != stem and any(
        one.startswith((f"{original}.", f"{original}_")) for one in reach(skill)
    )
    # Beside SKILL.md, an installer or a build script is for whoever has the README open.
    is_helper = is_script and (
        folder == "scripts" or (not folder and not skill.exists("README.md"))
    )
    is_instruction = is_helper or name.lower().endswith(MARKDOWN) or "template" in base.lower()
    is_in_use = (
        not folder
        or folder.partition("/")[0] in _FOR_THE_AGENT
        or any(posixpath.dirname(other) == folder for other in reach(skill))
    )
    is_aside = base.startswith("_") or ".example." in base or base.lower() == "index.md"
    is_aside = is_aside or is_record(name) or name.startswith(("examples/", "samples/"))
    is_aside = is_aside or (is_instruction and is_written_elsewhere(skill.text(name) or ""))
    is_for_the_agent = is_instruction and is_in_use and not (is_aside or is_companion)
    if skill.standard or (is_for_the_agent and not _is_shared(skill, name)):
        return "warning"
    return "info"


def _is_listed_by_its_own_name(skill: Skill, name: str) -> bool:
    """A loader may find a page by the name in its frontmatter."""
    own = read_frontmatter(skill.text(name) or "").text("name").strip()
    is_listed = own not in ("", skill.name) and own in (skill.text(skill.entry) or "")
    return is_listed and not skill.standard


def _is_shared(skill: Skill, name: str) -> bool:
    """Whether a build copies it into each skill, or each has one by custom and few name it."""
    around, workspace = os.path.dirname(skill.root), skill.workspace
    others = (one for one in workspace.names(around) or () if one != skill.folder_name)
    alike = [one for one in others if workspace.exists(os.path.join(around, one, name))][:_FEW]
    if any(workspace.text(os.path.join(around, one, name)) == skill.text(name) for one in alike):
        return True
    routers = [workspace.text(os.path.join(around, one, skill.entry)) for one in alike]
    silent = sum(posixpath.basename(name) not in text for text in routers)
    return silent > max(1, len(alike) / 2)
