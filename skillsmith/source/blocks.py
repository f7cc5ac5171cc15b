"""Reads a section's blocks, and the keys that say how a hand-written page was spaced."""

from skillsmith.parsing.yaml.nodes import Mapping, Node, Scalar
from skillsmith.source import keys, pieces
from skillsmith.source.model import TextBlock
from skillsmith.source.reader import Reader
from skillsmith.source.units import Units

_MOST_BLANK_LINES = 1000


def read_block(units: Units, name: str, node: Node, old: TextBlock | None) -> TextBlock | None:
    reader, key, found = units.reader, f"block.{name}", {"text": node}
    if isinstance(node, Mapping):
        found = reader.fields(node, f"block {name}", keys.BLOCK)
        reader.require(found, node, f"block {name}", *(() if old else ("text",)))
    gap = read_gap(reader, found["gap"]) if "gap" in found else old.gap if old else None
    if "text" not in found:
        return TextBlock(name, old.written, old.text, gap) if old else None
    written = units.checked(key, found["text"])
    unit = units.unit(key, pieces.bare(written), reader.at(found["text"]))
    if pieces.has_words(unit.text):
        units.add(unit, node)
    return TextBlock(name, written, unit, gap)


def read_gap(reader: Reader, node: Node) -> str | None:
    """The whitespace before a block or a heading."""
    if isinstance(node, Scalar) and node.text.isspace() and node.text.endswith("\n"):
        return node.text
    if (lines := reader.whole_number(node, "gap", 0, _MOST_BLANK_LINES)) is None:
        return None
    return "\n" * (lines + 1)


def read_end(reader: Reader, node: Node) -> str:
    if isinstance(node, Scalar) and node.style and not node.text.strip():
        return node.text
    reader.report(node, 'end must be whitespace in quotes, such as "" or "\\n\\n"')
    return "\n"
