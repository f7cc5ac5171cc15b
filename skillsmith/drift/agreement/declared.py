"""The mirrors and version groups that settings declare. Any difference in them is an error."""

import os
import posixpath
import re
from collections.abc import Iterator
from fnmatch import fnmatchcase

from skillsmith.core.finding import Hit, Hits
from skillsmith.drift.agreement.copies import first_difference
from skillsmith.drift.agreement.groups import DeclaredGroup, declared_groups
from skillsmith.drift.agreement.versions import StatedVersion, version_at, versions_in
from skillsmith.subjects.manifests import joined
from skillsmith.subjects.tree import Tree
from skillsmith.subjects.values import json_value
from skillsmith.workspace.editor_files import is_editor_file
from skillsmith.workspace.files import is_within


def _expanded(tree: Tree, group: DeclaredGroup, written: str) -> list[str]:
    """The existing paths that a setting names. `*` stands for any part of one name."""
    found = [posixpath.dirname(group.settings)]
    for step in written.split("/"):
        if "*" in step:
            listings = ((one, tree.workspace.names(tree.path(one)) or ()) for one in found)
            found = [
                joined(one, n) for one, names in listings for n in names if fnmatchcase(n, step)
            ]
        else:
            found = [joined(one, step) for one in found]
    return [path for path in found if tree.workspace.exists(tree.path(path))]


def _mistake(tree: Tree, group: DeclaredGroup, written: str, message: str) -> Hit:
    name = group.settings
    found = re.search(rf"""["'](?:\./)?{re.escape(written)}/?["']""", tree.text(name) or "")
    return Hit(tree.at(name, found.start() if found else 0), message)


def _touches(tree: Tree, paths: list[str]) -> bool:
    """A run over a part of the repository checks the groups that reach into that part."""
    return any(
        is_within(path, tree.root) or is_within(tree.root, path) for path in map(tree.path, paths)
    )


def mirror_faults(tree: Tree) -> Hits:
    for group in (group for group in declared_groups(tree) if group.is_mirror):
        found = {written: _expanded(tree, group, written) for written in group.paths}
        for written in (written for written in group.paths if not found[written]):
            yield _mistake(tree, group, written, f"mirrors names {written}, which does not exist")
        paths = list(dict.fromkeys(path for paths in found.values() for path in paths))
        for mirror in paths[1:] if _touches(tree, paths) else ():
            yield from _differences(tree, paths[0], mirror)


def mirrored_files(tree: Tree) -> set[str]:
    """As absolute paths."""
    groups = (group for group in declared_groups(tree) if group.is_mirror)
    paths = [
        path for group in groups for one in group.paths for path in _expanded(tree, group, one)
    ]
    starts = tuple(os.path.join(tree.path(path), "") for path in paths)
    return {path for path in map(tree.path, tree.own) if os.path.join(path, "").startswith(starts)}


def _files(tree: Tree, path: str, above: tuple[str, ...] = ()) -> Iterator[str]:
    """Relative to `path`, each with a leading slash. For a file it is the empty string."""
    names, real = tree.workspace.names(tree.path(path)), tree.workspace.real_path(tree.path(path))
    if names is None:
        yield ""
    elif real not in above:
        for name in names:
            inner = joined(path, name)
            is_folder = tree.workspace.names(tree.path(inner)) is not None
            if name in (".git", "__pycache__") or is_editor_file(name):
                continue
            if not tree.workspace.is_git_ignored(tree.path(inner), is_folder):
                yield from (f"/{name}{rest}" for rest in _files(tree, inner, (*above, real)))


def _differences(tree: Tree, original: str, mirror: str) -> Hits:
    theirs, ours = set(_files(tree, original)), set(_files(tree, mirror))
    for rest in sorted(theirs | ours):
        source, copy = joined(original, rest[1:]), joined(mirror, rest[1:])
        if rest not in ours:
            yield Hit(tree.at(source), f"the mirror {mirror} lacks {copy}; copy this file there")
        elif rest not in theirs:
            yield Hit(tree.at(copy), f"{mirror} mirrors {original}, which lacks this; sync them")
        elif large := next((one for one in (copy, source) if tree.data(one) is None), None):
            message = f"{large} {tree.why_unreadable(large)}, so it was not compared"
            yield Hit(tree.at(large), message, "warning")
        elif not _are_same(tree, source, copy):
            message = f"this differs from {source}, which it must mirror; sync them"
            yield Hit(first_difference(tree, copy, source), message)


def _are_same(tree: Tree, one: str, other: str) -> bool:
    """Text may differ in its line endings and its byte order mark."""
    if tree.data(one) == tree.data(other):
        return True
    ours, theirs = tree.decoded(one), tree.decoded(other)
    if not (ours and theirs) or ours.encoding or theirs.encoding:
        return False
    return ours.text.rstrip("\n") == theirs.text.rstrip("\n")


def version_groups(tree: Tree) -> Iterator[tuple[list[StatedVersion], list[Hit]]]:
    """Each group's versions, and the mistakes in its paths."""
    for group in (group for group in declared_groups(tree) if not group.is_mirror):
        versions, mistakes = [], []
        for written in group.paths:
            path, _, plugin = written.partition("#")
            names = _expanded(tree, group, path)
            found = [one for name in names for one in _versions(tree, name, plugin)]
            versions += found
            if not found:
                lack = "in which no version was found" if names else "which does not exist"
                mistakes.append(
                    _mistake(tree, group, written, f"version-groups names {written}, {lack}")
                )
        yield versions if _touches(tree, [one.file for one in versions]) else [], mistakes


def _versions(tree: Tree, name: str, plugin: str) -> list[StatedVersion]:
    if tree.workspace.exists(os.path.join(tree.path(name), "SKILL.md")):
        name = joined(name, "SKILL.md")
    if posixpath.basename(name) != "marketplace.json":
        return versions_in(tree, name)
    entries = json_value(tree, name).get("plugins").items()
    chosen = (entry for entry in entries if plugin in ("", entry.get("name").text))
    found = [version for entry in chosen for version in version_at(entry.get("version"))]
    return found if found or plugin else versions_in(tree, name)


def version_faults(tree: Tree) -> Hits:
    for versions, mistakes in version_groups(tree):
        yield from mistakes
        for one in versions[1:]:
            if one.order != (first := versions[0]).order:
                found = f"the version is {one.text} here and {first.text} in {first.file}"
                yield Hit(one.place(), f"{found}, which leads its group; write {first.text}")
