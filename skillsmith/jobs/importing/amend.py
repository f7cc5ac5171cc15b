"""Edits a source's YAML files, and keeps the author's comments and layout."""

from collections.abc import Collection, Mapping
from pathlib import Path

from skillsmith.core.errors import Refusal
from skillsmith.parsing.yaml import nodes
from skillsmith.parsing.yaml.emit import key, quote
from skillsmith.parsing.yaml.parse import parse
from skillsmith.source import prose
from skillsmith.source.edits import Edit, Saved, column, end_of, insert, line_start, replace_value


def amended(
    path: Path, translated: Mapping[str, str], digest: str | None, outputs: Mapping[str, str]
) -> bytes:
    """`translated` gives the stored name of each file that gets `translate: true`."""
    saved, root = _opened(path)
    files = root.get("files")
    edits = [_translate(saved.text, files, name, stored) for name, stored in translated.items()]
    if digest:
        edits.append(_add_digest(saved.text, root, quote(digest)))
    if outputs:
        value = "{" + ", ".join(f"{key(tag)}: {quote(to)}" for tag, to in outputs.items()) + "}"
        if (old := root.get("output")) is None:
            edits.append(_prepend(saved.text, root, f"output: {value}"))
        else:
            edits.append(replace_value(saved.text, old, value))
    return saved.edited(edits)


def as_structured(path: Path, sections: str) -> bytes:
    """A verbatim source's skill.yaml, with `sections` in the place of its body."""
    saved, root = _opened(path)
    text, edits = saved.text, []
    for name, value in root.pairs:
        if name.text == "verbatim":
            edits.append(Edit(name.start, name.end, "structured"))
        elif name.text in ("structured", "body"):
            edits.append(_replace_pair(text, root, name, sections * (name.text == "body")))
        elif name.text in ("description", "title", "frontmatter", "files"):
            for keys, node in nodes.descend(value, (name.text,)):
                is_prose = keys[0] != "files" or keys[2:] in ((), ("about",))
                if is_prose and isinstance(node, nodes.Scalar) and "{" in node.text:
                    edits.append(replace_value(text, node, quote(prose.escaped(node.text))))
    return saved.edited(dict.fromkeys(edits))


def without_entries(path: Path, keys: Collection[str]) -> bytes:
    saved, root = _opened(path)
    names = (name for name, _ in root.pairs if name.text in keys)
    return saved.edited(_replace_pair(saved.text, root, name, "") for name in names)


def _opened(path: Path) -> tuple[Saved, nodes.Mapping]:
    saved = Saved(path)
    saved.end_with_newline()
    root = parse(saved.text).root
    return saved, root if isinstance(root, nodes.Mapping) else nodes.Mapping((), 0, 0)


def _replace_pair(text: str, root: nodes.Mapping, name: nodes.Scalar, lines: str) -> Edit:
    """A comment after the value stays, on a line of its own."""
    if root.flow or column(text, name.start):
        raise Refusal(f"write its YAML with the key {name.text} at the start of a line")
    end = max(end_of(text, root.get(name.text) or name), name.end + 1)
    line_end = text.index("\n", end) + 1
    return Edit(line_start(text, name.start), line_end, text[end:line_end].lstrip() + lines)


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
