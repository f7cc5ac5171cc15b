"""Comments that silence a rule: `skillsmith: ignore RULE` and `skillsmith: ignore-file RULE`."""

from __future__ import annotations

import re
import sys
from bisect import bisect_left, bisect_right
from collections.abc import Iterable
from typing import TYPE_CHECKING, NamedTuple

from skillsmith.core.finding import Finding
from skillsmith.core.location import Location

if TYPE_CHECKING:
    from skillsmith.parsing.markdown.document import Document

_COMMENT = (
    r"(<!--|#|//)[ \t]*skillsmith:[ \t]*ignore(-file)?\b((?:[ \t,]*[a-z][a-z0-9]*(?:-[a-z0-9]+)*)*)"
)
_LONGEST_LINE = 10_000
_MOST_SKIPPED = 100
"""How many more comments and blank lines may stand between a comment and what it covers."""


class Suppression(NamedTuple):
    location: Location
    rule: str
    first_line: int
    last_line: int


def read_suppressions(path: str, text: str, document: Document | None = None) -> list[Suppression]:
    """A comment covers its own line; alone on a line, it covers the next line or Markdown block."""
    found = []
    line, offset = 1, 0
    for comment in re.finditer(_COMMENT, text) if "skillsmith:" in text else ():
        line, offset = line + text.count("\n", offset, comment.start()), comment.start()
        where = Location(path, line, offset - text.rfind("\n", 0, offset))
        if document and offset >= document.body_start and _is_quoted(document, where, comment[1]):
            continue
        first = last = where.line
        if comment[2]:
            first, last = 1, sys.maxsize
        elif not text[comment.start() - where.column + 1 : comment.start()].strip(" \t>."):
            last = _reach(text, comment, where.line, document)
        names = list(re.finditer(r"[^\s,]+", comment[3]))
        for name in names:
            column = where.column + comment.start(3) - offset + name.start()
            at = Location(path, line, column, len(name[0]))
            found.append(Suppression(at, name[0], first, last))
        found += [] if names else [Suppression(where, "", first, last)]
    return found


def _is_quoted(document: Document, where: Location, opener: str) -> bool:
    """Markdown that shows a suppression, in code, does not make one."""
    block = document.block_at(where.line)
    if block and block.kind == "code":
        return opener == "<!--"
    line, end = document.lines[where.line - 1], where.column - 1
    return opener != "<!--" or line.count("`", max(end - _LONGEST_LINE, 0), end) % 2 == 1


def _reach(text: str, comment: re.Match[str], line: int, document: Document | None) -> int:
    if document and comment[1] == "<!--":
        first = document.index_at(line) + 1
        for block in document.blocks[first : first + _MOST_SKIPPED]:
            if "skillsmith:" not in block.text[:20]:
                return document.last_line(block)
    skipped = rf"(?:[ \t]*(?:#.*|//.*)?\n){{,{_MOST_SKIPPED}}}"
    following = re.compile(rf".*\n{skipped}(?:.*\\\n)*").match(text, comment.end())
    return line + (following[0].count("\n") if following else 0)


def suppress(
    findings: Iterable[Finding], suppressions: list[Suppression]
) -> tuple[list[Finding], list[Suppression]]:
    """The findings that remain, and the suppressions that silenced nothing."""
    groups: dict[tuple[str, str], list[Finding]] = {}
    for finding in sorted(findings, key=_line):
        groups.setdefault((finding.location.path, finding.rule), []).append(finding)
    silenced, idle = set(), []
    for item in suppressions:
        group = groups.get((item.location.path, item.rule), [])
        start = bisect_left(group, item.first_line, key=_line)
        if covered := group[start : bisect_right(group, item.last_line, key=_line)]:
            silenced.update(covered)
        else:
            idle.append(item)
    return [f for group in groups.values() for f in group if f not in silenced], idle


def _line(finding: Finding) -> int:
    return finding.location.line
