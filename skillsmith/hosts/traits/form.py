"""Traits of the entry file and of its YAML, whatever the keys mean."""

import re
from collections import Counter
from collections.abc import Container, Iterator

from skillsmith.hosts.reading import View
from skillsmith.hosts.strict_yaml import bare_tabs, flow_collections, uneven_mappings
from skillsmith.hosts.traits.model import Seen
from skillsmith.parsing.yaml.nodes import Mapping, Node, Scalar, descend
from skillsmith.workspace.discovery import ENTRY

_MAIN_KEYS = (("name",), ("description",), ("metadata",), ("metadata", "short-description"))
_CUSTOM_TAG = re.compile(r"(?:&\S+\s+)?!(?!!)\S")
_HALF_ESCAPE = re.compile(r"(?<!\\)(?:\\\\)*\\u[dD][89abAB]")
_UNINDENTED = re.compile(r"\n\S")
_OLD_LINE_BREAK = re.compile("[\x85\u2028\u2029]\\S")


def _nodes(view: View) -> list[tuple[tuple[str, ...], Node]]:
    return descend(view.root) if view.root else []


def _at(view: View, offset: int, what: str) -> Seen:
    pairs = reversed(view.root.pairs) if view.root else ()
    key = next((name.text for name, _ in pairs if name.start <= offset), "")
    return Seen(f"{key or 'the frontmatter'} has {what}", key)


def lower_case_file(view: View) -> Iterator[Seen]:
    if view.skill.entry == ENTRY.lower():
        yield Seen(f"the file is named {view.skill.entry}, not {ENTRY}")


def mixed_case_file(view: View) -> Iterator[Seen]:
    if view.skill.entry not in (ENTRY, ENTRY.lower()):
        yield Seen(f"the file is named {view.skill.entry}, not {ENTRY}")


def symlinked_file(view: View) -> Iterator[Seen]:
    if view.skill.files[view.skill.entry].link:
        yield Seen(f"{view.skill.entry} is a symlink")


def dot_folder(view: View) -> Iterator[Seen]:
    if view.skill.folder_name.startswith("."):
        yield Seen("the folder's name starts with a dot")


def synced_folder(view: View) -> Iterator[Seen]:
    if view.skill.folder_name == "synced":
        yield Seen("the host keeps the folder name synced for itself")


def bom(view: View) -> Iterator[Seen]:
    decoded = view.skill.decoded(view.skill.entry)
    if decoded and decoded.bom:
        yield Seen(f"{view.skill.entry} starts with a byte order mark")


def not_utf8(view: View) -> Iterator[Seen]:
    decoded = view.skill.decoded(view.skill.entry)
    try:
        (view.skill.data(view.skill.entry) or b"").decode()
    except UnicodeDecodeError:
        yield Seen(f"{view.skill.entry} is saved in {decoded and decoded.encoding}")


def no_frontmatter(view: View) -> Iterator[Seen]:
    if view.missing:
        yield Seen(view.missing)


def ends_early(view: View) -> Iterator[Seen]:
    meant, end = view.skill.frontmatter, view.start + len(view.yaml)
    if meant and not view.missing and end < meant.end - 1 and "---" not in view.yaml:
        rest = (view.skill.text(view.skill.entry) or "")[end : meant.end]
        if "---" in rest:
            line = view.skill.at(view.skill.entry, end + rest.index("---")).line
            yield Seen(f"the --- on line {line} is taken for the frontmatter's end")


def bad_yaml(view: View) -> Iterator[Seen]:
    if view.error is None:
        return
    faults = view.skill.frontmatter.faults if view.skill.frontmatter else ()
    if early := next(ends_early(view), None):
        yield Seen(f"{early.text}, which leaves broken YAML")
    elif faults and faults[0].cause == "colon":
        yield Seen(f"{faults[0].key} has an unquoted `: `", faults[0].key or "")
    else:
        line = view.skill.at(view.skill.entry, view.start + view.error.offset).line
        yield Seen(f"the frontmatter is not valid YAML (line {line}: {view.error})")


def duplicate_key(view: View, among: Container[tuple[str, ...]] = ()) -> Iterator[Seen]:
    for above, node in _nodes(view):
        counts = Counter(key.text for key, _ in node.pairs) if isinstance(node, Mapping) else {}
        for path in ((*above, key) for key, count in counts.items() if count > 1):
            if not among or path in among:
                yield Seen(f"{'.'.join(path)} is given twice", path[0])


def duplicate_main_key(view: View) -> Iterator[Seen]:
    return duplicate_key(view, _MAIN_KEYS)


def flow_style(view: View) -> Iterator[Seen]:
    for node in flow_collections(view.root) if view.root else ():
        yield _at(view, node.start, "a list or mapping in flow style")


def anchor_or_tag(view: View) -> Iterator[Seen]:
    for offset in view.decorated:
        yield _at(view, offset, "a YAML anchor, alias or tag")


def custom_tag(view: View) -> Iterator[Seen]:
    for offset in view.decorated:
        if _CUSTOM_TAG.match(view.yaml, offset):
            yield _at(view, offset, "a value that starts with !, which YAML reads as a tag")


def bare_tab(view: View) -> Iterator[Seen]:
    for offset in bare_tabs(view.yaml, view.root, 0, len(view.yaml)) if view.root else ():
        yield _at(view, offset, "a tab outside quotes")


def uneven_indent(view: View) -> Iterator[Seen]:
    for node in uneven_mappings(view.yaml, view.root) if view.root else ():
        yield _at(view, node.start, "a mapping that is indented unlike the one before it")


def _in_scalars(view: View, styles: list[str], sign: re.Pattern[str], what: str) -> Iterator[Seen]:
    for _, node in _nodes(view):
        has_style = isinstance(node, Scalar) and node.style in styles
        if has_style and sign.search(view.yaml, node.start, node.end):
            yield _at(view, node.start, what)


def unindented_quote(view: View) -> Iterator[Seen]:
    what = "quoted text that runs on in an unindented line"
    return _in_scalars(view, ["'", '"'], _UNINDENTED, what)


def surrogate_escape(view: View) -> Iterator[Seen]:
    what = "a character written as two \\u escapes, as JSON does"
    return _in_scalars(view, ['"'], _HALF_ESCAPE, what)


def unicode_line_break(view: View) -> Iterator[Seen]:
    return _in_scalars(view, [""], _OLD_LINE_BREAK, "a Unicode line separator outside quotes")
