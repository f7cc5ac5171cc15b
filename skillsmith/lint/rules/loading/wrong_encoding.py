"""A document is not saved as UTF-8.

Codex, Hermes and the reference validator refuse such a SKILL.md; other hosts garble it.

Failing:
    --- SKILL.md (utf-16)
    Say hello.

Passing:
    --- SKILL.md
    Sag „Grüß Gott“.
"""

from skillsmith.core.finding import Hit, Hits
from skillsmith.core.location import Location
from skillsmith.subjects.folder import MARKDOWN
from skillsmith.subjects.skill import Skill

SEVERITY = "error"


def check(skill: Skill) -> Hits:
    for name in skill.own:
        decoded = skill.decoded(name) if name.lower().endswith(MARKDOWN) else None
        if decoded and decoded.encoding:
            where = Location(skill.path(name), decoded.bad_line)
            message = f"{name} is not UTF-8 but {decoded.encoding}; save it in the UTF-8 encoding"
            yield Hit(where, message, None if name == skill.entry else "warning")
