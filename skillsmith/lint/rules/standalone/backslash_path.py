"""A bundled file is named with backslashes.

That works on Windows alone, while forward slashes work everywhere. PowerShell and batch commands
are let pass.

Failing:
    --- SKILL.md
    Read `references\\style.md` first.
    --- references/style.md
    Be brief.

Passing:
    --- SKILL.md
    Read `references/style.md` first.
    --- references/style.md
    Be brief.
"""

import re
from collections.abc import Iterator

from skillsmith.core.finding import Hit
from skillsmith.core.patterns import pattern
from skillsmith.drift import context
from skillsmith.subjects.folder import Skill
from skillsmith.workspace.settings import Settings

SEVERITY = "warning"

_WINDOWS = pattern(r"(?i)windows|powershell|pwsh|\.ps1|\.bat\b|\bcmd\b|\$env:|%\w+%|[A-Z]:\\")


def check(skill: Skill, settings: Settings) -> Iterator[Hit]:
    nested = [name for name in skill.files if "/" in name]
    for document in skill.documents:
        for name in nested if "\\" in document.text else ():
            written = name.replace("/", "\\")
            for found in (
                re.finditer(re.escape(written), document.text) if written in document.text else ()
            ):
                where = document.at(found.start(), len(written))
                block, line = document.block_at(where.line), document.lines[where.line - 1]
                if (
                    block is None
                    or block.info in ("bat", "batch", "ps", "ps1")
                    or context.is_example(line)
                ):
                    continue
                around = (block.info, block.text, context.lead_in(document, block))
                if not _WINDOWS.search(
                    " ".join((*around, context.heading_above(document, where.line)))
                ):
                    yield Hit(
                        where,
                        f"{written} has backslashes, which work only on Windows; write {name}",
                    )
