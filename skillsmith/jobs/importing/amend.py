"""Edits a skill.yaml for a new translation, and keeps the author's comments and layout."""

from collections.abc import Mapping
from pathlib import Path

from skillsmith.parsing.yaml import nodes
from skillsmith.parsing.yaml.emit import key, quote
from skillsmith.parsing.yaml.parse import parse
from skillsmith.source.edits import Edit, Saved, column, insert, replace_value


def amended(path: Path, translated: Mapping[str, str], digest: str | None) -> bytes:
    """`translated` gives the stored name of each file that gets `translate: true`."""
    saved = Saved(path)
    saved.end_with_newline()
    root = parse(saved.text).root
    assert isinstance(root, nodes.Mapping)  # the source has been loaded
    files = root.get("files")
    edits = [_translate(saved.text, files, name, stored) for name, stored in translated.items()]
    if digest:
        edits.append(_add_digest(saved.text, root, quote(digest)))
    return saved.edited(edits)


def _translate(text: str, files: nodes.Node | None, name: str, stored: str) -> Edit:
    assert isinstance(files, nodes.Mapping)  # the source ships this file
    entry = files.get(name)
    if entry is None:
        origin = f"from: {quote(stored)}, " if stored != name else ""
        return _prepend(text, files, f"{key(name)}: {{{origin}translate: true}}")
    if isinstance(entry, nodes.Mapping):
        if switch := entry.get("translate"):
            return replace_value(text, switch, "true")
        return _prepend(text, entry, "translate: true")
    about = "" if nodes.is_null(entry) else f"about: {quote(str(nodes.to_data(entry)))}, "
    return replace_value(text, entry, f"{{{about}translate: true}}")


def _add_digest(text: str, root: nodes.Mapping, digest: str) -> Edit:
    imported = root.get("imported")
    if imported is None:
        return _prepend(text, root, f"imported: [{digest}]")
    if isinstance(imported, nodes.Sequence):
        return _prepend(text, imported, digest if imported.flow else f"- {digest}")
    known = [] if nodes.is_null(imported) else [quote(str(nodes.to_data(imported)))]
    return replace_value(text, imported, f"[{', '.join([digest, *known])}]")


def _prepend(text: str, collection: nodes.Mapping | nodes.Sequence, item: str) -> Edit:
    start = collection.start
    if not collection.flow:
        return insert(start, f"{item}\n{' ' * column(text, start)}")
    others = collection.pairs if isinstance(collection, nodes.Mapping) else collection.items
    return insert(start + 1, f"{item}, " if others else item)
