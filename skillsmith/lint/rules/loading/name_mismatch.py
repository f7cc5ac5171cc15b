"""The name differs from the folder's.

The specification requires the two to agree. Some hosts go by one and some by the other. Only the
reference validator refuses the skill, so in a plugin or a project it is a warning. Where the name
follows a scheme, such as a category's prefix, it is info, as it is in a skill that is shipped only
to Claude Code, which loads it either way.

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

import os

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
    """A repository's root, a plain `skill/` and a template are named by whoever copies them."""
    if skill.is_repository_root or (
        skill.folder_name in ("skill", "skills") and not skill.standard
    ):
        return "info"
    is_nested = skill.top != skill.root
    if skill.folder_name.strip("_").lower() in _TO_BE_COPIED:
        # Installers offer a template that stands alone, but not one that a skill bundles.
        return "info" if is_nested else "warning"
    if skill.standard or "skills-ref" in skill.settings.hosts:
        return None
    is_respelt = skill.shipping.hosts and skill.name == skill.folder_name.replace("_", "-")
    # `Tidy Up` in tidy-up/ is reported as an invalid name, and one edit mends both.
    is_respelt = is_respelt or skill.name.lower().replace(" ", "-") == skill.folder_name
    if is_nested or is_respelt or skill.is_shipped_only_to("claude") or _follows_a_scheme(skill):
        return "info"
    return skill.severity_for("skills-ref", "warning")


def _follows_a_scheme(skill: Skill) -> bool:
    """Its name starts with that of its category or plugin, or the names beside it differ too."""
    prefix = skill.name.removesuffix(skill.folder_name).rstrip("-:/")
    groups = (*skill.root.split(os.sep), skill.shipping.namespace)
    if prefix != skill.name and prefix.rpartition(":")[2] in groups:
        return True
    differing = sum(name not in ("", folder) for folder, name in skill.names_beside().items())
    return differing > (skill.folder_name not in skill.name)
