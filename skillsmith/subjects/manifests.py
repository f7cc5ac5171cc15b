"""The plugin manifests and marketplaces of a tree, and what each says of a plugin."""

import posixpath
from collections.abc import Iterator
from typing import NamedTuple

from skillsmith.core.patterns import pattern
from skillsmith.subjects.folder import once_per_folder
from skillsmith.subjects.plugin import manifest_place
from skillsmith.subjects.tree import Tree
from skillsmith.subjects.values import FileValue, json_value

_NAMES = ("plugin.json", "marketplace.json", "gemini-extension.json")
_TO_BE_COPIED = pattern(
    r"(?:^|/)_?(?:templates?|examples?|samples?|assets|scaffold|starter|vendors)/"
)


class PluginFile(NamedTuple):
    """A plugin's manifest, or a marketplace."""

    name: str
    root: str
    """The folder that it describes, relative to the tree; empty for the tree's own."""
    host: str
    top: FileValue

    @property
    def is_marketplace(self) -> bool:
        return self.name.endswith("marketplace.json")


class Declaration(NamedTuple):
    """A manifest, or a marketplace's entry for a local plugin."""

    root: str
    value: FileValue
    file: PluginFile

    @property
    def name(self) -> str:
        return self.value.get("name").text

    def paths(self, key: str) -> list[tuple[str, FileValue]]:
        """The paths under a key, relative to the tree."""
        values = self.value.get(key).one_or_many()
        return [(joined(self.root, one.text), one) for one in values if one.text]


def joined(*parts: str) -> str:
    """A normal relative path, in which the tree's root is empty."""
    path = posixpath.normpath("/".join(filter(None, parts)))
    return "" if path == "." else path


def is_to_be_copied(name: str) -> bool:
    """Whether a file lies in a folder of templates, samples or vendored files."""
    return _TO_BE_COPIED.search(name) is not None


@once_per_folder
def plugin_files(tree: Tree) -> list[PluginFile]:
    found = []
    for name in sorted(name for name in tree.files if name.endswith(_NAMES)):
        # A run may start at the manifest's own folder.
        outer = "/".join(tree.root.replace("\\", "/").split("/")[-2:])
        place = manifest_place(f"{outer}/{name}")
        is_first_known = name.endswith(".claude-plugin/marketplace.json")
        if place and (is_first_known or not is_to_be_copied(name)):
            root = joined(posixpath.relpath(f"/{place[0]}", f"/{outer}"))
            file = PluginFile(name, root, place[1], json_value(tree, name))
            if name != joined(root, "plugin.json") or _is_for_agents(tree, file):
                found.append(file)
    return found


def _is_for_agents(tree: Tree, file: PluginFile) -> bool:
    """Other products have a plugin.json too."""
    is_declared = "agent-plugins" in file.top.get("$schema").text or file.top.has("skills")
    return is_declared or tree.exists(joined(file.root, "skills"))


@once_per_folder
def declarations(tree: Tree) -> list[Declaration]:
    return [one for file in plugin_files(tree) for one in _declarations(file)]


def manifests_at(tree: Tree, root: str) -> list[Declaration]:
    return _manifests_by_root(tree).get(root, [])


@once_per_folder
def _manifests_by_root(tree: Tree) -> dict[str, list[Declaration]]:
    found: dict[str, list[Declaration]] = {}
    for one in declarations(tree):
        if not one.file.is_marketplace:
            found.setdefault(one.root, []).append(one)
    return found


def _declarations(file: PluginFile) -> Iterator[Declaration]:
    if not file.is_marketplace:
        yield Declaration(file.root, file.top, file)
        return
    for entry in file.top.get("plugins").items():
        if (source := local_source(file, entry)) is not None:
            yield Declaration(joined(file.root, source), entry, file)


def source_path(file: PluginFile, entry: FileValue) -> FileValue:
    """The value that holds an entry's path, if it has one."""
    source = entry.get("source")
    is_nested = file.host != "claude" and source.get("source").text == "local"
    return source.get("path") if is_nested else source


def local_source(file: PluginFile, entry: FileValue) -> str | None:
    """An entry's folder, from the marketplace's root."""
    path = source_path(file, entry).text
    if not path or ":" in path or ".." in path.split("/"):
        return None
    base = file.top.get("metadata", "pluginRoot").text
    return joined("" if path.startswith(".") else base, path)
