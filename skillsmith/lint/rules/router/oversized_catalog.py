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
    total, budget = (
        sum(skill.tokens for skill in repository.skills),
        repository.settings.budgets.catalog_tokens,
    )
    if total > budget:
        costliest = sorted(repository.skills, key=lambda skill: -skill.tokens)[:3]
        found = (
            f"the catalog of {counted(len(repository.skills), 'skill')} costs "
            f"about {total:,} tokens (budget {budget:,})"
        )
        yield Hit(
            costliest[0].description_at,
            (
                f"{found}; shorten the longest descriptions: "
                f"{listed(skill.name for skill in costliest)}"
            ),
            "info" if budget == Budgets().catalog_tokens else None,
        )
