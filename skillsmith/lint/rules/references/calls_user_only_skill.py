"""A skill tells the agent to start another that only the user may start.

With `disable-model-invocation: true`, Claude Code refuses the call. Telling the user to start the
skill is fine. It is info where the skill is not shipped to Claude Code.

Failing:
    --- SKILL.md
    If there is no ledger, invoke the `ledger-setup` skill.
    --- /skills/ledger-setup/SKILL.md
    ---
    name: ledger-setup
    description: Creates a ledger. Use when a club starts keeping books.
    disable-model-invocation: true
    ---
    Ask for the currency.

Repaired:
    --- SKILL.md
    If there is no ledger, ask the user to run `/ledger-setup`.
"""

from skillsmith.core.finding import Hit, Hits
from skillsmith.drift.user_only import calls_of_user_only_skills
from skillsmith.hosts.keys import USER_ONLY
from skillsmith.subjects.skill import Skill

SEVERITY = "warning"


def check(skill: Skill) -> Hits:
    for document, mention in calls_of_user_only_skills(skill):
        found = f"{mention.name} sets {USER_ONLY}, so the agent's call is refused"
        message = f"{found}; ask the user to run /{mention.written}, or remove that key"
        place = document.at(mention.start, len(mention.written))
        yield Hit(place, message, skill.severity_for("claude"), cause=mention.name)
