"""A reStructuredText file, as the blocks and code spans that a Markdown document has.

docutils keeps no columns and refuses Sphinx's directives, so this reads only what the checks on
commands need. Links are left out, since they lead into the built site.
"""

from collections.abc import Iterator
from functools import cached_property

from skillsmith.core.patterns import pattern
from skillsmith.parsing.markdown.document import Document
from skillsmith.parsing.markdown.model import Block, Link, Span

SUFFIX = ".rst"
_ADORNMENT = pattern(r"([^\w\s])\1{2,}\s*")
_DIRECTIVE = pattern(r"\s*\.\.\s+([\w:-]+)::(?: +(.*))?")
_COMMENT = pattern(r"\s*\.\.(?:\s|$)")
_FIELD = pattern(r"\s*:[\w-]+:(?:\s|$)")
_ITEM = pattern(r"\s*(?:(?:[-*+]|\d+\.|#\.) +)+")
_LITERAL = pattern(r"``(\S(?:[^`]|`(?!`))*)``|:(?:command|code|samp|option):`([^`]+)`")
_CODE_DIRECTIVES = ("code", "code-block", "code-tab", "sourcecode", "parsed-literal", "prompt")
_TEXTLESS_DIRECTIVES = ("raw", "toctree", "math", "mermaid", "graphviz", "doctest")


class RestructuredText(Document):
    def __init__(self, path: str, text: str) -> None:
        super().__init__(path, text, 0)

    @cached_property
    def blocks(self) -> list[Block]:
        return list(_Reader(self.lines).blocks())

    def inlines(self, block: Block) -> tuple[list[Span], list[Link]]:
        found = () if block.kind in ("code", "html") else _LITERAL.finditer(block.text)
        parts = ((one.start(one.lastindex or 0), one[one.lastindex or 0]) for one in found)
        return [Span(block, start, text.replace("\n", " ")) for start, text in parts], []


class _Reader:
    def __init__(self, lines: list[str]) -> None:
        self._lines = lines
        self._at = 0
        self._levels: dict[tuple[str, bool], int] = {}

    def blocks(self) -> Iterator[Block]:
        while self._at < len(self._lines):
            line = self._lines[self._at]
            if not line.strip() or _ADORNMENT.fullmatch(line):
                self._at += 1
            elif directive := _DIRECTIVE.fullmatch(line):
                yield from self._directive(directive[1], directive[2] or "")
            elif _COMMENT.match(line):
                first, self._at = self._at, self._end_of_body(self._at + 1, _indent(line))
                yield Block("html", first + 1, "\n".join(self._lines[first : self._at]))
            elif not _indent(line) and _ADORNMENT.fullmatch(self._line(self._at + 1)):
                yield self._heading()
            else:
                yield from self._paragraph()

    def _line(self, index: int) -> str:
        return self._lines[index] if 0 <= index < len(self._lines) else ""

    def _heading(self) -> Block:
        """Each style of underline gets the next level when it first appears."""
        style = (self._line(self._at + 1)[0], bool(_ADORNMENT.fullmatch(self._line(self._at - 1))))
        level = self._levels.setdefault(style, len(self._levels) + 1)
        self._at += 2
        return Block("heading", self._at - 1, self._lines[self._at - 2], level)

    def _directive(self, name: str, argument: str) -> Iterator[Block]:
        """The body of a note, a tab or the like is read as ordinary text."""
        margin = _indent(self._lines[self._at])
        self._at += 1
        if name in _CODE_DIRECTIVES:
            while _FIELD.match(self._line(self._at)):
                self._at += 1
            yield from self._code(margin, argument.strip().lower().partition(" ")[0])
        elif name in _TEXTLESS_DIRECTIVES:
            self._at = self._end_of_body(self._at, margin)
        elif argument:
            yield Block("paragraph", self._at, argument)

    def _paragraph(self) -> Iterator[Block]:
        first, line = self._at, self._lines[self._at]
        item = _ITEM.match(line)
        margin = item.end() if item else _indent(line)
        self._at += 1
        while (following := self._line(self._at)).strip() and not _DIRECTIVE.fullmatch(following):
            if _ITEM.match(following) and (item or _indent(following) != margin):
                break
            self._at += 1
        rest = (one.lstrip() for one in self._lines[first + 1 : self._at])
        text = "\n".join((line[margin:], *rest))
        yield Block("paragraph", first + 1, text, depth=int(bool(item)))
        if text.rstrip().endswith("::"):
            yield from self._code(
                _indent(self._lines[self._at - 1]) if self._at > first + 1 else margin, ""
            )

    def _code(self, margin: int, language: str) -> Iterator[Block]:
        first, self._at = self._at, self._end_of_body(self._at, margin)
        filled = [index for index in range(first, self._at) if self._lines[index].strip()]
        if filled:
            cut = min(_indent(self._lines[index]) for index in filled)
            text = "".join(f"{line[cut:]}\n" for line in self._lines[filled[0] : filled[-1] + 1])
            yield Block("code", filled[0] + 1, text, info=language.replace("none", "text"))

    def _end_of_body(self, start: int, margin: int) -> int:
        """The first line from `start` on that is not indented further than `margin`."""
        for index in range(start, len(self._lines)):
            if self._lines[index].strip() and _indent(self._lines[index]) <= margin:
                return index
        return len(self._lines)


def _indent(line: str) -> int:
    return len(line) - len(line.lstrip())
