"""Finds the copies of one skill, such as those that a repository keeps for several hosts."""

import posixpath
from itertools import combinations

from skillsmith.core.patterns import pattern
from skillsmith.subjects.folder import once_per_folder
from skillsmith.subjects.repository import Listing
from skillsmith.subjects.tree import Tree

_RELEASE = pattern(r"v?\d+(?:[-.]\d+)*")
_LEAST_SHARED = 0.5
_MOST_COMPARED = 40
_NOT_THE_ORIGINAL = ("dist", "build", "generated", "assets", "templates", "docs", "examples")


@once_per_folder
def copy_groups(tree: Tree) -> list[list[str]]:
    """Each group's SKILL.md files, relative to the tree, with the likely original first.

    Copies have one folder name, and share their description or most of their lines.
    Translations are not copies.
    """
    by_name: dict[str, list[Listing]] = {}
    for skill in tree.skills:
        by_name.setdefault(posixpath.basename(skill.root.replace("\\", "/")), []).append(skill)
    alike = (skills[:_MOST_COMPARED] for skills in by_name.values() if len(skills) > 1)
    return [group for skills in alike for group in _groups(tree, skills) if len(group) > 1]


def _groups(tree: Tree, skills: list[Listing]) -> list[list[str]]:
    from skillsmith.structure.translation_pairs import without_tags

    by_entry = {tree.relative(skill.name_at.path): skill for skill in skills}
    groups = {entry: [entry] for entry in by_entry}
    for one, other in combinations(by_entry, 2):
        if groups[one] is groups[other]:
            continue
        if by_entry[one].digest != by_entry[other].digest:
            folders = [entry.rsplit("/", 2)[0] for entry in (one, other)]
            is_tagged = any(without_tags(folder) != folder for folder in folders)
            is_described_alike = by_entry[one].description == by_entry[other].description != ""
            if is_tagged or _are_for_other_releases(one, other):
                continue
            if not (is_described_alike or _share_most_lines(tree, one, other)):
                continue
        merged = groups[one] + groups[other]
        groups |= dict.fromkeys(merged, merged)
    distinct = {id(group): group for group in groups.values()}
    return [sorted(group, key=_distance) for group in distinct.values()]


def _distance(entry: str) -> tuple[bool, int, bool, str]:
    """Originals lie near the top, and outside any host's folder."""
    steps = entry.split("/")
    is_derived = any(step[0] == "." or step in _NOT_THE_ORIGINAL for step in steps)
    return is_derived, len(steps), steps[0] != "skills", entry


def lines_of(tree: Tree, name: str) -> frozenset[str]:
    """Without blank lines and indentation."""
    return tree.remember(
        (lines_of, name),
        lambda: frozenset(map(str.strip, (tree.text(name) or "").split("\n"))) - {"", "---"},
    )


def _share_most_lines(tree: Tree, one: str, other: str) -> bool:
    ours, theirs = lines_of(tree, one), lines_of(tree, other)
    return len(ours & theirs) >= _LEAST_SHARED * max(len(ours), len(theirs))


def _are_for_other_releases(one: str, other: str) -> bool:
    """As in 24-2/skills/a and 26-1/skills/a, which describe two releases of a product."""
    ours, theirs = ([*filter(_RELEASE.fullmatch, name.split("/"))] for name in (one, other))
    return bool(ours and theirs) and ours != theirs
