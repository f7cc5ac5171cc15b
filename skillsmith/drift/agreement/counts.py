"""Stated numbers of skills, agents, commands, plugins and reference files."""

import posixpath
import re
from collections import Counter
from collections.abc import Iterator
from functools import cache
from typing import NamedTuple

from skillsmith.core.finding import Hit, Hits
from skillsmith.core.location import Location
from skillsmith.core.patterns import pattern
from skillsmith.drift.agreement.overviews import Overview, current_blocks, overviews
from skillsmith.drift.agreement.wording import any_of, words
from skillsmith.structure.inventory import inventory, is_hidden, is_in_a_skill, lies_in
from skillsmith.subjects.manifests import declarations, joined, plugin_files
from skillsmith.subjects.tree import Tree
from skillsmith.subjects.values import FileValue

_KINDS = ("skill", "agent", "command", "plugin", "reference")
NUMBER = r"(?<![\w.,:/#$–-])(?P<number>[1-9]\d{0,3})"
_MARKUP = pattern(r"<!--.*?-->|\[|</?(?:b|strong|em)>|[*_]+(?=\W|$)|(?<!\w)[*_]+")
_NUMBER_BEFORE_WORD = pattern(r"[0-9](?:[\s*_<]|[^\0-\x7f])")
_MOST_OFF = 0.25
_BARELY_OFF = 0.03


class _Claim(NamedTuple):
    place: Location
    kind: str
    number: int
    text: str
    is_total: bool
    """Whether its wording or its place shows that it counts all of them."""


class _Totals(NamedTuple):
    whole: dict[int, str]
    """The sizes of the main folders, each with the folder."""
    parts: set[int]
    """Every other number that an author may have meant."""


@cache
def _count_pattern() -> re.Pattern[str]:
    nouns = "|".join(f"(?P<{kind}>{any_of(kind)})" for kind in _KINDS)
    between = rf"(?: *{any_of('counter-word')} *| +)(?:{any_of('praise')},? +){{0,3}}"
    return re.compile(rf"{NUMBER}{between}(?:{nouns})(?![a-z/-])", re.I | re.A)


def wrong_counts(tree: Tree) -> Hits:
    for overview in overviews(tree):
        yield from _judged(tree, overview.scope, list(_in_document(tree, overview)))
    for one in declarations(tree):
        # An entry that picks its skills from a shared folder counts only those.
        if not (one.file.is_marketplace and len(one.paths("skills")) > 1):
            yield from _judged(tree, one.root, list(_in_value(one.value.get("description"))))
    for file in (file for file in plugin_files(tree) if file.is_marketplace):
        for value in (file.top.get("description"), file.top.get("metadata", "description")):
            yield from _judged(tree, file.root, list(_in_value(value)))


def _may_count(text: str) -> bool:
    """A quick search, which spares most text from a closer look."""
    return "badge/" in text or _NUMBER_BEFORE_WORD.search(text) is not None


def _stated(text: str) -> Iterator[tuple[re.Match[str], str]]:
    """Each count that is neither rough nor narrowed, with its kind. Offsets hold in `text`."""
    plain = _MARKUP.sub(lambda found: " " * len(found[0]), re.sub("[\n\u00a0]", " ", text))
    for found in _count_pattern().finditer(plain):
        before = plain[max(found.start() - 60, 0) : found.start()]
        if words("not-a-total", r"(?<![a-z]){}\s*$").search(before) and not _says_all(found):
            continue
        if not words("narrowed", r"\s*{}(?![a-z])").match(plain, found.end()):
            yield found, found.lastgroup or ""


def _says_all(found: re.Match[str]) -> bool:
    before = found.string[max(found.start() - 60, 0) : found.start()]
    return words("total", r"(?<![a-z]){}[\s:：]*$").search(before) is not None


def _in_value(value: FileValue) -> Iterator[_Claim]:
    for found, kind in _stated(value.text) if _may_count(value.text) else ():
        yield _Claim(value.place(), kind, int(found["number"]), " ".join(found[0].split()), True)


