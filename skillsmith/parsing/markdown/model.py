"""The parts of a Markdown document. Offsets count characters in their block's text."""

from typing import Literal, NamedTuple


class Block(NamedTuple):
    kind: Literal["paragraph", "heading", "row", "code", "html", "definition"]
    line: int
    """The file line on which `text` starts."""
    text: str
    """Each line is the tail of a file line: list and quote markers are gone, nothing else."""
    level: int = 0
    """A heading's level; a row's place in its table, the header being 0."""
    info: str = ""
    """A code block's language, in lower case; `indented` where it has no fence."""
    depth: int = 0
    """How many lists and quotes hold it."""


class Span(NamedTuple):
    """Inline code, without its backticks."""

    block: Block
    start: int
    text: str


class Link(NamedTuple):
    block: Block
    start: int
    """Where its `[`, `![` or tag starts."""
    target: str
    """With escapes resolved, percent escapes included."""
    target_start: int
    target_end: int
    fragment: str = ""
    """What followed `#`, which `target` leaves out."""


class Heading(NamedTuple):
    line: int
    level: int
    title: str
    """As a reader sees it, without markup."""
