"""Install commands that name a plugin, a marketplace or a skill which this repository lacks."""

import re
from collections.abc import Collection

from skillsmith.core.finding import Hit, Hits
from skillsmith.core.patterns import pattern
from skillsmith.core.suggest import hint
from skillsmith.drift.agreement.overviews import current_blocks
from skillsmith.drift.agreement.wording import words
from skillsmith.parsing.markdown.document import Document
from skillsmith.structure.inventory import inventory
from skillsmith.subjects.folder import once_per_folder
from skillsmith.subjects.manifests import is_to_be_copied, plugin_files
from skillsmith.subjects.tree import Tree

_PLUGIN = pattern(
    r"(?:/|claude |codex |copilot )plugin (?:install|add|i) +([\w.-]*\w)@([\w.-]*\w)(?![\w/-])"
)
_MARKETPLACE = pattern(r"marketplace add +\S*?([\w.-]+)/([\w.-]+?)(?:\.git)?(?![\w./-])")
_SKILLS = pattern(r"skills(?:@\w+)? add +(?:https://github.com/)?([\w.-]+/[\w.-]*\w)([^\n`|&#]*)")
_CHOSEN = pattern(r"(?:^@|(?:--skill[ =]|-s ) *)((?:[a-z0-9][\w-]*(?:[ ,]+|$))+)")
_COPY = pattern(r"\b(?:cp -[rRa]\w*|ln -s\w*) +(?:\./)?([\w./-]+)/([\w-]+)/? ")
_GUIDE = pattern(r"(?:^|/)(?:README|INSTALL|QUICK_?START|getting-started)[\w.-]*\.md$", re.I)


def unknown_installs(tree: Tree) -> Hits:
    if not tree.is_repository_root:
        return
    for name in tree.own:
        if name.endswith(".md") and _GUIDE.search(name) and not is_to_be_copied(name):
            document = None if tree.files[name].link else tree.document(name)
            if document:
                yield from _plugins(tree, document) if "plugin " in document.text else ()
                yield from _skills(tree, document) if " add " in document.text else ()
                yield from _copies(tree, document) if "/" not in name else ()


def _unknown(document: Document, at: int, name: str, lack: str, known: Collection[str]) -> Hits:
    if name not in known and not (name.isupper() or words("placeholder").fullmatch(name)):
        line = document.lines[(place := document.at(at, len(name))).line - 1]
        is_current = document.block_at(place.line) in [None, *current_blocks(document)]
        if is_current and not words("set-aside").search(line.replace(name, "")):
            yield Hit(place, f"this installs {name}, but {lack}{hint(name, known)}")


@once_per_folder
def _offered(tree: Tree) -> dict[str, set[str]]:
    """By marketplace, the names of its plugins."""
    offered: dict[str, set[str]] = {}
    for file in (file for file in plugin_files(tree) if file.is_marketplace and file.top.data):
        names = (entry.get("name").text for entry in file.top.get("plugins").items())
        offered.setdefault(file.top.get("name").text, set()).update(names)
    return offered


def _plugins(tree: Tree, document: Document) -> Hits:
    offered = _offered(tree)
    for found in _PLUGIN.finditer(document.text) if offered else ():
        plugin, marketplace = found.groups()
        if marketplace in offered:
            lack = f"the marketplace {marketplace} has no such plugin"
            yield from _unknown(document, found.start(1), plugin, lack, offered[marketplace])
            continue
        # The marketplace is often called after its repository or its owner by mistake.
        added = list(_MARKETPLACE.finditer(document.text, 0, found.start()))[-1:]
        ours = [name for name in offered if plugin in offered[name]]
        source = added[0].groups() if added else ()
        if ours and marketplace in (*source, "-".join(source)) and _is_ours(tree, "/".join(source)):
            message = f"the marketplace is named {ours[0]}, not {marketplace}"
            place = document.at(found.start(2), len(marketplace))
            yield Hit(place, f"{message}; write {plugin}@{ours[0]}")


def _is_ours(tree: Tree, repository: str) -> bool:
    """Whether `owner/name` is this repository, by its manifests or its folder."""
    texts = [tree.text(file.name) or "" for file in plugin_files(tree) if not file.root]
    link = re.compile(rf'"repository": *"[^"]*/{re.escape(repository)}(?:\.git)?"', re.I)
    name = repository.rpartition("/")[2]
    return any(map(link.search, texts)) or (name == tree.folder_name and name != "skills")


def _skills(tree: Tree, document: Document) -> Hits:
    chosen: dict[str, list[tuple[int, str]]] = {}
    for found in _SKILLS.finditer(document.text):
        for option in _CHOSEN.finditer(found[2]):
            start = found.start(2) + option.start(1)
            names = re.finditer(r"[\w-]+", option[1])
            chosen.setdefault(found[1], []).extend((start + one.start(), one[0]) for one in names)
    items = (item for group in inventory(tree) if group.kind == "skill" for item in group.items)
    known = {name for item in items for name in item.names} if chosen else set()
    known |= {skill.name for skill in tree.skills}
    for source, places in chosen.items():
        distinct = {name for _, name in places}
        if _is_ours(tree, source) or len(distinct & known) >= max(2, len(distinct) * 2 / 3):
            for at, name in places:
                yield from _unknown(document, at, name, "the repository has no such skill", known)


def _copies(tree: Tree, document: Document) -> Hits:
    for found in _COPY.finditer(document.text):
        folder = found[1].removeprefix(f"{tree.folder_name}/")
        is_of_skills = any(group[:2] == ("skill", folder) for group in inventory(tree))
        if is_of_skills and not folder.startswith("."):
            names = tree.workspace.names(tree.path(folder)) or {}
            yield from _unknown(document, found.start(2), found[2], f"{folder}/ lacks it", names)
