"""What a baseline or a suppression hid from the first release stays hidden.

The faults are the failing examples of that release's own rules, each in a repository of its own.
"""

import json
import shutil

import pytest
import release
from harness import findings, write
from rule_examples import lay_out

EXAMPLES = """
import json
from skillsmith.lint.examples import explanation
from skillsmith.lint.registry import all_rules
print(json.dumps({rule.name: explanation(rule.doc).failing for rule in all_rules()}))
"""
COMMENTS = {".md": "<!-- {} -->", ".py": "# {}", ".sh": "# {}", ".js": "// {}", ".yaml": "# {}"}


@pytest.fixture(scope="module")
def examples(tmp_path_factory):
    root = tmp_path_factory.mktemp("examples")
    for rule, example in release.ask(EXAMPLES, root, release.environment()).items():
        # One has no example, and the other ends a run with exit code 2, which nothing hides.
        if rule not in ("rule-crashed", "invalid-source"):
            (root / rule).mkdir()
            lay_out(root / rule, example, release.environment())
    return root


@pytest.fixture
def root(examples, tmp_path):
    return shutil.copytree(examples, tmp_path / "examples", symlinks=True)


def folders(root):
    return sorted(path.name for path in root.iterdir() if path.is_dir())


def found_by_release(root, *args):
    return findings(root, *folders(root), *args, env=release.environment())


def by_released_rules(root, *args):
    """A rule that came later may report a fault that the release did not see."""
    found = findings(root, *folders(root), *args)
    return {(one["rule"], one["path"]) for one in found if one["rule"] in folders(root)}


def test_no_fault_has_moved_to_another_rule(examples):
    def places(found):
        return {(one["path"], one["line"], one["column"], one["rule"]) for one in found}

    before = places(found_by_release(examples))
    after = places(findings(examples, *folders(examples)))
    given_up = {place[:3] for place in before - after}
    assert [place for place in after - before if place[:3] in given_up] == []


@pytest.mark.parametrize("hosts", [(), ("--host", "claude", "--host", "hermes")])
def test_a_baseline_hides_what_it_hid(old, root, hosts):
    hidden = found_by_release(root, *hosts)
    assert len({one["rule"] for one in hidden}) > 50
    flags = (*hosts, "--baseline", "baseline.json")
    old(" ".join(["lint", *folders(root), *flags, "--write-baseline"]), root)
    assert found_by_release(root, *flags) == []
    assert by_released_rules(root, *flags) == set()


def test_suppressions_hide_what_they_hid_and_are_not_called_unused(root):
    hidden = found_by_release(root)
    for rule, name in {(one["rule"], one["path"]) for one in hidden}:
        path = root / name
        if path.suffix in COMMENTS and path.is_file() and not path.is_symlink():
            comment = COMMENTS[path.suffix].format(f"skillsmith: ignore-file {rule}")
            path.write_bytes(path.read_bytes() + f"\n{comment}\n".encode())
    left = found_by_release(root)
    assert len(left) < len(hidden) / 2
    assert by_released_rules(root) <= {(one["rule"], one["path"]) for one in left}


def test_a_baseline_beside_line_suppressions_lets_only_a_new_fault_through(old, new, tmp_path):
    head = "---\nname: a\ndescription: Reads. Use when asked to read.\n---\n"
    body = "Read [a](a.md). <!-- skillsmith: ignore broken-link -- made later -->\n\n"
    body += "<!-- skillsmith: ignore broken-link -->\nRead [b](b.md).\n\nRead [c](c.md).\n"
    write(tmp_path, {"a/SKILL.md": head + body, "skillsmith.toml": 'baseline = "known.json"\n'})
    old("lint --write-baseline", tmp_path)
    new("lint --strict", tmp_path)
    write(tmp_path, {"a/SKILL.md": f"{head}Read [d](d.md).\n\n{body}"})
    [found] = json.loads(new("lint --strict --format json", tmp_path, 1))["findings"]
    assert (found["rule"], found["line"]) == ("broken-link", 5)
