"""The description holds something that looks like an XML tag.

The specification allows it, but uploads to claude.ai and to Anthropic's API refuse the skill. A
plugin or a project's own skill is not uploaded, so there it is info.

Failing:
    --- SKILL.md (frontmatter)
    description: Plans a walk. Use when the user asks for a day in <city>.

Passing:
    --- SKILL.md (frontmatter)
    description: Plans a walk. Use when the user has < 8 hours and > 2 sights.
"""

import re

from skillsmith.core.finding import Hit, Hits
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
        yield Hit(
            where, f"{message}; leave out the angle brackets", skill.severity_for("claude.ai")
        )
