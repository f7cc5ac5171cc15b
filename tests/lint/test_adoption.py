"""Settings, suppressions and baselines."""

import json
import shutil

import pytest
from harness import findings, rules, skill_md, skillsmith, tree, write
from sample_source import edit, sample_project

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
        ('exclude = ["./skills/old"]', [], ["broken-link", "unreached-file"]),
        ('[[overrides]]\npaths = ["old/"]\nignore = ["broken-link"]', [], ALL[1:]),
        ("budgets.router-lines = 2", ["--select", "oversized-router"], ["oversized-router"] * 2),
    ],
)
def test_selection(repo, settings, args, expected):
    assert rules(write(repo, {"skillsmith.toml": settings}), *args) == expected


@pytest.mark.parametrize(
    "table",
    [
        '[tool."skillsmith"]\nselect = ["loading"]',
        '[ tool . skillsmith ]\nselect = ["loading"]',
        '[tool]\nskillsmith = { select = ["loading"] }',
        '[tool]\nskillsmith.select = ["loading"]',
        'tool.skillsmith.select = ["loading"]',
    ],
)
def test_every_spelling_of_our_table(repo, table):
    assert rules(write(repo, {"pyproject.toml": table})) == ["name-mismatch"]


@pytest.mark.parametrize(
    "mention",
    ['text = "see [tool.skillsmith]"', "[tool.skillsmith-x]", 'skillsmith = { path = "." }'],
)
def test_a_mention_in_pyproject_hides_no_settings_above(repo, mention):
    write(repo, {"skillsmith.toml": 'select = ["loading"]', "skills/pyproject.toml": mention})
    assert rules(repo) == ["name-mismatch"]


SETTINGS_OF_FORMAT_1 = """\
format = 1
select = ["loading", "router", "broken-link", "unknown-flag", "cut-in-hermes-index"]
ignore = ["unreached-file"]
hosts = ["hermes"]
exclude = ["skills/drafts/"]
categories = ["skills"]
known-keys = ["flavour"]
baseline = "known.json"

[severity]
name-mismatch = "warning"
unknown-category = "off"

[budgets]
router-lines = 6
router-tokens = 5000
reference-tokens = 10000
reference-depth = 1
contents-lines = 100
description-tokens = 250
catalog-tokens = 20000

[[overrides]]
paths = ["skills/old/"]
ignore = ["router"]
severity = { broken-link = "warning" }

[[docs]]
paths = ["README.md"]
against = "help.txt"
command = "tidy"

[marketplace]
name = "garden"
owner = "gardeners"
description = "Skills for gardens."
write = false
"""
BASELINE_OF_VERSION_1 = """\
{"version": 1, "findings": [
  {"path": "skills/a/SKILL.md", "rule": "broken-link", "about": "reworded", "text": "02f0221c4eee"}
]}
"""


def test_settings_and_baseline_of_version_1_keep_their_meaning(repo):
    files = {
        "skillsmith.toml": SETTINGS_OF_FORMAT_1,
        "known.json": BASELINE_OF_VERSION_1,
        "README.md": "```sh\ntidy --slow\n```\n",
        "help.txt": "usage: tidy [-h] [--fast]\n\noptions:\n  -h, --help  help\n  --fast      go\n",
        "skills/b/SKILL.md": skill_md("b", "One.\nTwo.\n", "flavour: plain\n"),
        "skills/drafts/SKILL.md": "Bare.\n",
    }
    found = findings(write(repo, files), info=True)
    assert [(f["path"], f["rule"], f["severity"]) for f in found] == [
        ("README.md", "unknown-flag", "error"),
        ("skills/b/SKILL.md", "oversized-router", "warning"),
        ("skills/old/SKILL.md", "name-mismatch", "warning"),
        ("skills/old/SKILL.md", "broken-link", "warning"),
    ]


@pytest.mark.parametrize(
    "files",
    [
        {"skillsmith.toml": "format = 2\nnovelty = true\n"},
        {"skillsmith.toml": 'baseline = "b.json"', "b.json": '{"version": 2, "novelty": []}'},
    ],
)
@pytest.mark.parametrize("args", [[], ["--write-baseline"]])
def test_a_newer_format_is_refused_and_left_alone(repo, files, args):
    before = tree(write(repo, files))
    done = skillsmith("lint", *args, cwd=repo)
    (message,) = done.stderr.splitlines()
    assert (done.returncode, tree(repo)) == (2, before)
    assert " 2, and this skillsmith reads" in message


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
        ('format = "1"', "format must be the number 1"),
        ('[budgets]\nignore = ["drift"]', "move it above the first [table]"),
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


def test_selected_rules_that_cannot_run_do_not_pass(tmp_path):
    write(sample_project(tmp_path), {"skills/_src/notes/skill.yaml": "title: [\n"})
    done = skillsmith("lint", "--select", "translation", cwd=tmp_path)
    assert (done.returncode, "invalid-source" in done.stdout) == (2, True)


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


def test_suppression_is_unused_only_where_the_run_could_know(tmp_path):
    comment = "# skillsmith: ignore-file duplicate-name, trips-hermes-guard\n"
    silenced = skill_md("a", "Run sudo x.\n", comment)
    files = {"one/a/SKILL.md": skill_md("a"), "two/a/SKILL.md": silenced}
    write(tmp_path, {**files, ".git/HEAD": ""})
    assert rules(tmp_path) == rules(tmp_path, "two/a/SKILL.md") == []
    (tmp_path / "one/a/SKILL.md").unlink()
    edit(tmp_path / "two/a/SKILL.md", "sudo ", "")
    assert rules(tmp_path) == ["unused-suppression"]
    assert rules(tmp_path, "--host", "hermes") == ["unused-suppression"] * 2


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
    files = {
        "twin/a/SKILL.md": skill_md("a"),
        "README.md": "```sh\ntidy --slow\n```\n",
        "help.txt": "usage: tidy [--fast]\n\noptions:\n  --fast  go\n",
    }
    write(repo, files)
    against = [".", "--against", "help.txt"]

    def recorded(*args):
        skillsmith("lint", *args, "--baseline", "known.json", "--write-baseline", cwd=repo)
        stored = json.loads((repo / "known.json").read_text("utf-8"))
        return sorted(entry["rule"] for entry in stored["findings"])

    recorded()
    whole = recorded(*against)
    assert whole == sorted([*ALL, "duplicate-name", "unknown-flag"])
    for part in (["skills/a"], ["twin/a"], ["--select", "router"], [], against):
        assert recorded(*part) == whole
    shutil.rmtree(repo / "skills")
    assert recorded() == ["unknown-flag"]


def test_each_skill_answers_to_the_baseline_of_its_own_settings(repo):
    write(repo, {f"{at}/skillsmith.toml": 'baseline = "known.json"' for at in (".", "team")})
    (repo / "skills/old").rename(repo / "team/old")
    assert skillsmith("lint", "--write-baseline", cwd=repo).stdout.splitlines() == [
        "Recorded 2 findings in known.json.",
        "Recorded 2 findings in team/known.json.",
    ]
    assert rules(repo) == rules(repo, "team") == rules(repo, "skills/a") == []
    write(repo, {"team/skillsmith.toml": ""})
    assert "left out 2 findings" in skillsmith("lint", "--write-baseline", cwd=repo).stderr
    assert rules(repo) == rules(repo, "team") == ["broken-link", "name-mismatch"]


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
