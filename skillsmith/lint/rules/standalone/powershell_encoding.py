"""A PowerShell script has text beyond ASCII, but no byte order mark.

Windows PowerShell 5.1 reads such a file in the system's code page and garbles its strings. Comments
do not count, nor does a script or a skill that requires PowerShell 6 or later.

Failing:
    --- SKILL.md
    Run `powershell -File scripts/greet.ps1`.
    --- scripts/greet.ps1
    Write-Output "你好"

Repaired:
    --- scripts/greet.ps1 (bom)
    Write-Output "你好"
"""

import re

from skillsmith.core.finding import Hit, Hits, Level
from skillsmith.subjects.skill import Skill

SEVERITY = "warning"


def check(skill: Skill) -> Hits:
    for name in skill.scripts:
        decoded = skill.decoded(name) if name.endswith(".ps1") else None
        if not decoded or decoded.bom or decoded.encoding or decoded.text.isascii():
            continue
        if re.search(r"(?i)#requires +-(?:version +[6-9]|psedition +core)", decoded.text):
            continue
        pieces = re.finditer(r"(?s:<#.*?(?:#>|\Z))|(?<!\S)#.*|([^\x00-\x7f]+)", decoded.text)
        if found := next((piece for piece in pieces if piece[1]), None):
            problem = f"{name} has no byte order mark, so Windows PowerShell 5.1 garbles this text"
            where = skill.at(name, found.start(), len(found[0]))
            yield Hit(where, f"{problem}; save it as UTF-8 with a BOM", _level(skill, decoded.text))


def _level(skill: Skill, script: str) -> Level:
    router, texts = skill.text(skill.entry) or "", (one.text for one in skill.documents)
    if re.search(r"(?i)5\.1|powershell(?:\.exe)? -", router):
        return "warning"
    is_new = any(re.search(r"(?i)powershell (?:core|[67])|\bpwsh ", text) for text in texts)
    return "silent" if is_new or script.startswith("#!") else "warning"