def _in_document(tree: Tree, overview: Overview) -> Iterator[_Claim]:
    document = tree.document(overview.name)
    if document is None or not any(map(_may_count, document.lines)):
        return
    is_opening = True
    for block in current_blocks(document):
        is_opening &= block.kind != "heading" or block.level == 1
        for found, kind in _stated(block.text) if _may_count(block.text) else ():
            is_total = block.kind != "row" and (is_opening or _says_all(found))
            place = document.locate(block, found.start(), len(found["number"]))
            yield _Claim(place, kind, int(found["number"]), " ".join(found[0].split()), is_total)
        for kind in _KINDS if "badge/" in block.text else ():
            for found in words(kind, r"badge/{}-(\d+)-").finditer(block.text):
                place = document.locate(block, found.start(1), len(found[1]))
                yield _Claim(place, kind, int(found[1]), f"{found[1]} {kind}s", True)


def _judged(tree: Tree, scope: str, claims: list[_Claim]) -> Hits:
    repeats = Counter((claim.kind, claim.number) for claim in claims)
    as_totals = {(claim.kind, claim.number) for claim in claims if claim.is_total}
    for claim in claims:
        key = (_Totals, scope, claim.kind)
        totals = tree.remember(key, lambda: _totals(tree, scope, claim.kind))  # noqa: B023
        own = int("sub" in claim.text.lower() and claim.kind == "skill")
        if not totals.whole or {claim.number, claim.number + own} & {*totals.whole, *totals.parts}:
            continue
        actual = min(totals.whole, key=lambda size: abs(size - claim.number))
        is_total = claim[1:3] in as_totals or (repeats[claim[1:3]] > 1 and claim.number >= 10)
        # A large number that is off by a few can hardly count anything else.
        is_total |= abs(actual - claim.number) <= _BARELY_OFF * actual
        if _is_near(claim.number, actual) and (is_total or claim.number >= 10):
            message = f"this says {claim.text}, but {totals.whole[actual]} holds {actual}"
            is_sure = is_total and actual > 3
            cause = f"{scope} {claim.kind} {claim.number}"
            yield Hit(
                claim.place, f"{message}; correct it", None if is_sure else "info", None, cause
            )


def _is_near(number: int, actual: int) -> bool:
    return abs(actual - number) <= max(1, _MOST_OFF * actual)


def _paths(tree: Tree, kind: str) -> list[str]:
    if kind == "reference":
        names = (name for name in tree.own if "/references/" in name and name.endswith(".md"))
        return [name for name in names if is_in_a_skill(tree, name)]
    return [item.path for group in inventory(tree) if group.kind == kind for item in group.items]


def _totals(tree: Tree, scope: str, kind: str) -> _Totals:
    paths = [path for path in _paths(tree, kind) if lies_in(path, scope) and path != scope]
    below: dict[str, list[str]] = {}
    for path in paths:
        folder = path
        while folder != scope:
            below.setdefault(folder := posixpath.dirname(folder), []).append(path)
    parts = {len(found) for found in below.values()}
    parts |= {len(set(map(posixpath.basename, found))) for found in below.values()}
    parts |= set(Counter(map(posixpath.dirname, paths)).values())
    shown = [path for path in paths if not is_hidden(path.removeprefix(scope))]
    parts |= {sum("/_" not in f"/{path}" for path in one) for one in (shown, *below.values())}
    parts |= set(Counter(path.count("/") for path in shown).values())
    parts.add(len([path for path in shown if not words("set-aside").search(path)]))
    if kind == "skill":
        # A skill that is named for its plugin leads to the others, and may not be counted.
        ends = tuple(f"-{one.name}" for one in declarations(tree) if one.root == scope)
        parts.add(sum(not f"-{posixpath.basename(path)}".endswith(ends) for path in shown))
        # A skill that holds others may count as a skill or as a category.
        parts.update(range(len(set(shown) - set(map(posixpath.dirname, shown))), len(shown)))
    if kind == "plugin":
        parts |= {len(list(file.top.get("plugins").items())) for file in plugin_files(tree)}
    if kind == "command":
        # Skills are started as commands too.
        skills = _totals(tree, scope, "skill").whole
        parts |= {size + more for size in skills for more in (0, len(shown))}
    name = "skills" if kind == "reference" else f"{kind}s"
    usual = (joined(scope, outer, name) for outer in ("", ".claude", "src"))
    whole = {len(below[folder]): f"{folder}/" for folder in usual if folder in below}
    if shown and not whole:
        whole = {len(shown): f"{scope}/" if scope else "the repository"}
    # A manifest that lists nearly all has probably fallen behind together with the count.
    listed = {len(one.paths(f"{kind}s")) for one in declarations(tree) if one.root == scope}
    parts |= {
        size for size in listed if not any(_is_near(size, one) and size < one for one in whole)
    }
    return _Totals(whole, parts | {len(shown)})
