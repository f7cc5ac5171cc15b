"""SKILL.md is over its budget of lines or tokens.

All of it is loaded whenever the skill is used. Move what is needed only sometimes to references/;
`skillsmith import --split` does that. The budgets are `router-lines` and `router-tokens`.

Failing:
    --- SKILL.md (x501)
    Say hello.

Passing:
    --- SKILL.md (x100)
    Say hello.
"""

from skillsmith.core.finding import Hit, Hits
from skillsmith.structure.cost import router_tokens, sections
from skillsmith.subjects.skill import Skill

SEVERITY = "warning"


def check(skill: Skill) -> Hits:
    router, budgets = skill.router, skill.settings.budgets
    if router is None:
        return
    lines, tokens = router.text.count("\n") + (not router.text.endswith("\n")), router_tokens(skill)
    over = []
    if lines > budgets.router_lines:
        over.append(f"{lines:,} lines (budget {budgets.router_lines:,})")
    if tokens > budgets.router_tokens:
        over.append(f"about {tokens:,} tokens (budget {budgets.router_tokens:,})")
    if over:
        costliest = sorted(sections(router), key=lambda part: -part.tokens)[:3]
        named = ", ".join(f'"{part.title[:60]}" ({part.tokens:,} tokens)' for part in costliest)
        advice = "move detail to references/"
        if named:
            advice = f"move the costliest sections to references/: {named}"
        yield Hit(skill.at(skill.entry), f"{skill.entry} has {' and '.join(over)}; {advice}")
