"""A reference can be reached only through another reference.

Agents often skim a file that a reference points to, or never open it. Name each reference in
SKILL.md. The setting `reference-depth` allows longer chains.

Failing:
    --- SKILL.md
    Read [the formats](references/formats.md) when a file fails to parse.
    --- references/formats.md
    For quoted fields, see [quoting](quoting.md).
    --- references/quoting.md
    Double the quote.

Passing:
    --- SKILL.md
    Read [the formats](references/formats.md) when a file fails to parse, and
    [quoting](references/quoting.md) for quoted fields.
    --- references/formats.md
    For quoted fields, see [quoting](quoting.md).
    --- references/quoting.md
    Double the quote.
"""

import posixpath
from collections.abc import Iterator

from skillsmith.core.finding import Hit
from skillsmith.core.suggest import listed
from skillsmith.parsing.markdown.document import Document
from skillsmith.structure.reach import reach
from skillsmith.structure.references import references
from skillsmith.subjects.folder import Skill
from skillsmith.workspace.settings import Settings

SEVERITY = "warning"


def check(skill: Skill, settings: Settings) -> Iterator[Hit]:
    known = references(skill)
    reached = reach(skill) if len(known) > 1 else {}
    deep: dict[str, list[str]] = {}
    for name, step in reached.items():
        is_deep = step.depth > settings.budgets.reference_depth
        if is_deep and name in known and step.via in known and _names(known[step.via], name):
            deep.setdefault(step.via, []).append(name)
    for via, names in deep.items():
        step = min((reached[name] for name in names), key=lambda step: step.offset)
        verb = "is" if len(names) == 1 else "are"
        found = f"{listed(names, 3)} {verb} {step.depth} levels deep, behind {via}"
        yield Hit(skill.at(via, step.offset), f"{found}; name each reference in {skill.entry}")


def _names(document: Document, name: str) -> bool:
    """A word that only resembles a file or its folder keeps it reached, but proves no chain."""
    return posixpath.basename(name).lower() in document.text.replace("%20", " ").lower()
