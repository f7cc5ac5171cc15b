"""Comments that silence a rule: `skillsmith: ignore RULE` and `skillsmith: ignore-file RULE`."""

from __future__ import annotations

import re
import sys
from collections.abc import Iterable
from typing import TYPE_CHECKING, NamedTuple

from skillsmith.finding import Finding
from skillsmith.location import Location, locate

if TYPE_CHECKING:
    from skillsmith.markdown.document import Document

_COMMENT = (
    r"(<!--|#|//)[ \t]*skillsmith:[ \t]*ignore(-file)?\b((?:[ \t,]*[a-z][a-z0-9]*(?:-[a-z0-9]+)*)*)"
)


class Suppression(NamedTuple):
    location: Location
    rule: str
    first_line: int
    last_line: int


def read_suppressions(path: str, text: str, document: Document | None = None) -> list[Suppression]:
    """A comment covers its own line; alone on a line, it covers the next line or Markdown block."""
    found = []
    for comment in re.finditer(_COMMENT, text) if "skillsmith:" in text else ():
        where = locate(path, text, comment.start())
        if (
            document
            and comment.start() >= document.body_start
            and _is_quoted(document, where, comment[1])
        ):
            continue
        first = last = where.line
        if comment[2]:
            first, last = 1, sys.maxsize
        elif not text[comment.start() - where.column + 1 : comment.start()].strip(" \t>"):
            last = _reach(text, comment, where.line, document)
        names = list(re.finditer(r"[^\s,]+", comment[3]))
        for name in names:
            at = locate(path, text, comment.start(3) + name.start(), len(name[0]))
            found.append(Suppression(at, name[0], first, last))
        found += [] if names else [Suppression(where, "", first, last)]
    return found


def _is_quoted(document: Document, where: Location, opener: str) -> bool:
    """Markdown that shows a suppression, in code, does not make one."""
    block = document.block_at(where.line)
    if block and block.kind == "code":
        return opener == "<!--"
    return (
        opener != "<!--" or document.lines[where.line - 1][: where.column - 1].count("`") % 2 == 1
    )


def _reach(text: str, comment: re.Match[str], line: int, document: Document | None) -> int:
    if document and comment[1] == "<!--":
        for block in document.blocks:
            if block.line > line and "skillsmith:" not in block.text[:20]:
                return block.line + block.text.rstrip("\n").count("\n")
    following = re.compile(r".*\n(?:[ \t]*(?:#.*)?\n)*(?:.*\\\n)*").match(text, comment.end())
    return line + (following[0].count("\n") if following else 0)


def suppress(
    findings: Iterable[Finding], suppressions: list[Suppression]
) -> tuple[list[Finding], list[Suppression]]:
    """The findings that remain, and the suppressions that silenced nothing."""
    by_key: dict[tuple[str, str], list[Suppression]] = {}
    for item in suppressions:
        by_key.setdefault((item.location.path, item.rule), []).append(item)
    kept, used = [], set()
    for finding in findings:
        candidates = by_key.get((finding.location.path, finding.rule), ())
        covering = [s for s in candidates if s.first_line <= finding.location.line <= s.last_line]
        used.update(covering)
        if not covering:
            kept.append(finding)
    return kept, [item for item in suppressions if item not in used]
