"""Finds fenced blocks by their fence lines alone, which is far quicker than parsing a document.

It does not know where lists and HTML end, so a finding must be confirmed with the parser.
"""

from collections.abc import Iterator
from functools import lru_cache
from typing import NamedTuple

from skillsmith.core.patterns import pattern

# One pattern each, since a pattern that starts with plain text is searched for much faster.
_BACKTICKS, _TILDES = pattern(r"(```+)([^\n]*)"), pattern(r"(~~~+)([^\n]*)")
_MARGIN = pattern(r"(?:[ \t>]|[-*+] |\d{1,3}[.)] )*+")
_LANGUAGE = pattern(r"[{.]*([^\s,{}]*)")


class FenceLine(NamedTuple):
    start: int
    """The offset of its first backtick or tilde."""
    end: int
    margin: str
    marks: str
    info: str

    @property
    def language(self) -> str:
        return language_of(self.info)

    def could_close(self, opening: "FenceLine") -> bool:
        """Whether it would end the block, if it had no info string."""
        if not (self.margin or opening.margin):
            return self.marks.startswith(opening.marks)
        indent = len(self.margin.expandtabs(4)) - len(opening.margin.expandtabs(4))
        is_level = indent < 4 and self.margin.count(">") == opening.margin.count(">")
        return self.marks.startswith(opening.marks) and is_level and not self.margin.strip(" \t>")


class Fenced(NamedTuple):
    opening: FenceLine
    inner: tuple[FenceLine, ...]
    closing: FenceLine | None
    end: int
    """Where its text ends. It starts after `opening.end`."""


@lru_cache(maxsize=256)
def language_of(info: str) -> str:
    return str(_LANGUAGE.findall(info)[0].lower())


def fence_lines(text: str, start: int) -> list[FenceLine]:
    found = [*_BACKTICKS.finditer(text, start)]
    found += _TILDES.finditer(text, start) if "~~~" in text else ()
    lines = []
    for one in found:
        at = one.start()
        margin = text[text.rfind("\n", 0, at) + 1 : at]
        is_a_span = one[1][0] == "`" and "`" in one[2]
        if not is_a_span and (not margin or _MARGIN.fullmatch(margin)):
            lines.append(FenceLine(at, one.end(), margin, one[1], one[2].strip()))
    return sorted(lines)


def fenced_blocks(lines: list[FenceLine], length: int) -> Iterator[Fenced]:
    """`length` is that of the text, where a block ends that is never closed."""
    rest = iter(lines)
    for opening in rest:
        inner: list[FenceLine] = []
        for line in rest:
            if not line.info and line.could_close(opening):
                yield Fenced(opening, tuple(inner), line, line.start - len(line.margin))
                break
            inner.append(line)
        else:
            yield Fenced(opening, tuple(inner), None, length)
