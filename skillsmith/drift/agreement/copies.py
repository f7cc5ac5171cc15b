"""Copies of a skill of which one has fallen behind."""

import posixpath
from collections import Counter
from collections.abc import Iterator

from skillsmith.core.finding import Hit, Hits, Level
from skillsmith.core.location import Location
from skillsmith.core.suggest import counted
from skillsmith.drift.agreement.wording import words
from skillsmith.structure.copies import copy_groups, lines_of
from skillsmith.structure.inventory import skill_entries
from skillsmith.subjects.tree import Tree, files_below

_MIRRORED = 0.8
_LEAST_IDENTICAL = 3


def stale_copies(tree: Tree) -> Hits:
    pairs = [(group[0], copy) for group in copy_groups(tree) for copy in group[1:]]
    compared = Counter(map(_folders, pairs))
    identical = Counter(_folders(pair) for pair in pairs if _are_same(tree, *pair))
    for group in copy_groups(tree):
        original = group[0]
        faithful = sum(_are_same(tree, original, copy) for copy in group)
        for copy in group[1:]:
            folders = _folders((original, copy))
            is_mirror = identical[folders] >= max(_LEAST_IDENTICAL, _MIRRORED * compared[folders])
            is_odd = faithful >= max(_LEAST_IDENTICAL, _MIRRORED * len(group))
            level: Level = "warning" if is_mirror or is_odd else "info"
            if _are_same(tree, original, copy):
                for pair in _bundled_pairs(tree, original, copy):
                    yield from _difference(tree, *pair, level)
            else:
                found = list(_old_description(tree, group, copy))
                yield from found or _difference(tree, original, copy, level)


def _folders(pair: tuple[str, str]) -> tuple[str, ...]:
    return tuple(posixpath.dirname(posixpath.dirname(entry)) for entry in pair)


def _are_same(tree: Tree, one: str, other: str) -> bool:
    return tree.data(one) == tree.data(other) or lines_of(tree, one) == lines_of(tree, other)


def _bundled_pairs(tree: Tree, original: str, copy: str) -> Iterator[tuple[str, str]]:
    """Files of one size are taken to be the same, so that large mirrors need not be read."""
    ours, theirs = (entry[: entry.rfind("/") + 1] for entry in (copy, original))
    for name in files_below(tree, ours):
        other = theirs + name[len(ours) :]
        is_nested = ours.startswith(theirs) and other.startswith(ours)
        if (
            other in tree.files
            and tree.files[other].size != tree.files[name].size
            and not is_nested
        ):
            yield other, name


def _difference(tree: Tree, original: str, copy: str, level: Level) -> Hits:
    ours, theirs = lines_of(tree, copy), lines_of(tree, original)
    changed = ours ^ theirs
    places = {f"{name.rsplit('/', 2)[0]}/" for name in (original, copy)}
    if not changed or all(line.startswith("version:") for line in changed):
        return
    if any(words("host").search(line) or any(p in line for p in places) for line in changed):
        return
    if theirs < ours:
        original, copy, ours, theirs = copy, original, theirs, ours
    lacks, adds = len(theirs - ours), len(ours - theirs)
    how = f"differs in {counted(max(lacks, adds), 'line')} from" if adds else ""
    how = how or f"lacks {counted(lacks, 'line')} of"
    yield Hit(
        first_difference(tree, copy, original), f"this copy {how} {original}; sync them", level
    )


def first_difference(tree: Tree, name: str, other: str) -> Location:
    shared = posixpath.commonprefix([tree.text(name) or "", tree.text(other) or ""])
    return tree.at(name, min(shared.rfind("\n") + 1, len((tree.text(name) or "").rstrip("\n"))))


def _old_description(tree: Tree, group: list[str], copy: str) -> Hits:
    """Hosts need other keys and paths, but seldom another description than most copies have."""
    skills = [skill_entries(tree)[entry] for entry in group]
    own, wanted = skill_entries(tree)[copy], skills[0].description.split()
    agreeing = sum(skill.description.split() == wanted for skill in skills)
    changed = " ".join(set(own.description.split()) ^ set(wanted))
    is_outvoted = agreeing >= max(_LEAST_IDENTICAL, len(group) / 2)
    if changed and is_outvoted and not words("host").search(changed):
        found = f"this copy has another description than {group[0]} and {agreeing - 1} more"
        yield Hit(own.description_at, f"{found}; sync them", "warning", cause=group[0])
