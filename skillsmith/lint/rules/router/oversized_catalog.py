"""All the names and descriptions together are over the budget `catalog-tokens`.

Every conversation pays for them, and hosts cut a long list short. Few users install a whole
collection, so this is only advice until the settings name a budget.

Failing:
    --- /skillsmith.toml
    budgets.catalog-tokens = 5
    --- SKILL.md
    Say hello.

Repaired:
    --- /skillsmith.toml
    budgets.catalog-tokens = 100
"""

from skillsmith.core.finding import Hit, Hits
from skillsmith.core.suggest import counted, listed
from skillsmith.subjects.repository import Repository
from skillsmith.workspace.settings import Budgets

SEVERITY = "warning"
SCOPE = "repository"


def check(repository: Repository) -> Hits:
    skills, budget = repository.skills, repository.settings.budgets.catalog_tokens
    total = sum(skill.tokens for skill in skills)
    if total > budget:
        costliest = sorted(skills, key=lambda skill: -skill.tokens)[:3]
        found = f"the catalog of {counted(len(skills), 'skill')} costs about {total:,} tokens"
        advice = f"shorten the longest descriptions: {listed(skill.name for skill in costliest)}"
        message = f"{found} (budget {budget:,}); {advice}"
        is_default = budget == Budgets().catalog_tokens
        yield Hit(costliest[0].description_at, message, "info" if is_default else None)
