"""Lists in manifests and documents that name nearly all items of a folder, or one that is gone."""

import posixpath
import re
from collections import Counter
from collections.abc import Iterator

from skillsmith.core.finding import Hit, Hits
from skillsmith.core.suggest import nearest
from skillsmith.drift.agreement.overviews import ListEntry, Overview, lists_in, overviews
from skillsmith.drift.agreement.wording import words
from skillsmith.structure.inventory import ItemGroup, ShippedItem, inventory, lies_in
from skillsmith.subjects.folder import once_per_folder
from skillsmith.subjects.manifests import PluginFile, declarations, joined, plugin_files
from skillsmith.subjects.tree import Tree
from skillsmith.subjects.values import FileValue, frontmatter_value

_NEARLY_ALL = 0.8
_MOST_OMITTED = 5
_LEAST_LISTED = 4


def _is_nearly_all(listed: int, omitted: int) -> bool:
    share = listed / (listed + omitted)
    is_few = omitted <= max(_MOST_OMITTED, listed // 10)
    return listed >= _LEAST_LISTED and share >= _NEARLY_ALL and is_few


def is_set_aside(tree: Tree, item: ShippedItem) -> bool:
    """Whether an item shows that it is not for users."""
    if item.name[0] in "_." or words("set-aside").search(f"{item.name} {item.description[:24]}"):
        return True
    entry = item.path if item.path.endswith(".md") else joined(item.path, "SKILL.md")
    head = frontmatter_value(tree, entry)
    return head.get("metadata", "internal").data is True


def omitted_from_manifests(tree: Tree) -> Hits:
    for file in plugin_files(tree):
        for group, listed, at in _manifest_lists(tree, file):
            omitted = [one for one in group.items if one.path not in listed]
            count = len(group.items) - len(omitted)
            is_long = _is_nearly_all(count, len(omitted))
            if not is_long and (count <= len(omitted) or len(omitted) > _MOST_OMITTED):
                continue
            for item in omitted:
                is_meant = is_set_aside(tree, item) or not is_long
                found = f"{file.name.rpartition('/')[2]} lists {count} of the {_of(group)}"
                message = f"{found}, but not {posixpath.basename(item.path)}; add it"
                yield at.key_hit(message, "info" if is_meant else None)


def _of(group: ItemGroup) -> str:
    return f"{len(group.items)} {group.kind}s in {group.folder or '.'}/"


def _manifest_lists(
    tree: Tree, file: PluginFile
) -> Iterator[tuple[ItemGroup, set[str], FileValue]]:
    """A marketplace's entries may divide a folder among themselves, so they count as one list."""
    own = [one for one in declarations(tree) if one.file is file]
    listed: dict[tuple[str, str], list[tuple[str, FileValue]]] = {}
    whole = {one.root for one in own} if file.is_marketplace else set()
    for one in own:
        for kind in ("skill", "agent", "command"):
            for path, _ in one.paths(f"{kind}s"):
                path = path.removesuffix("/SKILL.md")
                place = listed.setdefault((kind, posixpath.dirname(path)), [])
                place.append((path, one.value.get(f"{kind}s")))
                whole.add(path)
        for kind in ("skill", "plugin") if file.is_marketplace else ():
            place = listed.setdefault((kind, posixpath.dirname(one.root)), [])
            place.append((one.root, file.top.get("plugins")))
    offered = {entry.get("name").text for entry in file.top.get("plugins").items()}
    for group in inventory(tree) if listed else ():
        if (pairs := listed.get(group[:2])) and (not group.folder or group.folder not in whole):
            paths = {path for path, _ in pairs}
            paths |= {item.path for item in group.items if item.names & offered}
            if group.kind == "plugin":
                group = group._replace(items=_for_host(tree, group, file.host, paths))
            yield group, paths, pairs[-1][1]


def _for_host(tree: Tree, group: ItemGroup, host: str, listed: set[str]) -> list[ShippedItem]:
    roots = {one.root for one in declarations(tree) if one.file.host == host} | listed
    return [item for item in group.items if item.path in roots]


def _named(entry: ListEntry, by_key: dict[str, ShippedItem]) -> ShippedItem | None:
    path = entry.path or ""
    keys = (f"/{path}", f"/{posixpath.dirname(path)}") if path else ()
    return next((by_key[key] for key in (*keys, *entry.names) if key in by_key), None)


def _by_key(groups: list[ItemGroup]) -> dict[str, ShippedItem]:
    items = [item for group in reversed(groups) for item in group.items]
    return {key: item for item in items for key in (*item.names, f"/{item.path}")}


def _groups_named_in(tree: Tree, overview: Overview, least: int) -> list[ItemGroup]:
    """A plain search, which spares most documents from being parsed."""
    text = tree.text(overview.name) or ""
    tokens = tree.remember((_tokens, overview.name), lambda: _tokens(text))
    groups = (group for group in inventory(tree) if lies_in(group.folder, overview.scope))
    return [g for g in groups if sum(not tokens.isdisjoint(i.names) for i in g.items) >= least]


def _tokens(text: str) -> set[str]:
    pairs = re.findall(r"/([\w-]+) ([\w-]+)", text, re.A)
    return {*re.findall(r"[\w-]+", text, re.A), *map("-".join, pairs)}


def entries_with_items(tree: Tree, overview: Overview) -> Iterator[tuple[ListEntry, ShippedItem]]:
    if by_key := _by_key(_groups_named_in(tree, overview, 2)):
        for entry in (entry for entries in lists_in(tree, overview.name) for entry in entries):
            if item := _named(entry, by_key):
                yield entry, item


def omitted_from_documents(tree: Tree) -> Hits:
    for overview in overviews(tree):
        groups = _groups_named_in(tree, overview, 2)
        lists = lists_in(tree, overview.name) if groups else []
        matches = []
        for group in groups:
            by_key = _by_key([group])
            pairs = ((_named(entry, by_key), entry) for entries in lists for entry in entries)
            matches.append((group, {item: entry for item, entry in pairs if item}))
        # A host's copy of a folder, or a command for each skill, is not what the list is of.
        settled: set[str] = set()
        for group, named in sorted(matches, key=lambda match: -len(match[1])):
            names = {item.name for item in named}
            if len(names - settled) > len(names) / 2:
                yield from _omitted(tree, overview, group, named)
            settled |= names


def _omitted(
    tree: Tree, overview: Overview, group: ItemGroup, named: dict[ShippedItem, ListEntry]
) -> Hits:
    document = tree.document(overview.name)
    omitted = [
        one for one in group.items if one not in named and not lies_in(overview.name, one.path)
    ]
    is_long = _is_nearly_all(len(named), len(omitted))
    if document is None or not (is_long or (len(omitted) == 1 and len(named) > 1)):
        return
    # A short list may be a choice of examples, unless it is the README's index of links.
    is_index = len(named) > 2 and all(entry.path for entry in named.values())
    is_sure = (is_long and len(named) > _LEAST_LISTED) or (is_index and "README" in overview.name)
    for item in (item for item in omitted if not _is_mentioned(item, document.text)):
        before = [one for one in named if one.name < item.name] or list(named)[:1]
        place = document.locate(named[max(before)].block, 0)
        message = f"this lists {len(named)} of the {_of(group)}, but not {item.name}; add it"
        yield Hit(place, message, None if is_sure and not is_set_aside(tree, item) else "info")


def _is_mentioned(item: ShippedItem, text: str) -> bool:
    """In any spelling, such as `Bed layout` for bed-layout."""
    spellings = (re.escape(name).replace(r"\-", "[- _]") for name in item.names)
    return (
        re.search(rf"(?<![a-z0-9-])(?:{'|'.join(spellings)})(?![a-z0-9-])", text, re.I) is not None
    )


def gone_from_documents(tree: Tree) -> Hits:
    for overview in overviews(tree):
        groups = _groups_named_in(tree, overview, 1)
        document = tree.document(overview.name)
        if not groups or document is None:
            continue
        by_key = _by_key(groups)
        for entries in lists_in(tree, overview.name):
            items = [_named(entry, by_key) for entry in entries]
            forms = Counter(entry.form for entry, item in zip(entries, items, strict=True) if item)
            alike = Counter(entry.form for entry in entries)
            # A list that names an item twice is about something else, such as its options.
            is_index = forms.total() == len(set(items) - {None})
            for entry, item in zip(entries, items, strict=True):
                least = max(_LEAST_LISTED, _NEARLY_ALL * alike[entry.form])
                is_among = is_index and len(entry.names) == 1 and forms[entry.form] >= least
                if not overview.is_skill and forms and (gone := _dead_link(tree, entry, groups)):
                    yield Hit(document.locate(entry.block, 0), gone)
                elif not item and is_among and _is_nowhere(tree, entry):
                    name = entry.names[-1]
                    close = nearest(name, (key for key in by_key if key[0] != "/"), 0.75)
                    advice = f"did you mean {close}?" if close else "remove it"
                    message = f"this lists {name}, which the repository does not have; {advice}"
                    yield Hit(document.locate(entry.block, 0), message)


def _dead_link(tree: Tree, entry: ListEntry, groups: list[ItemGroup]) -> str | None:
    """A skill's own links are left to broken-link."""
    path = (entry.path or "").removesuffix("/SKILL.md").removesuffix("/README.md")
    folder, name = posixpath.split(path)
    group = next((group for group in groups if group.folder == folder), None)
    is_an_item = group and name.endswith(".md") == (group.kind in ("agent", "command"))
    if not (group and is_an_item and name) or "%" in name or tree.exists(path):
        return None
    if tree.workspace.is_git_ignored(tree.path(path), is_folder=True):
        return None
    close = nearest(name, (posixpath.basename(item.path) for item in group.items), 0.75)
    advice = f"did you mean {close}?" if close else "remove the entry"
    return f"this lists the {group.kind} {name}, but {path} does not exist; {advice}"


def _is_nowhere(tree: Tree, entry: ListEntry) -> bool:
    """Whether no file, folder, skill or marketplace entry has the entry's name."""
    if not entry.names or "://" in entry.block.text or (entry.path and tree.exists(entry.path)):
        return False
    if words("set-aside").search(entry.block.text) or words("other-times").search(entry.block.text):
        return False
    return _known_names(tree).isdisjoint(entry.names)


@once_per_folder
def _known_names(tree: Tree) -> set[str]:
    steps = {step for name in tree.files for step in name.split("/")}
    entries = (entry for file in plugin_files(tree) for entry in file.top.get("plugins").items())
    return {
        *steps,
        *(step.partition(".")[0].rpartition(":")[2] for step in steps),
        *(skill.name for skill in tree.skills),
        *(entry.get("name").text for entry in entries),
    }
