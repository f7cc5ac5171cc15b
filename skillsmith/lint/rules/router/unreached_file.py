"""Nothing leads to a file, so no agent will open it.

A mention, a link, an import, a glob and a mention of the file's folder all count, in the README
too. Licences, host metadata, tests and package files need none.

Failing:
    --- SKILL.md
    Say hello.
    --- references/legacy.md
    Bow deeply.

Passing:
    --- SKILL.md
    Say hello. Read `references/legacy.md` when the guest is royalty.
    --- references/legacy.md
    Bow deeply.
"""

import posixpath
from collections.abc import Iterator

from skillsmith.core.finding import Hit
from skillsmith.core.suggest import listed
from skillsmith.structure.reach import needs_no_mention, reach
from skillsmith.subjects.folder import Skill
from skillsmith.workspace.settings import Settings

SEVERITY = "warning"

_MOST_NAMED = 3


def check(skill: Skill, settings: Settings) -> Iterator[Hit]:
    candidates = [name for name in skill.own if name != skill.entry and not needs_no_mention(name)]
    if not candidates or skill.router is None:
        return
    # At a repository's root, the skill shares its folder with the rest of the project.
    if skill.is_repository_root:
        candidates = [name for name in candidates if name.startswith("references/")]
    by_folder: dict[str, list[str]] = {}
    for name in candidates:
        if name not in reach(skill):
            by_folder.setdefault(posixpath.dirname(name), []).append(name)
    advice = f"say in {skill.entry} when to use it, or delete it"
    for folder, names in by_folder.items():
        if len(names) <= _MOST_NAMED:
            yield from (
                Hit(skill.at(name), f"nothing in the skill leads to {name}; {advice}")
                for name in names
            )
        else:
            files = listed(map(posixpath.basename, names))
            found = f"nothing in the skill leads to {len(names)} files in {folder or '.'}/"
            yield Hit(skill.at(names[0]), f"{found}; say when to use each, or delete it: {files}")
