"""A shell variable stands directly before a character beyond ASCII.

In a UTF-8 locale, bash on macOS takes that character's first byte as part of the name.

Failing:
    --- SKILL.md
    Run `bash scripts/count.sh`.
    --- scripts/count.sh
    echo "（共 $total）"

Repaired:
    --- scripts/count.sh
    echo "（共 ${total}）"
"""

import re

from skillsmith.core.finding import Hit, Hits
from skillsmith.subjects.skill import Skill

SEVERITY = "warning"

_PIECES = (
    r"""\\.|(?<!\S)#.*|<<-? *['"](\w+)['"](?s:.*?)\n\s*\1\b|'[^']*'"""
    r"""|"(?:[^"\\]|\\.|\\\n)*"|\$\w+[^\x00-\x7f]"""
)
_VARIABLE = r"(?<!\\)\$([A-Za-z_][A-Za-z0-9_]*)(?=[^\x00-\x7f])"


def check(skill: Skill) -> Hits:
    for name in skill.scripts:
        text = skill.text(name) or ""
        is_shell = name.endswith((".sh", ".bash")) or re.match(r"#!.*\b(?:ba)?sh\b", text)
        if not is_shell or text.isascii() or not re.search(_VARIABLE, text):
            continue
        for piece in re.finditer(_PIECES, text, re.ASCII):
            for found in re.finditer(_VARIABLE, piece[0]) if piece[0][0] in '"$' else ():
                where = skill.at(name, piece.start() + found.start(), len(found[0]))
                problem = f"bash on macOS reads the character after {found[0]} as part of its name"
                yield Hit(where, f"{problem}; write ${{{found[1]}}}")
