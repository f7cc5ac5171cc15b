"""The structure of a Markdown text, by which a translation is compared with its source.

Every lint run outlines all the translated documents, so this scans lines and builds no Document.
"""

import re
from functools import cached_property
from typing import NamedTuple

from skillsmith.core.patterns import pattern
from skillsmith.core.suggest import listed

_FENCED = pattern(
    r"\n[ \t>]*+(?:(?:[-*+]|\d+[.)]) +)?(?P<fence>(?P<sign>[`~])(?P=sign){2,}+)(?P<info>[^`\n]*)"
    r"(?=\n)(?P<code>(?:\n.*)*?)(?:\n[ \t>]*+(?P=fence)(?P=sign)*[ \t]*(?=\n)|\Z)"
)
_COMMENT = pattern(r"<!--(?:(?!<!--).)*?-->", re.S)
_HEADING = pattern(r"\n {0,3}(#{1,6})[ \t]+(.*)|\n(\w.*)\n(=|-)\4+[ \t]*(?=\n)")
_ITEM = pattern(r"\n[ \t>]*+(?:[-*+][ \t]|\d+(?:[.)][ \t]|[、．]))")
_ROW = pattern(r"\n[ \t>]*+\|(?![ \t:|-]*\n)(.*)")
_BORDER = pattern(r"(?<!\\)\|")
_GAP = pattern(r"\n[ \t]*\n(?=[ \t]*\S)")
# A Han character stands for about 3.5 English letters, and a kana or Hangul one for 2.
_EXTRA_LETTERS = {pattern("[\u3400-\u9fff]+"): 2.5, pattern("[\u3040-\u30ff\uac00-\ud7af]+"): 1}

# A translation is cut short below these shares of its source.
_LEAST_PARTS = 0.8
_LEAST_LENGTH = 0.45
_LEAST_OF_BOTH = 0.7
"""Of the paragraphs and of the length together, since a translator may join paragraphs."""
_SHORTEST_MEASURED = 200


class FencedCode(NamedTuple):
    line: int
    """Where its first line of code is."""
    info: str
    text: str


class OutlineHeading(NamedTuple):
    line: int
    level: int
    title: str


class Outline:
    def __init__(self, code: tuple[FencedCode, ...], prose: str) -> None:
        self.code = code
        self.prose = prose
        """A line break, then the text with blank lines in the place of code and comments."""

    @cached_property
    def headings(self) -> list[OutlineHeading]:
        found, line, done = [], 0, 0
        for match in _HEADING.finditer(self.prose):
            line, done = line + self.prose.count("\n", done, match.start() + 1), match.start() + 1
            level = len(match[1]) if match[1] else 1 + (match[4] == "-")
            found.append(OutlineHeading(line, level, (match[2] or match[3] or "").strip()))
        return found

    @property
    def parts(self) -> dict[str, int]:
        """How many there are of each kind that a faithful translation keeps."""
        return {
            "headings": len(self.headings),
            "code blocks": len(self.code),
            "list items": len(_ITEM.findall(self.prose)),
            "table rows": len(_ROW.findall(self.prose)),
        }

    @property
    def paragraphs(self) -> int:
        return len(_GAP.findall("\n" + self.prose))

    @cached_property
    def length(self) -> int:
        """Of the prose, in characters of English, so that any two scripts can be compared."""
        extra = (n * len(run) for s, n in _EXTRA_LETTERS.items() for run in s.findall(self.prose))
        return len(" ".join(self.prose.split())) + round(sum(extra))


def outline(text: str, body_start: int = 0) -> Outline:
    """`text` has LF line endings. Lines are counted from its start."""
    text = "\n" * (text.count("\n", 0, body_start) + 1) + text[body_start:] + "\n"
    code, pieces, line, done = [], [], 0, 0
    for found in _FENCED.finditer(text):
        line += text.count("\n", done, found.start())
        info = next(iter(found["info"].lower().split()), "")
        code.append(FencedCode(line + 2, info, found["code"][1:]))
        breaks = found[0].count("\n")
        pieces += [text[done : found.start()], "\n" * breaks]
        line, done = line + breaks, found.end()
    prose = "".join([*pieces, text[done:]])
    return Outline(tuple(code), _COMMENT.sub(lambda found: "\n" * found[0].count("\n"), prose))


def lacking(source: Outline, translation: Outline) -> str | None:
    """The parts of which the translation has fewer, as in "2 of 9 headings"."""
    has = translation.parts
    counts = [f"{has[kind]} of {n} {kind}" for kind, n in source.parts.items() if has[kind] < n]
    return listed(counts) or None


def lacking_cells(source: Outline, translation: Outline) -> str | None:
    """The first table row that has fewer cells in the translation."""
    rows = (_ROW.findall(one.prose) for one in (source, translation))
    for pair in zip(*rows, strict=False):
        wanted, has = (len(_BORDER.split(row.rstrip().removesuffix("|"))) for row in pair)
        if has < wanted:
            return f"a table row with {has} of {wanted} cells"
    return None


def cut_short(source: str, translation: str) -> str | None:
    """What little the translation has, if it clearly leaves out much of its source."""
    if len(source) < _SHORTEST_MEASURED and "\n" not in source.strip():
        return None
    whole, part = outline(source), outline(translation)
    wanted, has = whole.parts, part.parts
    lost = sum(max(wanted[kind] - has[kind], 0) for kind in wanted)
    if lost > max((1 - _LEAST_PARTS) * sum(wanted.values()), 1):
        return lacking(whole, part)
    if (length := whole.length) < _SHORTEST_MEASURED:
        return None
    share = part.length / length
    if max(share, part.paragraphs / whole.paragraphs) < _LEAST_OF_BOTH:
        return f"{part.paragraphs} of {whole.paragraphs} paragraphs"
    return f"{share:.0%} of the source's length" if share < _LEAST_LENGTH else None
