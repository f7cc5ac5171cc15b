"""The rules, for `explain` and for the reference page."""

import textwrap
from itertools import groupby

from skillsmith.core.errors import SkillsmithError
from skillsmith.core.suggest import hint
from skillsmith.lint.examples import explanation
from skillsmith.lint.registry import LintRule, all_rules, families, family_title, load_rule

_EXAMPLES = (
    "In the examples, `--- PATH` starts a file in a skill folder named `demo`, or with a\n"
    "leading `/` in the project around it. A SKILL.md that shows no frontmatter has a valid one.\n"
    '`(frontmatter)` shows keys to set in it. "Repaired" shows only the files that change.\n'
    "A rule's severity is its usual one: a finding that is less sure or less harmful gets less."
)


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
    parts = [f"{name} ({_traits(rule)})", summary, reasons]
    for title, example in examples.items():
        parts.append(f"{title}:\n\n{textwrap.indent(example, '    ')}")
    return "\n\n".join(filter(None, parts))


def render_reference() -> str:
    rules = all_rules()
    parts = [
        "# Rules",
        "<!-- Written by scripts/generate_docs.py from the rules' docstrings. -->",
        _EXAMPLES,
    ]
    table = [f"| [{r.name}](#{r.name}) | {r.family} | {r.severity} | {r.summary} |" for r in rules]
    parts.append("\n".join(["| Rule | Family | Severity | Finds |", "|---|---|---|---|", *table]))
    for family, members in groupby(rules, key=lambda rule: rule.family):
        parts.append(f"## {family_title(family)}")
        for rule in members:
            summary, reasons, examples = explanation(rule.doc)
            parts += [f"### {rule.name}", f"{summary} ({_traits(rule)})", reasons]
            for title, example in examples.items():
                parts += [f"{title}:", f"````text\n{example}\n````"]
    return "\n\n".join(filter(None, parts)) + "\n"


def _traits(rule: LintRule) -> str:
    traits: list[str] = [rule.severity]
    traits += [f"a warning with `--host {host}`" for host in rule.hosts]
    return "; ".join(traits + ["`--fix` mends it where that is certain"] * rule.fixable)
