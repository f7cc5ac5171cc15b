"""Numbered steps, sections and list items whose numbers repeat or skip one."""

import re
from collections.abc import Iterator
from itertools import islice, pairwise
from typing import NamedTuple

from skillsmith.core.patterns import pattern
from skillsmith.parsing.markdown.document import Document
from skillsmith.structure.samples.flaw import Flaw
from skillsmith.structure.terms import any_of, says, terms

_HEADING = pattern(r"\n(#{1,6} +|\*\*)([^\n]*)")
_NUMBERED_HEADING = pattern(r"\n(?:#{1,6} |\*\*)[^\n\d]{0,16}+\d")
_NUMBERED = pattern(
    r"[\W_]{0,5}?(?P<word>[^\W\d_]{1,10} ?)?(?P<outer>(?:\d{1,2}\.)*)(?P<number>\d{1,2})(?!\d)"
    r"(?P<rest>.*)"
)
# After the number: the title or nothing. Not `2a`, `2.5`, `2-3`, `2 (again)` or `2 & 3`.
_PLAIN_END = pattern(r"(?:[.:)、：．](?!\d)|\*|$| [-–—] (?!\d)|—(?!\d)| ?[步단]| [^\W\d])")
_PART = pattern(r"(\d{1,2})(?:\.\d{1,2}|[a-h])(?=[.:)]?(?: |$))")
_PART_HEADING = pattern(r"#(?<![^#\n]#) [^\n\d]*+\d{1,2}(?:\.\d|[a-h])")
_ITEM = pattern(r"\n( {0,12})(\d{1,2})[.)] ")
_FEWEST, _REACH, _MOST_JUMPS = 3, 30, 200


class _Entry(NamedTuple):
    start: int
    """Of the number."""
    number: int
    label: str
    """What stands before the number, such as `Step ` or `2.`."""
    title: str
    is_plain: bool


def numbering_flaws(document: Document) -> Iterator[Flaw]:
    """One for each series, since a slip puts all later numbers off."""
    has_any = _NUMBERED_HEADING.search(document.text)
    headings = list(_heading_series(document)) if has_any else []
    yield from _jumps_to_nowhere(document, headings)
    has_parts = has_any and _PART_HEADING.search(document.text)
    yield from _under_the_wrong_number(document) if has_parts else ()
    for series in headings:
        if (slip := _first_slip(series)) and _counts_steps(slip[1]):
            yield from _flaw(document, series, *slip, "")
    for series in _list_series(document) if _may_slip(document.text) else ():
        if slip := _first_slip(series):
            yield from _flaw(document, series, *slip, "item ")


def _lines(start: re.Pattern[str], document: Document) -> Iterator[re.Match[str]]:
    """Offsets are one too high. A pattern that starts with a line break is quicker than `^`."""
    return start.finditer(f"\n{document.text}", document.body_start)


def _heading_series(document: Document) -> Iterator[list[_Entry]]:
    """Headings of one level and label in one section. Bold lines count as the lowest level."""
    current: dict[int, dict[str, list[_Entry]]] = {}
    for found in _lines(_HEADING, document):
        parts = _NUMBERED.match(found[2])
        if not (parts or (current and found[1] != "**")) or document.is_fenced(found.end(1)):
            continue
        level = found[1].count("#") or 7
        for deeper in [key for key in current if key > level]:
            yield from current.pop(deeper).values()
        if not parts:
            continue
        label, number = (parts["word"] or "") + parts["outer"], int(parts["number"])
        is_plain = _PLAIN_END.match(parts["rest"]) is not None
        start = found.start(2) - 1 + parts.start("number")
        series = current.setdefault(level, {}).setdefault(label.lower(), [])
        if series and number < series[-1].number:
            yield series[:]
            series.clear()
        series.append(_Entry(start, number, label, parts["rest"], is_plain))
    yield from (series for by_label in current.values() for series in by_label.values())


def _may_slip(text: str) -> bool:
    """A quick test that most lists pass."""
    last: dict[str, int] = {}
    for indent, digits in _ITEM.findall(f"\n{text}"):
        earlier, last[indent] = last.get(indent, -9), int(digits)
        if digits != "1" and last[indent] - earlier in (0, 2):
            return True
    return False


def _list_series(document: Document) -> Iterator[list[_Entry]]:
    current: dict[int, list[_Entry]] = {}
    for found in _lines(_ITEM, document):
        indent, number = len(found[1]), int(found[2])
        for deeper in [key for key in current if key > indent]:
            yield current.pop(deeper)
        series = current.setdefault(indent, [])
        if series and (number <= 1 or number < series[-1].number):
            yield series[:]
            series.clear()
        series.append(_Entry(found.start(2) - 1, number, "", "", True))
    yield from current.values()


def _first_slip(series: list[_Entry]) -> tuple[_Entry, _Entry] | None:
    """Many gaps, or a wide one, show a choice from a longer list."""
    slips = [pair for pair in pairwise(series) if pair[1].number != pair[0].number + 1]
    if not slips or len(series) < _FEWEST or series[0].number > 1:
        return None
    gaps = [later.number - earlier.number for earlier, later in slips]
    if len(gaps) * 3 > len(series) + 2:
        return None
    if max(gaps) > 2 or gaps.count(2) > 1 + gaps.count(0):
        slips = [pair for pair in slips if pair[0].number == pair[1].number]
    return next((pair for pair in slips if pair[0].is_plain and pair[1].is_plain), None)


def _counts_steps(entry: _Entry) -> bool:
    """`Python 3` and `Level 2` are names, which need not follow one another."""
    word = entry.label.rstrip("0123456789. ").lower()
    if entry.label:
        return not word or word in terms("step")
    return not entry.title.startswith(" ")


