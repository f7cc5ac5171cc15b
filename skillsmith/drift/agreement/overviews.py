"""The documents that give an overview of a repository, and the entries of their lists."""

import posixpath
import re
from collections import Counter
from collections.abc import Iterator
from typing import NamedTuple

from skillsmith.core.patterns import pattern
from skillsmith.parsing.markdown.document import Document
from skillsmith.parsing.markdown.model import Block
from skillsmith.structure.inventory import inventory, is_in_a_skill, lies_in
from skillsmith.subjects.folder import once_per_folder
from skillsmith.subjects.manifests import declarations, is_to_be_copied, joined
from skillsmith.subjects.tree import Tree

_FRONT_PAGE = pattern(r"README[\w.-]*\.md|(?:AGENTS|CLAUDE|GEMINI)\.md")
_INDEX = pattern(
    r"(?:(?:all|available)[-_])?(?:skills?|agents|plugins|commands|catalog(?:ue)?)"
    r"(?:[-_](?:index|catalog|list|guide|reference))?\.md",
    re.I,
)
_LEAD = pattern(
    r"[^\w\[`/$@]*(?P<link>\[)?[*_]*(?P<code>`)?[*_]*[/$@]?(?:[\w-]+:)?"
    r"(?P<name>[a-z0-9][\w.-]*)(?: (?P<second>[a-z][\w-]*))?"
)
_TARGET = pattern(r"\]\(<?([^\s)>#]+)")
_LEAST_UNDER_A_HUB = 3


class Overview(NamedTuple):
    name: str
    scope: str
    """The folder that it describes."""
    is_skill: bool = False


class ListEntry(NamedTuple):
    """A row of a table, or an item of a list."""

    block: Block
    names: tuple[str, ...]
    """What it may name in its first words. `/seo audit` may be seo or seo-audit."""
    path: str | None
    """Where its first link leads, if that is in the tree."""
    form: str
    """Equal for entries that are written alike."""


@once_per_folder
def overviews(tree: Tree) -> list[Overview]:
    """READMEs and indexes above some items, and the skills that lead to a family of others."""
    found = []
    for name in tree.own:
        folder, _, file = name.rpartition("/")
        if not name.endswith(".md") or file == "SKILL.md":
            continue
        if _FRONT_PAGE.fullmatch(file) or _INDEX.fullmatch(file):
            scope = folder.removesuffix("docs").rstrip("/") if _is_docs(folder) else folder
            if not is_in_a_skill(tree, name) and not is_to_be_copied(name):
                found.append(Overview(name, scope))
    groups = inventory(tree) if found else []
    found = [one for one in found if any(lies_in(group.folder, one.scope) for group in groups)]
    return [one for one in (*found, *_hubs(tree)) if not tree.files[one.name].link]


def _is_docs(folder: str) -> bool:
    return posixpath.basename(folder) == "docs"


def _hubs(tree: Tree) -> Iterator[Overview]:
    """A skill such as `seo` beside `seo-audit` and `seo-page`, or one at the root."""
    families = Counter(skill.name.partition("-")[0] for skill in tree.skills if "-" in skill.name)
    for skill in tree.skills:
        entry = tree.relative(skill.name_at.path)
        if "/" not in entry and len(tree.skills) > 1:
            yield Overview(entry, "", True)
        elif families[skill.name] >= max(_LEAST_UNDER_A_HUB, len(tree.skills) / 2):
            roots = [one.root for one in declarations(tree) if lies_in(entry, one.root)]
            yield Overview(entry, max(roots, key=len, default=""), True)


def current_blocks(document: Document) -> Iterator[Block]:
    """All but those under a heading about the past or the future."""
    from skillsmith.drift.agreement.wording import words

    skipped_level = 0
    for block in document.blocks:
        if block.kind == "heading" and (not skipped_level or block.level <= skipped_level):
            is_other = block.level > 1 and words("other-times").search(block.text)
            skipped_level = block.level if is_other else 0
        if not skipped_level:
            yield block


def lists_in(tree: Tree, name: str) -> list[list[ListEntry]]:
    """The tables and lists of a document."""
    return tree.remember((ListEntry, name), lambda: _lists(tree, name))


def _lists(tree: Tree, name: str) -> list[list[ListEntry]]:
    document = tree.document(name)
    lists: list[list[ListEntry]] = [[]]
    for block in current_blocks(document) if document else ():
        if block.kind == "row" and block.level:
            cells = block.text.strip().strip("|").split("|")
            first = next((cell for cell in cells if any(map(str.isalpha, cell))), "")
            lists[-1].append(_entry(block, first, posixpath.dirname(name)))
        elif block.kind == "paragraph" and block.depth:
            lists[-1].append(_entry(block, block.text, posixpath.dirname(name)))
        elif lists[-1]:
            lists.append([])
    return [entries for entries in lists if entries]


def _entry(block: Block, text: str, folder: str) -> ListEntry:
    lead, target = _LEAD.match(text), _TARGET.search(block.text)
    path = None
    if target and ":" not in target[1] and (block.kind == "row" or "[" in text[:8]):
        path = joined("" if target[1][0] == "/" else folder, target[1].lstrip("/"))
    if lead is None:
        return ListEntry(block, (), path, "")
    name = lead["name"].removesuffix(".md").removesuffix(".agent").rstrip("._")
    names = (f"{name}-{lead['second']}", name) if lead["second"] else (name,)
    around = text[: lead.start("name")].strip() + "…" + text[lead.end("name") :][:1].strip()
    return ListEntry(block, names, path, f"{block.depth}{around}")
