"""Cuts a report into its sections, however a model marked them."""

from __future__ import annotations

import re
from dataclasses import dataclass, field
from functools import cache

import phrases
from console import InputError, settings, word
from processes import plain

# Far more than a verdict needs, and it keeps every pattern quick on pasted logs.
MAX_LINE = 1000
OMITTED = " […] "
LABEL_DEPTH = 7
FENCE = re.compile(r"(`{3,}|~{3,})([^`]*)")
HASHES = re.compile(r"(#{1,6})\s*(.*)")


@dataclass(frozen=True)
class Line:
    text: str
    fenced: bool = False


@dataclass(frozen=True)
class Heading:
    part: str | None
    depth: int
    rest: str


@dataclass(frozen=True)
class Section:
    """`part` is a key of the table of parts, or None for a section that the form does not have."""

    part: str | None
    depth: int
    lines: list[Line] = field(default_factory=list)


def titles(form: str) -> dict[str, str]:
    found = re.findall(r"^## (.+)$", form, re.MULTILINE)
    parts = settings().tables["part"]
    if len(found) != len(parts):
        raise InputError(word("broken_form", parts=", ".join(parts)))
    return dict(zip(parts, found))


def title(part: str) -> str:
    return titles(settings().words["form"])[part]


def split(report: str) -> list[Section]:
    lines = [_shortened(line.lstrip("> \t\u00a0\u3000")) for line in plain(report).split("\n")]
    readings = [_sections(_mark_fences(version)) for version in (lines, _unwrapped(lines))]
    return max(readings, key=lambda found: len({s.part for s in found if s.part and s.lines}))


def _shortened(line: str) -> str:
    """Both ends of a long line, since a result stands at one of them."""
    line, half = line.rstrip(), MAX_LINE // 2
    return line if len(line) <= MAX_LINE else line[:half] + OMITTED + line[-half:]


def is_shortened(line: str) -> bool:
    return len(line) > MAX_LINE


def lines_of(sections: list[Section], part: str) -> list[Line]:
    return [line for section in sections if section.part == part for line in section.lines]


def _forms() -> tuple[str, str]:
    return settings().words["form"], settings().source_words["form"]


@cache
def _parts_by_name() -> dict[str, str]:
    names = dict.fromkeys(phrases.wordings("says_tests", "says_check"), "checks")
    for part in settings().tables["part"]:
        names.update(dict.fromkeys(phrases.wordings(f"also_{part}"), part))
    for form in _forms():
        names.update({name: part for part, name in titles(form).items()})
    return {phrases.key(name): part for name, part in names.items()}


def _unwrapped(lines: list[str]) -> list[str]:
    """What is inside the fence around the report, even where inner fences have the same length."""
    fences = [index for index, line in enumerate(lines) if FENCE.fullmatch(line)]
    for opener, closer in zip(fences[::2], [*fences[1::2], len(lines)]):
        headings = (_heading(line, "") for line in lines[opener + 1 : closer])
        if any(heading and heading.part == "status" for heading in headings):
            later = [index for index in fences if index > opener]
            return lines[opener + 1 : later[-1] if len(later) % 2 else None]
    return []


def _mark_fences(lines: list[str]) -> list[Line]:
    marked, opener = [], ""
    for line in lines:
        fence = FENCE.fullmatch(line)
        if fence and not opener:
            opener = fence[1]
        elif fence and fence[1].startswith(opener) and not fence[2]:
            opener = ""
        else:
            marked.append(Line(line, bool(opener)))
    return marked


def _heading(line: str, following: str) -> Heading | None:
    hashes = HASHES.fullmatch(line)
    text = hashes[2] if hashes else line
    name, *rest = re.split("[:：]", text, maxsplit=1)
    if hashes and not rest:
        name, *rest = re.split(" [-–—] ", text, maxsplit=1)
    # The colon of `**Status:** success` stands inside the emphasis.
    value = re.sub(r"^(?:\*+|__?)(?:\s|$)|^\*\*", "", rest[0]).strip() if rest else ""
    first_name = re.split(r"(?<=\w)\s*[(/]", phrases.plain(name))[0]
    part = _parts_by_name().get(phrases.key(first_name))
    if hashes:
        if part is None and _names_a_check(first_name):
            part = "checks"
        if part == "checks" and value:
            value = text
        return Heading(part, len(hashes[1]), value)
    if part and re.fullmatch("={3,}|-{3,}", following):
        return Heading(part, 2, value)
    is_item = phrases.LIST_MARKER.match(line) and not rest and "**" not in line
    if part is None or is_item or line.startswith("|"):
        return None
    if part == "checks" and value:
        return None
    return Heading(part, LABEL_DEPTH, value)


def _names_a_check(name: str) -> bool:
    about = re.search(phrases.any_of("says_tests", "says_check"), name, re.IGNORECASE)
    return about is not None and len(name.split()) <= 3


def _sections(lines: list[Line]) -> list[Section]:
    following = [line.text for line in lines[1:]] + [""]
    headings = [
        None if line.fenced else _heading(line.text, after) for line, after in zip(lines, following)
    ]
    top: dict[str | None, int] = {}
    for found in filter(None, headings):
        top[found.part] = min(found.depth, top.get(found.part, LABEL_DEPTH))
    sections = [Section(None, LABEL_DEPTH)]
    for line, heading in zip(lines, headings):
        content = line
        if heading and _opens(heading, sections, top):
            if sections[-1].part == "summary" and heading.depth > sections[-1].depth:
                # A summary may consist of subsections alone.
                sections[-1].lines.append(line)
            sections.append(Section(heading.part, heading.depth))
            content = Line(heading.rest)
        if _is_content(content.text, sections[-1].part):
            sections[-1].lines.append(content)
    return sections


def _opens(heading: Heading, sections: list[Section], top: dict[str | None, int]) -> bool:
    current = sections[-1]
    if heading.part is None:
        return heading.depth <= current.depth
    if heading.depth == LABEL_DEPTH:
        # "Status: 200" in a paragraph is no heading where the report has a real one.
        repeated = any(section.part == heading.part for section in sections)
        optional = not settings().tables["part"][heading.part]["required"]
        inside = current.depth < LABEL_DEPTH and current.part is not None
        return top[heading.part] == LABEL_DEPTH and not repeated and not (optional and inside)
    return heading.part == "checks" or heading.depth <= max(top[heading.part], current.depth)


@cache
def _hints() -> set[str]:
    return {line.strip() for form in _forms() for line in form.split("\n") if "<" in line}


def _is_content(text: str, part: str | None) -> bool:
    # An empty box is an option that was not chosen, unless a check's result stands behind it.
    has_result = part == "checks" and ":" in phrases.normal(text)
    unticked = re.match(r"[-*+]\s*\[ \]", text) and not has_result
    comment = text.startswith("<!--") and text.endswith("-->")
    return bool(text) and not (unticked or comment or phrases.is_rule(text) or text in _hints())
