"""The rules, for `explain`."""

import textwrap
from itertools import groupby

from skillsmith.core.errors import SkillsmithError
from skillsmith.core.suggest import hint
from skillsmith.lint.examples import explanation
from skillsmith.lint.registry import LintRule, all_rules, families, family_title, load_rule


def render_list(only: str = "") -> str:
    width = max(map(len, families()))
    rows = []
    wanted = (rule for rule in all_rules() if only in ("", rule.family))
    for family, rules in groupby(wanted, key=lambda rule: rule.family):
        rows += ["", f"{family}: {family_title(family)}"]
        rows += [f"  {rule.name:<{width}}  {rule.severity:<7}  {rule.summary}" for rule in rules]
    return "\n".join([*rows[1:], "", "`skillsmith explain RULE` shows a rule with examples."])


def render_rule(name: str) -> str:
    if name in families().values():
        return render_list(name)
    if name not in families():
        raise SkillsmithError(f"unknown rule {name}{hint(name, families())}")
    rule = load_rule(name)
    summary, reasons, examples = explanation(rule.doc)
    parts = [f"{name} ({rule_traits(rule)})", summary, reasons]
    for title, example in examples.items():
        parts.append(f"{title}:\n\n{textwrap.indent(example, '    ')}")
    return "\n\n".join(filter(None, parts))


def rule_traits(rule: LintRule) -> str:
    traits: list[str] = [rule.severity]
    when = "a warning with" if rule.severity == "info" else "only with"
    traits += [f"{when} `--host {host}`" for host in rule.hosts]
    return "; ".join(traits + ["`--fix` mends it where that is certain"] * rule.fixable)
