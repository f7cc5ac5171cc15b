"""Edits a skill.yaml for a new translation, and keeps the author's comments and layout."""

from collections.abc import Mapping
from pathlib import Path

from skillsmith.build.render import line_ending
from skillsmith.source.reader import Reader
from skillsmith.yamldoc import nodes
from skillsmith.yamldoc.emit import key, quote
from skillsmith.yamldoc.parse import parse


def amended(path: Path, translated: Mapping[str, str], digest: str) -> str:
    """`translated` gives the stored name of each file that gets `translate: true`."""
    text = Reader(path, []).text
    for name, stored in translated.items():
        text = _with_translate(text, name, stored)
    return _with_digest(text, digest).replace("\n", line_ending(path.read_bytes().decode()))


def _top(text: str, name: str) -> nodes.Node | None:
    root = parse(text).root
    return root.get(name) if isinstance(root, nodes.Mapping) else None


def _replaced(text: str, node: nodes.Node, value: str) -> str:
    is_bare = node.start == node.end
    # Blocks reach to the start of the next line.
    end = len(text[: node.end].rstrip()) if not is_bare else node.end
    return text[: node.start] + " " * is_bare + value + text[end:]


def _prepended(text: str, mapping: nodes.Mapping, pair: str) -> str:
    if not mapping.pairs:
        return _replaced(text, mapping, f"{{{pair}}}")
    start = mapping.pairs[0][0].start
    indent = " " * (start - text.rfind("\n", 0, start) - 1)
    return text[:start] + pair + (", " if mapping.flow else f"\n{indent}") + text[start:]


def _with_translate(text: str, name: str, stored: str) -> str:
    files = _top(text, "files")
    assert isinstance(files, nodes.Mapping)  # the source ships this file
    entry = files.get(name)
    if entry is None:
        origin = f"from: {quote(stored)}, " if stored != name else ""
        return _prepended(text, files, f"{key(name)}: {{{origin}translate: true}}")
    if isinstance(entry, nodes.Mapping):
        switch = entry.get("translate")
        return (
            _replaced(text, switch, "true")
            if switch
            else _prepended(text, entry, "translate: true")
        )
    about = "" if nodes.is_null(entry) else f"about: {quote(str(nodes.to_data(entry)))}, "
    return _replaced(text, entry, f"{{{about}translate: true}}")


def _with_digest(text: str, digest: str) -> str:
    imported = _top(text, "imported")
    if imported is None:
        return f"{text.rstrip(' ')}\nimported:\n  - {quote(digest)}\n"
    if isinstance(imported, nodes.Sequence) and not imported.flow:
        indent = " " * (imported.start - text.rfind("\n", 0, imported.start) - 1)
        return f"{text[: imported.start]}- {quote(digest)}\n{indent}{text[imported.start :]}"
    items = imported.items if isinstance(imported, nodes.Sequence) else (imported,)
    known = [i.text for i in items if isinstance(i, nodes.Scalar) and not nodes.is_null(i)]
    return _replaced(text, imported, f"[{', '.join(map(quote, [*known, digest]))}]")
