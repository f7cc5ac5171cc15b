"""The rules, for `explain`."""

import textwrap
from itertools import groupby

from skillsmith.core.errors import SkillsmithError
from skillsmith.core.suggest import hint
from skillsmith.lint.examples import explanation
from skillsmith.lint.registry import LintRule, all_rules, families, family_title, load_rule


def render_list() -> str:
    width = max(map(len, families()))
    rows = []
    for family, rules in groupby(all_rules(), key=lambda rule: rule.family):
        rows += ["", f"{family}: {family_title(family)}"]
        rows += [f"  {rule.name:<{width}}  {rule.severity:<7}  {rule.summary}" for rule in rules]
    return "\n".join([*rows[1:], "", "`skillsmith explain RULE` shows a rule with examples."])


def render_rule(name: str) -> str:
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
    traits += [f"a warning with `--host {host}`" for host in rule.hosts]
    return "; ".join(traits + ["`--fix` mends it where that is certain"] * rule.fixable)
