"""A reference can be reached only through another reference.

Agents often skim a file that a reference points to, or never open it. A hub page that says when to
read each of its leaves is good disclosure, so most chains are info. It is a warning where two pages
in a row only pass the reader on, and always under `--standard` or a budget `reference-depth`.

Failing:
    --- SKILL.md
    Read [the formats](references/formats.md) when a file fails to parse.
    --- references/formats.md
    For quoted fields, see [quoting](quoting.md).
    --- references/quoting.md
    For quotes within quotes, see [escapes](escapes.md).
    --- references/escapes.md
    Double the quote.

Repaired:
    --- references/formats.md
    - If a field holds a comma, read [quoting](quoting.md).
    - If a field holds a quote, read [escapes](escapes.md).
    --- references/quoting.md
    Put the field in quotes.
"""

import posixpath
import re

from skillsmith.core.finding import Hit, Hits, Level
from skillsmith.core.suggest import listed
from skillsmith.parsing.markdown.document import Document
from skillsmith.structure.reach import reach
from skillsmith.structure.references import references
from skillsmith.subjects.skill import Skill
from skillsmith.workspace.settings import Budgets

SEVERITY = "warning"


def check(skill: Skill) -> Hits:
    known = references(skill)
    reached = reach(skill) if len(known) > 1 else {}
    deep: dict[str, list[str]] = {}
    for name, step in reached.items():
        is_deep = step.depth > skill.settings.budgets.reference_depth
        if is_deep and name in known and step.via in known and _names(known[step.via], name):
            deep.setdefault(step.via, []).append(name)
    for via, names in deep.items():
        step = min((reached[name] for name in names), key=lambda step: step.offset)
        verb = "is" if len(names) == 1 else "are"
        found = f"{listed(names, 3)} {verb} {step.depth} levels deep, behind {via}"
        message = f"{found}; name each reference in {skill.entry}"
        yield Hit(skill.at(via, step.offset), message, _level(skill, deep, via))


def _level(skill: Skill, deep: dict[str, list[str]], via: str) -> Level:
    if skill.standard or skill.settings.budgets.reference_depth != Budgets().reference_depth:
        return "warning"
    pages, lines = deep[via], (skill.text(via) or "").lower().split("\n")
    if len(pages) == 1:
        is_one_line = len(deep) > 1 and all(len(names) == 1 for names in deep.values())
        return "warning" if is_one_line and reach(skill)[via].via in deep else "info"
    return "silent" if all(_has_cue(lines, posixpath.basename(page)) for page in pages) else "info"


def _has_cue(lines: list[str], base: str) -> bool:
    """Whether a line that names the file has words outside its links and code."""
    named = (line[:500] for line in lines if base.lower() in line)
    outside = (re.sub(r"\[.*?\]\(.*?\)|`.*?`|\S+\.md", "", line) for line in named)
    return any(re.search(r"\w\w", text) for text in outside)


def _names(document: Document, name: str) -> bool:
    """A word that only resembles a file or its folder keeps it reached, but proves no chain."""
    return posixpath.basename(name).lower() in document.text.replace("%20", " ").lower()
