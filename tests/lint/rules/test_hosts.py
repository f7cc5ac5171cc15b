import json

import pytest
from harness import findings, skill_md, write


def found(root, rule, *args):
    listed = findings(root, "--select", rule, *args, info=True)
    assert all(finding["rule"] == rule for finding in listed)
    return listed


def places(root, rule, *args):
    return [(f["path"], f["line"], f["column"]) for f in found(root, rule, *args)]


def with_body(root, body, extra="", **files):
    return write(root, {"a/SKILL.md": skill_md("a", body, extra), **files})


def with_description(root, description):
    return write(root, {"a/SKILL.md": f"---\nname: a\ndescription: {description}\n---\nHi.\n"})


@pytest.mark.parametrize(
    ("rule", "host", "body", "extra"),
    [
        ("dollar-becomes-argument", "claude", "Pay $1.", ""),
        ("trips-hermes-guard", "hermes", "Read AGENTS.md.", ""),
        ("path-stops-install", "hermes", "Read `references/*.md`.", ""),
        ("yaml-beyond-validator", "skills-ref", "Hi.", "metadata: {}\n"),
        ("key-of-one-host", "skills-ref", "Hi.", "model: fast\n"),
    ],
)
def test_advice_becomes_a_warning_for_its_own_host_alone(tmp_path, rule, host, body, extra):
    with_body(tmp_path, body, extra)
    runs = [found(tmp_path, rule, *args) for args in ((), ("--host", "gemini"), ("--host", host))]
    assert [[f["severity"] for f in run] for run in runs] == [["info"], ["info"], ["warning"]]


@pytest.mark.parametrize(
    ("body", "columns"),
    [
        ("Branch: !`git branch`", [9]),
        ("Use `!` and `/`.", [6]),
        ("```!\ndate\n```", [4]),
        ("Look for `#REF!` and `a != b`, or `$!` and `!important`.", []),
        ("Stop! `rm` deletes.", []),
    ],
)
def test_bang(tmp_path, body, columns):
    with_body(tmp_path, body, **{"a/references/b.md": "!`date`"})
    assert places(tmp_path, "bang-runs-command") == [("a/SKILL.md", 6, n) for n in columns]


@pytest.mark.parametrize(
    ("body", "extra", "count"),
    [
        ("awk '{print $1, $2}'", "", 2),
        ("It costs \\$1.50, or $5k.", "", 0),
        ("Fix issue $1.", "argument-hint: number\n", 0),
        ("Fix $ARGUMENTS for $1.50.", "", 1),
        ("Hi.", "license: $1\n", 0),
    ],
)
def test_dollar(tmp_path, body, extra, count):
    assert len(found(with_body(tmp_path, body, extra), "dollar-becomes-argument")) == count


@pytest.mark.parametrize(
    ("description", "count"),
    [
        ("a" * 60, 0),
        ("a" * 61, 1),
        ("水" * 61, 1),
        ("给植物浇水。" + "水" * 61, 0),
        ("Waters plants, e.g. " + "a" * 61, 1),
    ],
)
def test_hermes_index(tmp_path, description, count):
    assert len(found(with_description(tmp_path, description), "cut-in-hermes-index")) == count


def test_tag_is_placed_in_a_block_scalar(tmp_path):
    with_description(tmp_path, ">\n  Plans a walk\n  in <城市>.")
    assert places(tmp_path, "tag-in-description") == [("a/SKILL.md", 5, 6)]


def test_files_that_hermes_leaves_behind(tmp_path):
    names = ("scripts/run.py", "scripts/helper.py", "references/a.md", "forms.md", "LICENSE")
    body = "Run `scripts/run.py`. 阅读references/a.md 和 forms.md"
    with_body(tmp_path, body, **{f"a/{name}": "x" for name in names})
    left = {f["message"].split(";")[0].split()[-1] for f in found(tmp_path, "file-left-behind")}
    assert left == {"scripts/helper.py", "references/a.md", "forms.md"}


def test_guard_reads_every_file_once_hermes_is_named(tmp_path):
    files = {
        "a/scripts/run.py": 'import os\nprint(os.environ["HOME"])\n',
        "a/assets/table.bin": "x",
        "a/assets/large.png": b"\0" * 1_100_000,
        "a/notes/todo.md": "sudo",
        "a/.skillignore": "notes/\n",
    }
    with_body(tmp_path, "Hi.", **files)
    assert places(tmp_path, "trips-hermes-guard") == []
    assert places(tmp_path, "trips-hermes-guard", "--host", "hermes") == [
        ("a/SKILL.md", 1, 1),
        ("a/assets/table.bin", 1, 1),
        ("a/scripts/run.py", 2, 7),
    ]


def test_refusal_names_the_host_and_the_key(tmp_path):
    with_body(tmp_path, "Hi.", "metadata:\n  internal: true\n")
    assert found(tmp_path, "refused-by-host", "--host", "codex") == []
    [finding] = found(tmp_path, "refused-by-host", "--host", "npx-skills")
    assert finding["line"] == 4
    assert finding["message"] == "npx skills will not load it: metadata.internal is true"


def test_missing_icon(tmp_path):
    with_body(
        tmp_path, "Hi.", **{"a/agents/openai.yaml": "interface:\n  icon_small: assets/a.svg\n"}
    )
    assert places(tmp_path, "invalid-openai-yaml") == [("a/agents/openai.yaml", 2, 3)]


@pytest.mark.parametrize("indent", [2, "\t"])
def test_marketplace_faults_have_their_line(tmp_path, indent):
    plugins = [{"name": "a", "source": "./a"}, {"name": "b", "source": "a"}]
    text = json.dumps({"name": "m", "owner": {"name": "o"}, "plugins": plugins}, indent=indent)
    with_body(tmp_path, "Hi.", **{".claude-plugin/marketplace.json": text})
    [finding] = found(tmp_path, "invalid-marketplace")
    assert (finding["line"], finding["severity"]) == (13, "error")
    assert "write ./a" in finding["message"]


@pytest.mark.parametrize(
    "text", ["", "[" * 100_000, '{"plugins": [null, {"source": {"source": []}}]}'], ids=range(3)
)
def test_odd_marketplace_is_a_finding(tmp_path, text):
    with_body(tmp_path, "Hi.", **{".claude-plugin/marketplace.json": text})
    assert {f["rule"] for f in findings(tmp_path, "--select", "hosts,engine")} == {
        "invalid-marketplace"
    }
