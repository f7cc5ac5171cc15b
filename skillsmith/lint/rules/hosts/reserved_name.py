"""The name holds "claude" or "anthropic", which uploads to claude.ai and Anthropic's API refuse.

Every other host loads the skill, Claude Code included.

Failing:
    --- /skills/claude-notes/SKILL.md
    Shorten the notes.

Passing:
    --- /skills/agent-notes/SKILL.md
    Shorten the notes.
"""

from skillsmith.core.finding import Hit, Hits
from skillsmith.hosts.keys import RESERVED_WORDS
from skillsmith.subjects.skill import Skill

SEVERITY = "info"


def check(skill: Skill) -> Hits:
    if word := next((word for word in RESERVED_WORDS if word in skill.name.lower()), None):
        found = f"the name holds the reserved word {word}, which uploads to claude.ai refuse"
        yield Hit(skill.at_key("name"), f"{found}; rename the skill if it is to be uploaded")
