"""A field is longer than the specification allows.

The limits count characters, not bytes: 64 for the name, 1,024 for the description and 500 for
`compatibility`. Most hosts still load the skill, so in a plugin or a project it is a warning. A
description that Claude Code shows whole is only advice where the skill goes to no other host.

Failing:
    --- /skills/a-name-that-goes-on-and-on-and-on-for-more-than-sixty-four-characters/SKILL.md
    Say hello.

Passing:
    --- /skills/a-short-name/SKILL.md
    Say hello.
"""

from skillsmith.core.finding import Hit, Hits
from skillsmith.parsing.frontmatter import SPEC_LENGTHS
from skillsmith.subjects.folder import readmes_around
from skillsmith.subjects.skill import Skill

SEVERITY = "error"

_OTHER_HOSTS = ("codex", "copilot", "cursor", "opencode")


def check(skill: Skill) -> Hits:
    for key, limit in SPEC_LENGTHS.items():
        length = len(skill.frontmatter.text(key).strip()) if skill.frontmatter else 0
        if length > limit:
            message = f"{key} has {length} characters, and the limit is {limit}; shorten it"
            is_fine = key == "description" and _fits_its_only_host(skill, length)
            severity = "info" if is_fine else skill.severity_for("skills-ref", "warning")
            yield Hit(skill.at_key(key), message, severity)


def _fits_its_only_host(skill: Skill, length: int) -> bool:
    from skillsmith.hosts.profiles import load_host

    if not skill.is_shipped_only_to("claude") or length > load_host("claude").cuts[0].over:
        return False
    readme = readmes_around(skill)
    return not any(sign in readme for sign in ("agentskills.io", "npx skills", *_OTHER_HOSTS))
