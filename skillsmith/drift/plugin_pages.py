"""Checks the names in a plugin's pages that belong to no skill: commands, agents and the README."""

from collections.abc import Iterator

from skillsmith.core.finding import Hit
from skillsmith.subjects.plugin import plugins_declared_in
from skillsmith.subjects.tree import Tree


def stale_references(tree: Tree) -> Iterator[Hit]:
    for name, plugins in _pages(tree).items():
        data = tree.data(name) or b""
        is_named = any(f"{plugin}:".encode() in data for plugin in plugins)
        if is_named and (document := tree.document(name)):
            from skillsmith.drift.name_mentions import name_mentions
            from skillsmith.drift.names import judge_names

            ours = ((document, one) for one in name_mentions(document) if one.plugin in plugins)
            yield from (hit for _, hit in judge_names(tree, ours))


def _pages(tree: Tree) -> dict[str, set[str]]:
    """By page, the names of the plugins that it belongs to."""
    names: dict[str, set[str]] = {}
    for plugin in plugins_declared_in(tree.workspace, tree.root):
        start = "" if plugin.root == tree.root else f"{tree.relative(plugin.root)}/"
        names.setdefault(start, set()).add(plugin.name)
    pages = {f"{start}README.md": plugins for start, plugins in names.items()}
    pages["README.md"] = set().union(*names.values())
    for name in tree.files if names else ():
        for holder in ("commands/", "agents/"):
            start, found, _ = name.partition(holder)
            if found and start in names and name.endswith(".md"):
                pages[name] = names[start]
    return {name: plugins for name, plugins in pages.items() if plugins and name in tree.files}
