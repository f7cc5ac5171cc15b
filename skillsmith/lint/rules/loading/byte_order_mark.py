"""SKILL.md, or a script with a shebang, starts with a byte order mark.

Codex and the reference validator then miss the opening `---`, and the system misses the `#!`.

Failing:
    --- SKILL.md (bom)
    Say hello.

Passing:
    --- SKILL.md
    Say hello.
"""

from skillsmith.core.finding import Fix, Hit, Hits
from skillsmith.subjects.skill import Skill

SEVERITY = "error"
FIXABLE = True


def check(skill: Skill) -> Hits:
    for name in (skill.entry, *skill.scripts):
        decoded = skill.decoded(name)
        if not decoded or not decoded.bom or name.endswith(".ps1"):
            continue
        where, found = skill.at(name), f"{name} starts with a byte order mark (BOM)"
        fix, advice = Fix("drop-bom", where), "save it as UTF-8 without one"
        if name == skill.entry:
            message = f"{found}, which hides the frontmatter from Codex; {advice}"
            yield Hit(where, message, skill.severity_for("codex"), fix)
        elif decoded.text.startswith("#!"):
            yield Hit(where, f"{found}, which hides its shebang; {advice}", "warning", fix)
