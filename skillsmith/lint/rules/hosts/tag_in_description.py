"""The description holds something that looks like an XML tag.

The specification allows it, but uploads to claude.ai and to Anthropic's API refuse the skill. A
plugin or a project's own skill is not uploaded, so there it is info. So it is where the README
tells users how to install the skills and does not name claude.ai.

Failing:
    --- SKILL.md (frontmatter)
    description: Plans a walk. Use when the user asks for a day in <city>.

Passing:
    --- SKILL.md (frontmatter)
    description: Plans a walk. Use when the user has < 8 hours and > 2 sights.
"""

import re

from skillsmith.core.finding import Hit, Hits
from skillsmith.subjects.folder import readmes_around
from skillsmith.subjects.skill import Skill

SEVERITY = "warning"


def check(skill: Skill) -> Hits:
    description = skill.description
    found = re.search(r"</?[^\W\d][^<>]*+>", description) if "<" in description else None
    node = skill.frontmatter.get("description") if found and skill.frontmatter else None
    if found and node:
        tag = found[0]
        offset = (skill.text(skill.entry) or "").find(tag, node.start, node.end)
        where = (
            skill.at(skill.entry, offset, len(tag)) if offset > 0 else skill.at_key("description")
        )
        shown = tag if len(tag) <= 60 else f"{tag[:57]}..."
        message = f"the description has the tag {shown}, which uploads to Claude refuse"
        severity = "info" if _is_only_installed(skill) else skill.severity_for("claude.ai")
        yield Hit(where, f"{message}; leave out the angle brackets", severity)


def _is_only_installed(skill: Skill) -> bool:
    if skill.standard:
        return False
    text = readmes_around(skill)
    return bool(re.search(r"npx |git clone|install|/skills", text)) and "claude.ai" not in text
