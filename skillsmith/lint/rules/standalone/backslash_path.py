"""A bundled file is named with backslashes.

That works on Windows alone, while forward slashes work everywhere. PowerShell and batch commands
are not reported.

Failing:
    --- SKILL.md
    Read `references\\style.md` first.
    --- references/style.md
    Be brief.

Repaired:
    --- SKILL.md
    Read `references/style.md` first.
"""

from skillsmith.core.finding import Hit, Hits
from skillsmith.core.patterns import pattern
from skillsmith.drift import wording
from skillsmith.drift.passage import Passage, passage_at
from skillsmith.subjects.skill import Skill

SEVERITY = "warning"

_BACKSLASH = pattern(r"\\(?<=\w\\)\w[\w\\.-]*\.[A-Za-z]")
_PATH = pattern(r"(?<![\w.-])[\w.-]++(?:\\[\w.-]++)+")
_WINDOWS = pattern(r"(?i)windows|powershell|pwsh|\.ps1|\.bat\b|\bcmd\b|\$env:|%\w+%|[A-Z]:\\")


def check(skill: Skill) -> Hits:
    for document in skill.documents:
        for found in _PATH.finditer(document.text) if _BACKSLASH.search(document.text) else ():
            name = _bundled_end(skill, found[0].rstrip(".").split("\\"))
            where = document.at(found.start() + len(found[0].rstrip(".")) - len(name), len(name))
            if name and (passage := passage_at(document, where)):
                written = name.replace("/", "\\")
                message = f"{written} has backslashes, which work only on Windows; write {name}"
                yield Hit(where, message, "silent" if _is_meant(passage) else None)


def _bundled_end(skill: Skill, parts: list[str]) -> str:
    ends = ("/".join(parts[first:]) for first in range(max(len(parts) - 10, 0), len(parts) - 1))
    return next((name for name in ends if name in skill.files), "")


def _is_meant(passage: Passage) -> bool:
    """In a passage for Windows, or as a mistake to avoid."""
    block, heading = passage.block, next((one.title for one in passage.headings()), "")
    around = f"{block.info} {block.text[:5000]} {passage.lead_in} {heading}"
    is_for_windows = block.info in ("bat", "batch", "ps", "ps1") or _WINDOWS.search(around)
    return bool(is_for_windows or wording.marked_wrong(passage) or passage.says("example"))
