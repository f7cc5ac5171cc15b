"""Each rule's docstring is its test: the failing example is found, and the passing one is not."""

import pytest
from harness import skillsmith, tree
from rule_examples import lay_out

from skillsmith.api import lint
from skillsmith.lint.examples import explanation
from skillsmith.lint.registry import all_rules

# No input makes a sound rule crash; test_engine.py plants a broken one.
RULES = [rule for rule in all_rules() if rule.name != "rule-crashed"]


def found(root):
    since = "HEAD" if (root / ".git/HEAD").exists() else None
    names = {finding.rule for finding in lint([root], cache=False, since=since).findings}
    assert "rule-crashed" not in names
    return names


@pytest.mark.parametrize("rule", RULES, ids=lambda rule: rule.name)
def test_failing_example_is_found(rule, tmp_path):
    lay_out(tmp_path, explanation(rule.doc).examples["Failing"])
    assert rule.name in found(tmp_path)


@pytest.mark.parametrize("rule", RULES, ids=lambda rule: rule.name)
def test_passing_example_is_quiet(rule, tmp_path):
    examples = explanation(rule.doc).examples
    lay_out(tmp_path, examples.get("Passing") or f"{examples['Failing']}\n{examples['Repaired']}")
    assert rule.name not in found(tmp_path)


@pytest.mark.parametrize("rule", [r for r in RULES if r.fixable], ids=lambda rule: rule.name)
def test_fix_mends_the_failing_example_once(rule, tmp_path):
    lay_out(tmp_path, explanation(rule.doc).examples["Failing"])
    skillsmith("lint", "--fix", cwd=tmp_path)
    assert rule.name not in found(tmp_path)
    mended = tree(tmp_path)
    skillsmith("lint", "--fix", cwd=tmp_path)
    assert tree(tmp_path) == mended
