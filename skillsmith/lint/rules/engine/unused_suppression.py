"""A suppression comment silences nothing.

It would hide the next real finding on its line. Remove it, or correct the rule's name.

Failing:
    --- SKILL.md
    Say hello. <!-- skillsmith: ignore broken-link -->

Passing:
    --- SKILL.md
    Read [the log](log.md). <!-- skillsmith: ignore broken-link -->
"""

from skillsmith.core.finding import Hit, Hits
from skillsmith.core.suggest import nearest
from skillsmith.lint.scopes import Run

SEVERITY = "warning"
SCOPE = "run"


def check(run: Run) -> Hits:
    for item in run.idle:
        if not item.rule:
            message = "this suppression names no rule; write the rule after `ignore`"
        elif item.rule not in run.rule_names:
            close = nearest(item.rule, run.rule_names)
            advice = f"did you mean {close}?" if close else "put a reason after ` -- `"
            message = f"unknown rule {item.rule} in a suppression; {advice}"
        else:
            message = f"unused suppression of {item.rule}; remove it"
        yield Hit(item.location, message)
