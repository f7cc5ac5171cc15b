"""Reads the commonest frontmatter, one simple `key: value` a line, without loading a parser.

Importing ruamel.yaml takes a tenth of a small lint run. Anything less simple is left to it.
"""

from skillsmith.core.patterns import pattern
from skillsmith.parsing.yaml.nodes import Mapping, Node, Scalar

_LINE = pattern(r"""([A-Za-z][\w-]{0,60}): (?:"([^"\\]*)"|'([^']*)'|(\w.*))""")


def parse_flat(text: str) -> Mapping | None:
    """`text` may start with one line of padding."""
    padding, _, _ = text.partition("\n")
    offset = 0 if padding.strip(" ") else len(padding) + 1
    pairs: list[tuple[Scalar, Node]] = []
    for line in text[offset:].split("\n")[:-1] if text.endswith("\n") else ():
        found = _LINE.fullmatch(line) if line.isprintable() else None
        if found is None or found.lastindex is None:
            return None
        value, is_plain = found[found.lastindex], found.lastindex == 4
        if is_plain and (": " in value or " #" in value or value.endswith((":", " "))):
            return None
        start = found.end(1) + 2
        key = Scalar(found[1], offset, offset + found.end(1))
        style = "" if is_plain else line[start]
        pairs.append((key, Scalar(value, offset + start, offset + len(line), style)))
        offset += len(line) + 1
    return Mapping(tuple(pairs), pairs[0][0].start, len(text)) if pairs else None
