"""A Markdown file, parsed as far as it is asked about and only once."""

import re
from bisect import bisect_right
from collections.abc import Callable
from functools import cache, cached_property
from itertools import accumulate
from operator import attrgetter
from typing import Any

from skillsmith.core.location import Location
from skillsmith.core.patterns import pattern
from skillsmith.parsing.markdown import anchors
from skillsmith.parsing.markdown.fences import Fenced, fence_lines, fenced_blocks
from skillsmith.parsing.markdown.model import Block, Heading, Link, Span

_FRONTMATTER = pattern(
    r"---[ \t]*\n(?=[ \t]*(?:#|[\w\"'-]+[ \t]*:|---|\n)).*?^---[ \t]*$\n?", re.S | re.M
)
_NAMED_ANCHOR = pattern(r"""=(?:(?<=\bid=)|(?<=\bname=))["']?([^\s"'<>]+)|\{:? ?#([^\s{}]+) ?\}""")
_MYST_TARGET = pattern(r"^ *\(([^\s()]+)\)= *$", re.M)


@cache
def _inline_parser() -> Callable[[Block, dict[str, Any]], tuple[list[Span], list[Link]]]:
    """It is imported late, and once: an import statement costs as much as parsing a block."""
    from skillsmith.parsing.markdown.inlines import parse_inlines

    return parse_inlines


class Document:
    def __init__(self, path: str, text: str, body_start: int | None = None) -> None:
        """`text` has LF line endings. Frontmatter is passed over."""
        self.path = path
        self.text = text
        if body_start is None:
            body_start = head.end() if (head := _FRONTMATTER.match(text)) else 0
        self.body_start = body_start
        self._inlines: dict[int, tuple[list[Span], list[Link]]] = {}
        self._last_lines: dict[int, int] = {}
        self._breaks: dict[int, list[int]] = {}

    @cached_property
    def lines(self) -> list[str]:
        return self.text.split("\n")

    @cached_property
    def _parsed(self) -> tuple[list[Block], dict[str, Any]]:
        from skillsmith.parsing.markdown.blocks import parse_blocks

        first_line = self.text.count("\n", 0, self.body_start) + 1
        return parse_blocks(self.text[self.body_start :], first_line)

    @cached_property
    def blocks(self) -> list[Block]:
        return self._parsed[0]

    @cached_property
    def fenced(self) -> list[Fenced]:
        """The fenced blocks as a quick search finds them, without parsing the document."""
        return list(fenced_blocks(fence_lines(self.text, self.body_start), len(self.text)))

    def is_fenced(self, offset: int) -> bool:
        index = bisect_right(self._fence_starts, offset) - 1
        return index >= 0 and offset < self.fenced[index].end

    @cached_property
    def _fence_starts(self) -> list[int]:
        return [block.opening.start for block in self.fenced]

    def block_at(self, line: int) -> Block | None:
        index = self.index_at(line)
        return self.blocks[index] if index >= 0 and line <= self._last_line(index) else None

    def index_at(self, line: int) -> int:
        """The index of the last block that starts on or before a line."""
        return bisect_right(self.blocks, line, key=attrgetter("line")) - 1

    def last_line(self, block: Block) -> int:
        return self._last_line(self.index_at(block.line))

    def _last_line(self, index: int) -> int:
        if index not in self._last_lines:
            block = self.blocks[index]
            self._last_lines[index] = block.line + block.text.rstrip("\n").count("\n")
        return self._last_lines[index]

    def at(self, offset: int, length: int = 0) -> Location:
        """The place of an offset in the whole text."""
        line = bisect_right(self.line_starts, offset)
        return Location(self.path, line, offset - self.line_starts[line - 1] + 1, length)

    def offset_of(self, place: Location) -> int:
        return self.line_starts[place.line - 1] + place.column - 1

    @cached_property
    def line_starts(self) -> list[int]:
        return [0, *accumulate([len(line) + 1 for line in self.lines])]

    def inlines(self, block: Block) -> tuple[list[Span], list[Link]]:
        if block.line not in self._inlines:
            self._inlines[block.line] = _inline_parser()(block, self._parsed[1])
        return self._inlines[block.line]

    @cached_property
    def spans(self) -> list[Span]:
        blocks = (block for block in self.blocks if block.kind != "code" and "`" in block.text)
        return [span for block in blocks for span in self.inlines(block)[0]]

    @cached_property
    def links(self) -> list[Link]:
        if not any(sign in self.text for sign in ("](", "]:", "href=", "src=")):
            return []
        blocks = (b for b in self.blocks if "](" in b.text or "]:" in b.text or "<" in b.text)
        return [link for block in blocks for link in self.inlines(block)[1]]

    @cached_property
    def headings(self) -> list[Heading]:
        blocks = (block for block in self.blocks if block.kind == "heading")
        return [Heading(block.line, block.level, anchors.title_of(block.text)) for block in blocks]

    @cached_property
    def anchors(self) -> list[str]:
        """Those of the headings, then those that the text declares itself."""
        named = [found[1] or found[2] for found in _NAMED_ANCHOR.finditer(self.text)]
        named += _MYST_TARGET.findall(self.text) if ")=" in self.text else []
        return anchors.slugs(heading.title for heading in self.headings) + named

    def has_anchor(self, anchor: str) -> bool:
        wanted = anchors.loosely(anchor)
        return wanted in self._loose_titles or wanted in self._loose_anchors

    @cached_property
    def _loose_titles(self) -> set[str]:
        """Most anchors are a heading's title in ASCII, and need no slugs to be found."""
        return {anchors.loosely(one.title) for one in self.headings if one.title.isascii()}

    @cached_property
    def _loose_anchors(self) -> set[str]:
        return set(map(anchors.loosely, self.anchors))

    def _line_ends(self, block: Block) -> list[int]:
        if block.line not in self._breaks:
            self._breaks[block.line] = [*accumulate([len(x) + 1 for x in block.text.split("\n")])]
        return self._breaks[block.line]

    def offset_in(self, block: Block, place: Location) -> int:
        """The reverse of `locate`."""
        remaining = len(self.lines[place.line - 1]) - place.column + 1
        return max(self._line_ends(block)[place.line - block.line] - 1 - remaining, 0)

    def locate(self, block: Block, offset: int, length: int = 0) -> Location:
        """A block's line is the tail of its file line, so columns are counted from the right."""
        breaks = self._line_ends(block)
        row = bisect_right(breaks, offset)
        line = block.line + row
        remaining = breaks[row] - 1 - offset
        return Location(self.path, line, max(len(self.lines[line - 1]) - remaining, 0) + 1, length)
