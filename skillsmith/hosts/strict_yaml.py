"""Valid YAML that the reference validator's parser refuses."""

from collections.abc import Iterator

from skillsmith.core.patterns import pattern
from skillsmith.parsing.yaml.nodes import Mapping, Node, Scalar, descend

_TAB_OR_COMMENT = pattern(r"\t|(?<!\S)#.*")


def flow_collections(root: Mapping) -> list[Node]:
    """The outermost `[...]` and `{...}`."""
    found: list[Node] = []
    for _, node in descend(root):
        is_flow = not isinstance(node, Scalar) and node.flow
        if is_flow and not (found and node.start < found[-1].end):
            found.append(node)
    return found


def bare_tabs(text: str, root: Mapping, start: int, end: int) -> Iterator[int]:
    """The offsets of tabs outside quotes, block scalars and comments."""
    if text.find("\t", start, end) < 0:
        return
    scalars = (node for _, node in descend(root) if isinstance(node, Scalar) and node.style)
    for stop, resume in [*sorted({(node.start, node.end) for node in scalars}), (end, end)]:
        yield from (f.start() for f in _TAB_OR_COMMENT.finditer(text, start, stop) if f[0] == "\t")
        start = resume


def uneven_mappings(text: str, root: Mapping) -> Iterator[Mapping]:
    """Mappings that are indented unlike an earlier one under the same parent."""
    for _, node in descend(root):
        pairs = node.pairs if isinstance(node, Mapping) else ()
        blocks = [value for _, value in pairs if isinstance(value, Mapping) and not value.flow]
        starts = (block.pairs[0][0].start for block in blocks)
        columns = [start - text.rfind("\n", 0, start) for start in starts]
        yield from (b for b, column in zip(blocks, columns, strict=True) if column != columns[0])
