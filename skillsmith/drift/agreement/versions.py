"""One plugin's version in its manifests, package file, README, changelog and skills."""

import re
from collections import Counter
from collections.abc import Callable, Iterator
from typing import NamedTuple

from skillsmith.core.finding import Hit, Hits, Level
from skillsmith.core.location import Location
from skillsmith.core.patterns import pattern
from skillsmith.parsing.yaml.nodes import Scalar, find
from skillsmith.structure.copies import copy_groups
from skillsmith.structure.inventory import skill_entries
from skillsmith.subjects.manifests import Declaration, declarations, joined
from skillsmith.subjects.tree import Tree, files_below
from skillsmith.subjects.values import FileValue, frontmatter_of, json_value
from skillsmith.workspace.discovery import ENTRY

_NUMBER = r"v?(\d+(?:\.\d+)+(?:[-+][\w.+-]*\w)?)"
_IN_TEXT = (
    pattern(rf"\A\s*{_NUMBER}\s*\Z"),
    pattern(rf"""^[ \t]*(?:\w+ )*_*version_*["']?(?:: \w+)? *[=:] *["']?{_NUMBER}""", re.M | re.I),
    pattern(r"badge/version-v?(\d+(?:\.\d+)+)-(?!-)", re.I),
)
# A heading such as `## [1.2.0] - 2026-01-31`. One that says more may be about a coming release.
_RELEASE = pattern(rf"^#{{1,3}} \[?{_NUMBER}\]?(?:\(http\S*)?[^A-Za-z\n]*$", re.M)
_PACKAGE_FILES = ("package.json", "pyproject.toml", "Cargo.toml", "VERSION", "version.txt")
_NEVER_RAISED = ("0.0.0", "0.0.1", "0.1.0", "1.0.0")
_IN_STEP = 0.8
_LEAST_IN_STEP = 4


class StatedVersion(NamedTuple):
    text: str
    file: str
    place: Callable[[], Location]
    """Finding a place in JSON is slow, and few are needed."""

    @property
    def order(self) -> tuple[tuple[int, ...], bool, str]:
        """Equal for two spellings of one version, such as v1.2 and 1.2.0."""
        plain = self.text.strip().removeprefix("v").partition("+")[0]
        release = re.match(r"\d{1,9}(?:\.\d{1,9})*", plain)
        numbers = [int(part) for part in release[0].split(".")] if release else []
        suffix = re.sub(r"\W", "", plain[release.end() if release else 0 :])
        return (*numbers, *[0] * (4 - len(numbers))), not suffix, suffix


def version_at(value: FileValue) -> list[StatedVersion]:
    return [StatedVersion(value.text, value.file, value.place)] if value.text else []


def versions_in(tree: Tree, name: str) -> list[StatedVersion]:
    """The version that a file gives for itself, if it gives one."""
    text = tree.text(name) or ""
    if name.endswith(".json"):
        top = json_value(tree, name)
        return version_at(top.get("version")) or version_at(top.get("metadata", "version"))
    if name.endswith(".md") and text.startswith("---"):
        if "version:" not in text:
            return []

        root = frontmatter_of(tree, name).root
        node = find(root, "metadata", "version") or find(root, "version")
        if isinstance(node, Scalar) and node.text:
            return [StatedVersion(node.text, name, lambda: tree.at(name, node.start))]
        return []
    forms = _IN_TEXT[2:] if name.endswith(".md") else _IN_TEXT
    found = next(filter(None, (form.search(text) for form in forms)), None)
    return [StatedVersion(found[1], name, lambda: tree.at(name, found.start(1)))] if found else []


def mismatches(tree: Tree) -> Hits:
    reported: set[Location] = set()
    for hit in (*_among_copies(tree), *_in_plugins(tree), *_behind_own_changelog(tree)):
        if hit.location not in reported:
            reported.add(hit.location)
            yield hit


def _behind(versions: list[StatedVersion], what: str, level: Level = "warning") -> Hits:
    versions = [one for one in versions if any(one.order[0]) or one.text[0] == "0"]
    newest = max(versions, key=lambda one: one.order, default=None)
    for one in versions:
        if newest and one.order != newest.order and not _is_patched(one, newest):
            yield _hit(one, newest, what, level)


def _is_patched(release: StatedVersion, local: StatedVersion) -> bool:
    """A fourth number counts local changes to another project's release."""
    return release.text.count(".") == 2 and bool(
        re.fullmatch(rf"{re.escape(release.text)}\.\d+", local.text)
    )


def _hit(one: StatedVersion, other: StatedVersion, what: str, level: Level = "warning") -> Hit:
    where = f"line {other.place().line}" if other.file == one.file else other.file
    message = f"{what} has version {one.text} here and {other.text} in {where}; make them agree"
    return Hit(one.place(), message, level, cause=f"{other.file} {other.text}")


def _among_copies(tree: Tree) -> Hits:
    for group in copy_groups(tree):
        if len(set(map(tree.data, group))) > 1:
            versions = [one for entry in group for one in versions_in(tree, entry)]
            if not _follow_their_plugins(tree, versions):
                yield from _behind(versions, group[0].split("/")[-2:][0])


