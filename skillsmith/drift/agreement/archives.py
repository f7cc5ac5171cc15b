"""Committed archives of a skill that no longer hold what its folder does."""

import posixpath
import re

from skillsmith.core.finding import Hit, Hits
from skillsmith.core.suggest import listed
from skillsmith.parsing.archive import PackedSkill, checksums_of, packed_skills
from skillsmith.parsing.frontmatter import read_frontmatter
from skillsmith.structure.inventory import skill_entries
from skillsmith.subjects.file_roles import needs_no_mention
from skillsmith.subjects.tree import Tree, files_below
from skillsmith.workspace.textfile import Unreadable


def stale_archive(tree: Tree, name: str) -> Hits:
    is_a_past_release = re.search(r"\d\.\d|\d{4}-?\d\d-?\d\d", name)
    if is_a_past_release or not tree.skills:
        return
    data = tree.data(name)
    if data is None:
        message = f"{name} {tree.why_unreadable(name)}, so it was not compared with its skill"
        yield Hit(tree.at(name), message, "info")
        return
    try:
        # Git LFS leaves a short text in the place of a file that was not fetched.
        skills = packed_skills(data) if data.startswith(b"PK") else []
    except Unreadable as error:
        if name.endswith(".skill"):
            yield Hit(tree.at(name), f"{name} {error}; pack it again")
        return
    for packed in skills:
        own = read_frontmatter(packed.text).text("name") or posixpath.basename(packed.folder)
        entries = (entry for entry, skill in skill_entries(tree).items() if skill.name == own)
        folders = (entry[: entry.rfind("/") + 1] for entry in entries)
        # It is current if it matches any copy of the skill.
        found = [(_changes(tree, folder, packed), folder) for folder in folders]
        changes, folder = min(found, key=lambda pair: len(pair[0]), default=([], ""))
        if changes:
            message = f"{posixpath.basename(name)} is behind {folder or './'}: {listed(changes, 3)}"
            yield Hit(tree.at(name), f"{message}; pack it again")


def _changes(tree: Tree, folder: str, packed: PackedSkill) -> list[str]:
    changes = []
    for path, checksum in packed.checksums.items():
        data = tree.data(folder + path) if folder + path in tree.files else None
        if data is not None and checksum not in checksums_of(data):
            changes.append(f"{path} differs")
        elif not needs_no_mention(path) and "__pycache__" not in path:
            changes += [f"{path} was removed"] * (not tree.exists(folder + path))
    # An archive may leave files out on purpose, but not those that its own SKILL.md names.
    present = (path[len(folder) :] for path in files_below(tree, folder))
    absent = (path for path in present if "/" in path and path not in packed.checksums)
    return changes + [f"{path} is missing" for path in absent if path in packed.text]
