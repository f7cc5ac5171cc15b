"""The name differs from the folder's.

The specification requires the two to agree. Some hosts go by one and some by the other. Only
the reference validator refuses the skill, so in a plugin or a project it is a warning.

Failing:
    --- SKILL.md
    ---
    name: greeter
    description: Greets people. Use when somebody arrives.
    ---
    Say hello.

Passing:
    --- SKILL.md (frontmatter)
    description: Greets people. Use when somebody arrives.
"""

from skillsmith.core.finding import Hit, Hits, Severity
from skillsmith.subjects.skill import Skill
from skillsmith.workspace.files import nfc

SEVERITY = "error"

_TO_BE_COPIED = ("template", "skill-template", "skeleton", "skill-skeleton")


def check(skill: Skill) -> Hits:
    if nfc(skill.name) == nfc(skill.folder_name):
        return
    message = f"the name {skill.name[:80]} differs from the folder's, {skill.folder_name}"
    yield Hit(skill.at_key("name"), f"{message}; rename one", _severity(skill))


def _severity(skill: Skill) -> Severity | None:
    """A repository's root is named by whoever clones it, and a template by whoever copies it."""
    if skill.is_repository_root:
        return "info"
    is_nested = skill.top != skill.root
    if skill.folder_name.strip("_").lower() in _TO_BE_COPIED:
        # Installers offer a template that stands alone, but not one that a skill bundles.
        return "info" if is_nested else "warning"
    if is_nested and not skill.standard:
        return "info"
    has_a_prefix = skill.name.endswith(f"-{skill.folder_name}") and not skill.standard
    return "warning" if has_a_prefix else skill.severity_for("skills-ref", "warning")
