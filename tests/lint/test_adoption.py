"""Settings, suppressions and baselines."""

import json

import pytest
from harness import findings, rules, skill_md, skillsmith, write
from sample_source import edit

LINK = "Read [this](references/gone.md).\n"


@pytest.fixture
def repo(tmp_path):
    files = {"skills/a/SKILL.md": skill_md("a", LINK), "skills/old/SKILL.md": skill_md("new", LINK)}
    return write(tmp_path, {**files, "skills/a/references/spare.md": "Spare.\n", ".git/HEAD": ""})


ALL = ["broken-link", "broken-link", "name-mismatch", "unreached-file"]


@pytest.mark.parametrize(
    ("settings", "args", "expected"),
    [
        ("", [], ALL),
        ("", ["--select", "name-mismatch,router"], ["name-mismatch", "unreached-file"]),
        ("", ["--ignore", "drift", "--ignore", "router"], ["name-mismatch"]),
        ('select = ["loading"]', [], ["name-mismatch"]),
        ('ignore = ["broken-link"]', ["--select", "broken-link"], ALL[:2]),
        ('severity = {broken-link = "info", router = "off"}', [], ["name-mismatch"]),
        ('exclude = ["skills/old"]', [], ["broken-link", "unreached-file"]),
        ('[[overrides]]\npaths = ["old/"]\nignore = ["broken-link"]', [], ALL[1:]),
        ("budgets.router-lines = 2", ["--select", "oversized-router"], ["oversized-router"] * 2),
    ],
)
def test_selection(repo, settings, args, expected):
    assert rules(write(repo, {"skillsmith.toml": settings}), *args) == expected


def test_pyproject_as_windows_saves_it(repo):
    write(
        repo,
        {"pyproject.toml": '[tool.skillsmith]\r\nselect = ["loading"]\r\n'.encode("utf-8-sig")},
    )
    assert rules(repo) == ["name-mismatch"]


@pytest.mark.parametrize(
    ("settings", "cause"),
    [
        (
            "\nselct = []",
            "skillsmith.toml:2:1: unknown key selct in settings; did you mean select?",
        ),
        ('ignore = ["broken-lnk"]', "did you mean broken-link?"),
        ('hosts = ["hermez"]', "did you mean hermes?"),
        ('severity = {broken-link = "warn"}', "did you mean warning?"),
        ('budgets = {router-lines = "many"}', "must be a whole number"),
        ("format = 2", "upgrade"),
        ("select = [", "not valid TOML"),
    ],
)
def test_bad_settings_are_refused(repo, settings, cause):
    done = skillsmith("lint", cwd=write(repo, {"skillsmith.toml": settings}))
    assert (done.returncode, done.stdout) == (2, "")
    assert cause in done.stderr


def test_exit_codes(repo):
    only_a_warning = ["lint", "--select", "unreached-file"]
    assert skillsmith("lint", cwd=repo).returncode == 1
    assert skillsmith(*only_a_warning, cwd=repo).returncode == 0
    assert skillsmith(*only_a_warning, "--strict", cwd=repo).returncode == 1
    assert skillsmith("lint", "--select", "nothing", cwd=repo).returncode == 2


def test_result_is_the_same_from_anywhere(repo):
    write(repo, {"skillsmith.toml": 'severity = {unreached-file = "error"}'})
    (repo / "alias").symlink_to("skills/a")
    spellings = [
        (repo, "skills/a"),
        (repo, "./skills/old/../a/"),
        (repo, "alias"),
        (repo, "skills/a/references/spare.md"),
        (repo / "skills/a/references", "."),
        (repo.parent, str(repo / "skills/a/SKILL.md")),
    ]
    results = [
        [{**f, "path": (cwd / f["path"]).resolve()} for f in findings(cwd, path)]
        for cwd, path in spellings
    ]
    assert [f["severity"] for f in results[0]] == ["error", "error"]
    assert all(result == results[0] for result in results)


@pytest.mark.parametrize(
    ("body", "expected"),
    [
        (LINK[:-1] + " <!-- skillsmith: ignore broken-link -- made later -->\n", []),
        ("<!-- skillsmith: ignore broken-link -->\n\nFirst line,\n" + LINK, []),
        (LINK + "\n<!-- skillsmith: ignore-file broken-link -->\n", []),
        (
            "<!-- skillsmith: ignore broken-link -->\nFine.\n\n" + LINK,
            ["broken-link", "unused-suppression"],
        ),
        (
            LINK[:-1] + " <!-- skillsmith: ignore broken-lnk -->\n",
            ["broken-link", "unused-suppression"],
        ),
        (LINK[:-1] + " Write `<!-- skillsmith: ignore broken-link -->`.\n", ["broken-link"]),
        ("```sh\n# skillsmith: ignore missing-file\npython \\\n  scripts/gone.py\n```\n", []),
    ],
)
def test_inline_suppression(tmp_path, body, expected):
    assert rules(write(tmp_path, {"a/SKILL.md": skill_md("a", body)})) == expected


def test_suppression_of_a_rule_that_did_not_run_is_not_unused(tmp_path):
    write(tmp_path, {"a/SKILL.md": skill_md("a", "Hi. <!-- skillsmith: ignore broken-link -->\n")})
    assert rules(tmp_path, "--ignore", "drift") == []


def test_baseline_fails_only_on_new_findings(repo):
    write(repo, {"skillsmith.toml": 'baseline = "known.json"\nbudgets.router-lines = 3'})
    assert "--write-baseline" in skillsmith("lint", cwd=repo).stderr
    assert (
        skillsmith("lint", "--write-baseline", cwd=repo).stdout
        == "Recorded 6 findings in known.json.\n"
    )
    edit(repo / "skills/a/SKILL.md", "Read", "More lines.\n\nAnd now read")
    assert skillsmith("lint", "--strict", cwd=repo / "skills").returncode == 0
    edit(repo / "skills/old/SKILL.md", LINK, "Or [that](references/gone.md).\n\n" + LINK)
    assert [(f["path"], f["line"]) for f in findings(repo)] == [("skills/old/SKILL.md", 6)]


def test_baseline_of_a_part_keeps_the_rest(repo):
    skillsmith("lint", "--baseline", "known.json", "--write-baseline", cwd=repo)
    whole = json.loads((repo / "known.json").read_text("utf-8"))
    for part in (["skills/a"], ["--select", "router"]):
        skillsmith("lint", *part, "--baseline", "known.json", "--write-baseline", cwd=repo)
        assert json.loads((repo / "known.json").read_text("utf-8")) == whole


def test_baseline_never_overwrites_another_file(repo):
    write(repo, {"notes.json": '{"mine": 1}'})
    assert (
        skillsmith("lint", "--baseline", "notes.json", "--write-baseline", cwd=repo).returncode == 2
    )
    assert (repo / "notes.json").read_text("utf-8") == '{"mine": 1}'


@pytest.mark.parametrize(
    "about",
    ["the link's target references/gone.md does not exist", "as an earlier release worded it"],
)
def test_baseline_of_version_1_keeps_matching(tmp_path, about):
    entry = {"path": "a/SKILL.md", "rule": "broken-link", "about": about, "text": "02f0221c4eee"}
    stored = json.dumps({"version": 1, "findings": [entry]})
    write(tmp_path, {"a/SKILL.md": skill_md("a", LINK), "known.json": stored})
    assert rules(tmp_path, "--baseline", "known.json") == []
