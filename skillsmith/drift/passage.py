"""The text directly around a claim, and the headings and labels that it stands under."""

import re
from bisect import bisect_right
from collections.abc import Iterator
from functools import cache, cached_property, lru_cache
from operator import attrgetter

from skillsmith.core.location import Location
from skillsmith.core.patterns import pattern
from skillsmith.drift import vocabulary
from skillsmith.parsing.markdown.document import Document
from skillsmith.parsing.markdown.model import Block, Heading

_REACH = 160
_LONGEST_LABEL = 80
_MOST_BLOCKS_UP = 30
_MOST_HEADINGS = 300
_MARKUP = str.maketrans({"*": None, "`": " ", "’": "'", "\ufe0f": None, "\n": " "})
_NUMBERING = pattern(r"^(?:(?:step )?\d[\d.]*[.):]? |[^\w❌✗])+|[^\w❌]+$")
_LABEL_END = pattern(r" ?[:：(（]| [-–—] ")
_REMARK = pattern(r"[(（]([^()（）]+)[)）][\s*_.|]*$")
_COMMENT = pattern(r"(?:^|\s)(?:#|//) ?(.*)")
_LISTED = r"(?:`[^`]+`|\[[^\[\]]*\]\([^()]*\))"


class Passage:
    """`start` and `end` are offsets in the block's text. A code span counts as one word."""

    def __init__(self, document: Document, block: Block, start: int, end: int) -> None:
        self.document, self.block = document, block
        self.line = document.locate(block, start).line
        spans = document.inlines(block)[0]
        index = bisect_right(spans, start, key=attrgetter("start")) - 1
        if index >= 0 and start < (span_end := spans[index].start + len(spans[index].text)):
            start, end = spans[index].start, max(end, span_end)
        self.before = block.text[max(start - _REACH, 0) : start]
        self.after = block.text[end : end + _REACH]
        if block.kind == "code":
            self.before, self.after = self.before.rpartition("\n")[2], self.after.partition("\n")[0]

    @property
    def heads_an_item(self) -> bool:
        """Whether it opens a list item or a table's row."""
        is_item = self.block.kind == "row" or (self.block.kind == "paragraph" and self.block.depth)
        return bool(is_item) and not self.before.strip("|*`_[ ")

    def says(self, meaning: str, *, labels: bool = True) -> str | None:
        """The phrase with this meaning that applies here, and where it stands."""
        for scope, text in self._beside:
            if phrase := vocabulary.find(meaning, scope, text):
                return f'"{phrase}" stands directly {scope} it'
        for text in self._labels if labels else ():
            if vocabulary.find(meaning, "label", text) or vocabulary.find(meaning, "heading", text):
                return f'it has the label "{text}"'
        return None

    def heading_says(self, meaning: str, *, outer: bool = False) -> str | None:
        """With `outer`, the sections around its own count too, but not the document's title."""
        own_line = self.document.lines[self.line - 1][:300].lower()
        for heading in self._headings:
            # A subcommand may be called `roadmap`, and have a section of that name.
            if not outer or (heading.level > 1 and heading.title.lower() not in own_line):
                for text in _label_forms(heading.title):
                    if vocabulary.find(meaning, "heading", text):
                        return f'it stands under the heading "{heading.title}"'
            if not outer:
                break
        return None

    @cached_property
    def _headings(self) -> list[Heading]:
        return list(self.headings())

    def headings(self) -> Iterator[Heading]:
        """Those of the sections that hold it, from the innermost on."""
        headings, level = self.document.headings, 7
        count = bisect_right(headings, self.line, key=attrgetter("line"))
        for heading in reversed(headings[max(count - _MOST_HEADINGS, 0) : count]):
            if heading.level < level:
                level = heading.level
                yield heading
                if level <= 1:
                    return

    @cached_property
    def lead_in(self) -> str:
        """The end of the paragraph that introduces its code block, list or table."""
        block, index = self.block, self.document.index_at(self.block.line)
        if block.kind == "heading" or (block.kind == "paragraph" and not block.depth):
            return ""
        for earlier in reversed(self.document.blocks[max(index - _MOST_BLOCKS_UP, 0) : index]):
            if earlier.kind == "heading" or (block.kind == "code" and earlier.kind == "code"):
                break
            is_no_sibling = earlier.depth < block.depth or block.kind != "paragraph"
            if earlier.kind == "paragraph" and is_no_sibling:
                return earlier.text[-_REACH:]
        return ""

    @cached_property
    def _beside(self) -> list[tuple[vocabulary.Scope, str]]:
        """In a list such as "e.g. `a`, `b` or `c`", the words around the list count for each."""
        before, after = self.before, self.after.lstrip("`*")
        if "`" in before[:-1]:
            before = _members("(?:{member}{joint})+$").sub("", before.rstrip("`*"))
        if ("`" in after or "](" in after) and (
            later := _members("(?:{joint}{member})+").match(after)
        ):
            after = after[later.end() :]
        texts: list[tuple[vocabulary.Scope, str]] = [("before", before), ("after", after)]
        if self.heads_an_item or self.block.kind == "code":
            texts.append(("before", self.lead_in))
        return [(scope, text.translate(_MARKUP).lower()) for scope, text in texts]

    @cached_property
    def _labels(self) -> list[str]:
        block, found = self.block, []
        if block.kind == "code":
            lines = self.document.lines[max(self.line - 2, block.line - 1) : self.line]
            above = [line for line in lines[:-1] if line.lstrip().startswith(("#", "//"))]
            comments = (_COMMENT.search(line[:500]) for line in (*above, lines[-1]))
            found += [comment[1] for comment in comments if comment]
        elif self.before.rstrip("`*[ ").endswith((":", "：")):
            found.append(self.before)
        if block.kind == "row":
            header = self.document.blocks[self.document.index_at(block.line) - block.level]
            found += header.text.split("|")[self.before.count("|") :][: bool(block.level)]
        if self.heads_an_item or block.kind == "code":
            found.append(self.lead_in)
        if self.heads_an_item:
            found += _REMARK.findall(block.text[-_LONGEST_LABEL:]) + block.text[:500].split("|")[2:]
        short = (text for text in found if len(text) <= _LONGEST_LABEL)
        return [form for text in short for form in _label_forms(text)]


def passage_at(document: Document, place: Location) -> Passage | None:
    """None in the frontmatter."""
    if (block := document.block_at(place.line)) is None:
        return None
    start = document.offset_in(block, place)
    return Passage(document, block, start, start + place.length)


@lru_cache(maxsize=256)
def _label_forms(text: str) -> list[str]:
    """The label, and its part before an explanation, as in "Wrong: no target"."""
    whole = _NUMBERING.sub("", text[:200].translate(_MARKUP).lower())
    return [form for form in dict.fromkeys((whole, _LABEL_END.split(whole, 1)[0])) if form]


@cache
def _members(form: str) -> re.Pattern[str]:
    joiner = rf"(?:[,、，/]|{vocabulary.expression('joiner')})"
    joint = rf"\s*{joiner}\s*(?:{joiner}\s*)?"
    return re.compile(form.format(member=_LISTED, joint=joint))
