"""The name differs from the folder's.

The specification requires the two to agree. Some hosts go by one and some by the other.

Failing:
    --- SKILL.md
    ---
    name: greeter
    description: Greets people. Use when somebody arrives.
    ---
    Say hello.

Passing:
    --- SKILL.md
    ---
    name: demo
    description: Greets people. Use when somebody arrives.
    ---
    Say hello.
"""

from collections.abc import Iterator

from skillsmith.finding import Hit
from skillsmith.settings import Settings
from skillsmith.skill.disk import nfc
from skillsmith.skill.folder import Skill

SEVERITY = "error"


def check(skill: Skill, settings: Settings) -> Iterator[Hit]:
    if nfc(skill.name) == nfc(skill.folder_name):
        return
    yield Hit(
        skill.at_key("name"),
        f"the name {skill.name[:80]} differs from the folder's, {skill.folder_name}; rename one",
        # A repository's root is named by whoever clones it.
        "info" if skill.is_repository_root else None,
    )