def _flaw(
    document: Document, series: list[_Entry], earlier: _Entry, entry: _Entry, noun: str
) -> Iterator[Flaw]:
    what = noun or ("" if entry.label[:1].isalpha() else "section ")
    text, name = document.text, f"{what}{entry.label}{entry.number}"
    if noun and not _is_one_list(document, earlier, entry):
        return
    if entry.number == earlier.number:
        if not noun and _are_variants(series, earlier, entry):
            return
        found = f"{name} repeats the number on line {document.at(earlier.start).line}"
    else:
        # The missing one may stand at another level, or inside a line.
        between = text[earlier.start + 1 : entry.start]
        if entry.number - 1 in (one.number for one in series):
            return
        label = re.escape(entry.label) or r"(?:^[\W_]*|[.:] )"
        if re.search(rf"(?mi){label}[A-Z]?{entry.number - 1}(?!\d)", between):
            return
        missing = f"{entry.label}{entry.number - 1}"
        # A version number, or a series that goes on after an aside with numbers of its own.
        is_resumed = re.search(rf"(?m)^[#* ]*{entry.number - 1}[.)] ", text[: series[0].start])
        # Numbers of three parts are mostly a standard's, of which a document picks some.
        is_cited = entry.label.count(".") > 1 and not entry.label[:1].isalpha()
        if entry.label.startswith("0.") or is_cited or (not entry.label and is_resumed):
            return
        # Notes on some steps of a list, or a section that was moved and kept its number.
        if entry.label and re.search(rf"(?mi)^[\W_]*{re.escape(missing)}(?![\d.]*\d)", text):
            return
        found = f"{name} follows {entry.label}{earlier.number}, and {missing} is missing"
    advice = "renumber from here, and check what refers to these numbers"
    yield Flaw(entry.start, len(str(entry.number)), f"{found}; {advice}")


def _are_variants(series: list[_Entry], earlier: _Entry, entry: _Entry) -> bool:
    """As `Step 2 fallback: ...` after `Step 2: ...`, or where most numbers come twice."""
    ends = [one.title.lstrip(" ")[:1] for one in (earlier, entry)]
    is_qualified = any(end.isalpha() for end in ends) and entry.label[:1].isalpha()
    first_words = {"".join(one.title.split()[:1]) for one in (earlier, entry)}
    if is_qualified and (len(first_words) == 1 or not all(end.isalpha() for end in ends)):
        return True
    is_doubled = len({one.number for one in series}) * 2 <= len(series)
    return is_doubled or says("variant", f"{earlier.title} {entry.title}")


def _is_one_list(document: Document, earlier: _Entry, entry: _Entry) -> bool:
    """No heading or outer paragraph stands between the two items, and they are no code."""
    first, last = (document.at(one.start).line for one in (earlier, entry))
    blocks = document.blocks[document.index_at(first) : document.index_at(last) + 1]
    if not blocks or (blocks[0].line, blocks[-1].line) != (first, last):
        return False
    # An odd backtick shows a code span of several lines, whose lines only look like items.
    is_in_a_span = blocks[0].text.count("`") % 2
    return not is_in_a_span and all(block.depth >= blocks[0].depth > 0 for block in blocks)


def _under_the_wrong_number(document: Document) -> Iterator[Flaw]:
    """`5.1` or `5c` under step 4, where other parts of the document take their step's number."""
    parent, level, agreeing = None, 0, 0
    strays: list[Flaw] = []
    for found in _lines(_HEADING, document):
        if found[1] == "**" or document.is_fenced(found.end(1)):
            continue
        parts = _NUMBERED.match(found[2])
        if parts and parts["word"] and parts["word"].strip().lower() not in terms("step"):
            parts = None
        own = parts and _PART.match(found[2], parts.start("outer"))
        is_step = parts and not own and _PLAIN_END.match(parts["rest"])
        if is_step or found[1].count("#") <= level or parent is None:
            parent, level = parts["number"] if parts and is_step else None, found[1].count("#")
        elif own and own[1] == parent:
            agreeing += 1
        elif own and abs(int(own[1]) - int(parent)) == 1:
            message = f"{own[0]} stands under number {parent}; renumber it, or move it"
            strays.append(Flaw(found.start(2) - 1 + own.start(), len(own[0]), message))
    yield from strays[: bool(agreeing)]


def _jumps_to_nowhere(document: Document, all_series: list[list[_Entry]]) -> Iterator[Flaw]:
    """In a document with one run of steps, "go to Step 7" must name one of them."""
    runs = [series for series in all_series if series[0].label[:1].isalpha()]
    if len(runs) != 1 or len(steps := runs[0]) < _FEWEST or steps[0].number > 1:
        return
    label, text, last = steps[0].label, document.text, steps[-1].number
    if not _counts_steps(steps[0]):
        return
    name = re.escape(label.strip())
    named = rf"{name} ?(\d{{1,2}})(?=[.,;:)。，*]?(?:\s|$))(?! (?:of|in|from) )"
    for found in islice(re.finditer(named, text), _MOST_JUMPS):
        if int(found[1]) <= last or document.is_fenced(found.start()):
            continue
        before = text[max(found.start() - _REACH, 0) : found.start()].lower()
        is_defined = re.search(rf"(?mi)^[^\w\n]*(?:{name} ?)?{found[1]}\b", text)
        is_elsewhere = ".md" in document.lines[document.at(found.start()).line - 1]
        if re.search(rf"{any_of('jump')}[ *]*$", before) and not (is_defined or is_elsewhere):
            message = f"there is no {found[0]}, since the last is {label}{last}; correct the number"
            yield Flaw(found.start(), len(found[0]), message)
