"""A document hands work to a subagent that this repository should have, and lacks.

Names are judged as for `unknown-skill`. The agents that hosts bring with them are known.

Failing:
    --- /.claude-plugin/plugin.json
    {"name": "essays"}
    --- SKILL.md
    Start `Agent(subagent_type="essays:fact-finder")` on the draft.

Repaired:
    --- /agents/fact-finder.md
    ---
    name: fact-finder
    description: Checks the claims of a draft.
    ---
    List each claim with its source.
"""

from skillsmith.core.finding import Hits
from skillsmith.drift.names import unknown_names
from skillsmith.subjects.folder import Folder

SEVERITY = "warning"
SCOPE = "documents"


def check(folder: Folder) -> Hits:
    return (hit for kind, hit in unknown_names(folder) if kind == "agent")