def _follow_their_plugins(tree: Tree, versions: list[StatedVersion]) -> bool:
    """Skills of one name in several plugins may each carry their own plugin's version."""
    stated = {(one.root, one.value.get("version").text) for one in declarations(tree) if one.root}
    return all(
        any(version.file.startswith(f"{root}/") and version.text == text for root, text in stated)
        for version in versions
    )


def _behind_own_changelog(tree: Tree) -> Hits:
    for log in tree.named("CHANGELOG.md"):
        entry = log.removesuffix("CHANGELOG.md") + ENTRY
        for version in versions_in(tree, entry) if entry in skill_entries(tree) else ():
            yield from _behind_changelog(tree, log, version, skill_entries(tree)[entry].name)


def _behind_changelog(tree: Tree, log: str, version: StatedVersion, name: str) -> Hits:
    """A changelog that has this version, and a later release above it."""
    headings = list(_RELEASE.finditer(tree.text(log) or "")) if log in tree.files else []
    if headings and version.text in (found[1] for found in headings[1:]):
        newest = StatedVersion(headings[0][1], log, lambda: tree.at(log, headings[0].start(1)))
        if newest.order > version.order:
            yield _hit(version, newest, name)


def _in_plugins(tree: Tree) -> Hits:
    by_root: dict[str, list[Declaration]] = {}
    for one in declarations(tree):
        by_root.setdefault(one.root, []).append(one)
    for root, declared in by_root.items():
        plugin = _one_plugin(declared)
        stated = [version for one in plugin for version in version_at(one.value.get("version"))]
        if not stated:
            continue
        name = plugin[0].name or "the plugin"
        current = max(stated, key=lambda one: one.order)
        yield from _behind([*stated, *_package_versions(tree, plugin, current)], name)
        for other in (
            *_marketplace_versions(plugin),
            *versions_in(tree, joined(root, "README.md")),
        ):
            if other.order < current.order and _is_related(other, current):
                yield _hit(other, current, name)
        yield from _behind_changelog(tree, joined(root, "CHANGELOG.md"), current, name)
        if len(by_root) == 1 or root:
            yield from _skills_out_of_step(tree, root, name, current)


def _one_plugin(declared: list[Declaration]) -> list[Declaration]:
    """Entries that share a folder under several names are different plugins."""
    manifests = [one for one in declared if not one.file.is_marketplace]
    names = {one.name for one in manifests} or {declared[0].name}
    sharing = Counter(one.file.name for one in declared)
    entries = (one for one in declared if one.file.is_marketplace)
    return manifests + [one for one in entries if one.name in names or sharing[one.file.name] == 1]


def _is_related(one: StatedVersion, other: StatedVersion) -> bool:
    """Whether two numbers look like steps of one series."""
    is_default = one.text in _NEVER_RAISED or other.text in _NEVER_RAISED
    return one.order[0][0] == other.order[0][0] and not is_default


def _package_versions(
    tree: Tree, plugin: list[Declaration], current: StatedVersion
) -> Iterator[StatedVersion]:
    """A package beside a plugin may be another product, so something must tie the two."""
    names = {one.name for one in plugin}
    for file in (joined(plugin[0].root, name) for name in _PACKAGE_FILES):
        for version in versions_in(tree, file) if file in tree.files else ():
            text = tree.text(file) or ""
            named = re.search(r'name"? *[=:] *"(?:@[\w.-]+/)?([^"]*)"', text)
            is_same = named is not None and named[1] in names and version.text not in _NEVER_RAISED
            if is_same or _is_related(version, current):
                yield version


def _marketplace_versions(plugin: list[Declaration]) -> Iterator[StatedVersion]:
    """A marketplace of one plugin is released with it."""
    for top in (one.file.top for one in plugin if one.file.is_marketplace):
        if len(top.get("plugins").data) == 1:
            yield from version_at(top.get("version")) + version_at(top.get("metadata", "version"))


def _skills_out_of_step(tree: Tree, root: str, name: str, current: StatedVersion) -> Hits:
    """A plugin's only skill, or one of many where nearly all carry the plugin's version."""
    below = files_below(tree, f"{joined(root, 'skills')}/")
    own = [name for name in (joined(root, ENTRY), *below) if name in skill_entries(tree)]
    if len(own) > 1 and sum(current.text in (tree.text(e) or "") for e in own) < _LEAST_IN_STEP:
        return
    versions = [version for entry in own for version in versions_in(tree, entry)]
    in_step = sum(version.order == current.order for version in versions)
    if len(own) == 1 and versions and _is_related(versions[0], current):
        # A skill that is further off has a series of its own.
        is_near = versions[0].order[0][:2] == current.order[0][:2]
        yield from _behind([*versions, current], name, "warning" if is_near else "info")
    elif in_step >= max(_LEAST_IN_STEP, _IN_STEP * len(versions)):
        for version in versions:
            if version.order != current.order and _is_related(version, current):
                yield _hit(version, current, f"{name}, whose other skills carry its version,")
