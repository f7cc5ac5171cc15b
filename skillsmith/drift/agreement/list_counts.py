"""Numbers in a list of items: in the heading above it, and in an entry about one skill."""

import re
from bisect import bisect_left

from skillsmith.core.finding import Hit, Hits
from skillsmith.core.patterns import pattern
from skillsmith.core.suggest import counted
from skillsmith.drift.agreement.counts import NUMBER
from skillsmith.drift.agreement.lists import entries_with_items
from skillsmith.drift.agreement.overviews import ListEntry, lists_in, overviews
from skillsmith.drift.agreement.wording import any_of, words
from skillsmith.parsing.markdown.document import Document
from skillsmith.structure.inventory import ShippedItem
from skillsmith.subjects.tree import Tree, files_below

_COUNT = pattern(NUMBER + r" (?P<noun>[a-z]{3,}s)\b")
_REFERENCES = r"(?<![\w~])(\d+) {}"
_LEAST_ENTRIES = 3
_MOST_OFF = 2


def wrong_list_counts(tree: Tree) -> Hits:
    for overview in overviews(tree):
        pairs = list(entries_with_items(tree, overview))
        if pairs and (document := tree.document(overview.name)):
            entries = [entry for one in lists_in(tree, overview.name) for entry in one]
            yield from _in_headings(document, entries, {entry for entry, _ in pairs})
            for entry, item in pairs:
                yield from _against_description(document, entry, item)
                yield from _against_references(tree, document, entry, item)


def _in_headings(document: Document, entries: list[ListEntry], named: set[ListEntry]) -> Hits:
    """`## Testing (5)` over one list, all of whose entries name items."""
    nouns = "|".join(map(any_of, ("skill", "agent", "command", "plugin")))
    in_brackets = re.compile(rf"[(（](\d+)(?: ?{any_of('counter-word')})? ?(?:{nouns})?[)）]", re.I)
    headings = [block for block in document.blocks if block.kind == "heading"]
    lines = [entry.block.line for entry in entries]
    for index, heading in enumerate(headings):
        if found := in_brackets.search(heading.text):
            later = (one.line for one in headings[index + 1 :] if one.level <= heading.level)
            end = next(later, len(document.lines) + 1)
            below = entries[bisect_left(lines, heading.line) : bisect_left(lines, end)]
            is_clear = len(below) >= _LEAST_ENTRIES and named.issuperset(below)
            if is_clear and 0 < abs(len(below) - int(found[1])) <= _MOST_OFF:
                place = document.locate(heading, found.start(1), len(found[1]))
                message = f"this says {found[1]}, but the list below it has {len(below)} entries"
                yield Hit(place, f"{message}; make them agree")


def _against_description(document: Document, entry: ListEntry, item: ShippedItem) -> Hits:
    theirs = list(_COUNT.finditer(item.description))
    ours = list(_COUNT.finditer(entry.block.text)) if theirs else []
    for found in ours:
        same = {other[0] for other in theirs if other["noun"] == found["noun"]}
        if len(same) == 1 and same.isdisjoint(one[0] for one in ours):
            place = document.locate(entry.block, found.start(), len(found["number"]))
            message = f"this says {found[0]}, but the description of {item.name} says {min(same)}"
            yield Hit(place, f"{message}; make them agree")


def _against_references(
    tree: Tree, document: Document, entry: ListEntry, item: ShippedItem
) -> Hits:
    found = words("reference", _REFERENCES).search(entry.block.text)
    files = files_below(tree, f"{item.path}/references/") if found else []
    pages = sum(name.endswith(".md") for name in files)
    if found and files and int(found[1]) not in (len(files), pages):
        place = document.locate(entry.block, found.start(), len(found[1]))
        message = (
            f"this says {found[0]}, but {item.path}/references/ holds {counted(len(files), 'file')}"
        )
        yield Hit(place, f"{message}; correct it")
