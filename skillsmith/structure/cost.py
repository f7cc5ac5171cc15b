"""What a skill costs in an agent's context, in estimated tokens."""

from typing import NamedTuple

from skillsmith.core.tokens import estimate
from skillsmith.parsing.markdown.document import Document
from skillsmith.subjects.skill import Skill


class Part(NamedTuple):
    title: str
    line: int
    end_line: int
    """One past its last line."""
    tokens: int


def catalog_tokens(skill: Skill) -> int:
    """Paid in every conversation: the name and the description."""
    return estimate(f"{skill.name}\n{skill.description}")


def router_tokens(skill: Skill) -> int:
    """Paid when the skill loads: all of SKILL.md."""
    return estimate(skill.text(skill.entry) or "")


def sections(document: Document) -> list[Part]:
    """The document cut at its main headings; a lone title above them is no section."""
    lines = document.lines
    headings = [h for h in document.headings if lines[h.line - 1][:1].strip() not in ("", ">")]
    if headings and all(other.level > headings[0].level for other in headings[1:]):
        headings = headings[1:]
    main: list[tuple[str, int]] = []
    level = 6
    for heading in headings:
        if heading.level <= max(level, 2):
            main.append((heading.title, heading.line))
            level = min(level, heading.level)
    ends = [*(line for _, line in main[1:]), len(lines) + 1]
    return [
        Part(title, line, end, estimate("\n".join(lines[line - 1 : end - 1])))
        for (title, line), end in zip(main, ends, strict=False)
    ]
