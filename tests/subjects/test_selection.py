"""Test fixtures and plain pages are no skills to check."""

import json

import pytest
from drift_skill import twins
from harness import findings, rules, skill_md, skillsmith, write

BROKEN = "---\nname: bad\n---\nHi.\n"


@pytest.fixture
def repo(tmp_path):
    (tmp_path / "tests/.git").mkdir(parents=True)
    return write(tmp_path / "tests", {"skills/a/SKILL.md": skill_md("a")})


@pytest.mark.parametrize(
    "folder",
    [
        "tests/fixtures/bad",
        "tests/bad",
        "src/__fixtures__/x/bad",
        "skills/a/evals/bad",
        "evals/skills/bad",
    ],
)
def test_a_fixture_is_checked_only_when_named(repo, folder):
    write(repo, {f"{folder}/SKILL.md": BROKEN})
    done = skillsmith("lint", "--strict", cwd=repo)
    assert (done.returncode, "Skipped 1 test fixture." in done.stdout) == (0, True)
    for named in (folder, f"{folder}/SKILL.md", folder.rpartition("/")[0]):
        assert "missing-field" in rules(repo, named)


@pytest.mark.parametrize(
    ("folder", "beside"),
    [
        ("skills/evals", {}),
        ("skills/tests/bad", {}),
        ("plugins/evals/skills/bad", {}),
        ("evals/skills/bad", {"evals/.claude-plugin/plugin.json": "{}"}),
        ("skills/evals/bad", {"skills/evals/SKILL.md": skill_md("evals")}),
    ],
)
def test_a_skill_that_is_only_filed_under_such_a_name_is_checked(repo, folder, beside):
    assert "missing-field" in rules(write(repo, {f"{folder}/SKILL.md": BROKEN, **beside}))


def test_a_run_that_finds_only_fixtures_is_no_pass(tmp_path):
    done = skillsmith("lint", cwd=write(tmp_path, {"tests/fixtures/bad/SKILL.md": BROKEN}))
    assert (done.returncode, "only 1 test fixture" in done.stderr) == (2, True)


def test_a_marketplace_among_the_fixtures_is_left_out(repo):
    write(repo, {"tests/fixtures/.claude-plugin/marketplace.json": "{}"})
    assert rules(repo) == []
    assert "invalid-marketplace" in rules(repo, "tests/fixtures/.claude-plugin/marketplace.json")


def test_a_nested_page_without_frontmatter_belongs_to_the_skill_that_links_to_it(repo):
    write(repo, {"skills/a/cooling/SKILL.md": "Read [it](../gone.md).\n"})
    assert "missing-frontmatter" in rules(repo)
    write(repo, {"skills/a/SKILL.md": skill_md("a", "Then read [cooling](cooling/SKILL.md).")})
    for named in (".", "skills/a/cooling/SKILL.md"):
        found = [(f["rule"], f["path"]) for f in findings(repo, named)]
        assert found == [("broken-link", "skills/a/cooling/SKILL.md")]


@pytest.mark.parametrize(
    ("folder", "beside"),
    [
        ("⟦skills-legacy¦skills⟧/b", {}),
        ("skills/a/⟦upstream¦b⟧", {}),
        ("⟦archive/b¦skills/archive⟧", {}),
        ("skills/b", {"skills/b/⟦SYNC¦README⟧.md": "From another repository."}),
        (".agents/skills/b", {"skills-lock.json": '{"skills": {"⟦b¦c⟧": {}}}'}),
        ("⟦src/kernels¦skills⟧/b", {}),
    ],
)
def test_a_skill_that_is_not_edited_here_gets_only_advice(tmp_path, folder, beside):
    text = "# Notes" if "kernels" in folder else BROKEN
    for side, case in enumerate(twins(json.dumps([folder, beside], ensure_ascii=False))):
        folder, beside = json.loads(case)
        files = {"skills/a/SKILL.md": skill_md("a"), f"{folder}/SKILL.md": text, **beside}
        root = write(tmp_path / str(side), files)
        assert bool(rules(root)) == bool(side)
        assert rules(root, folder) != [] != rules(root, "--standard")
