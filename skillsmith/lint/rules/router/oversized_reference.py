"""A reference costs more tokens than its budget, `reference-tokens`.

An agent that needs one fact from it pays for all of it.

Failing:
    --- SKILL.md
    Read `references/codes.md` when a code is unknown.
    --- references/codes.md (x1500)
    Code 1234 means that all is well.

Repaired:
    --- references/codes.md
    Code 1234 means that all is well.
"""

from skillsmith.core.finding import Hit, Hits
from skillsmith.core.tokens import estimate
from skillsmith.structure.references import references
from skillsmith.subjects.skill import Skill

SEVERITY = "info"


def check(skill: Skill) -> Hits:
    budget = skill.settings.budgets.reference_tokens
    for name, document in references(skill).items():
        if len(document.text) * 2 > budget and (tokens := estimate(document.text)) > budget:
            message = f"{name} has about {tokens:,} tokens (budget {budget:,}); split it by topic"
            yield Hit(skill.at(name), message)
