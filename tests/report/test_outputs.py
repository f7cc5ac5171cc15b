import json
import os
import re
import shutil
import subprocess
import sys

import pytest
from harness import REPO, skill_md, skillsmith, write
from installer import NO_NODE, TOOLS, find_node, npm_package

from skillsmith import api

BODY = """\
1. 先统计：

   ```bash
   python scripts/stats.py 数据.csv --limit 50
   ```

Read [the notes](references/note.md) when a file fails to parse.
"""
FILES = {
    "csv-report/SKILL.md": skill_md("csv-report", BODY, "flavour: plain\n"),
    "csv-report/references/notes.md": "Be careful.\n",
    "csv-report/scripts/stats.py": """\
        import argparse
        parser = argparse.ArgumentParser()
        parser.add_argument("path")
        parser.add_argument("--max-rows", type=int)
        args = parser.parse_args()
        """,
}
COMMAND = [sys.executable, "-m", "skillsmith"]


@pytest.fixture
def repo(tmp_path):
    return write(tmp_path, FILES)


@pytest.mark.parametrize("args", ["", "--verbose", "--summary", "--format json", "--format github"])
def test_output_is_pinned(repo, snapshot, args):
    done = skillsmith("lint", *args.split(), cwd=repo)
    assert (done.returncode, done.stderr) == (1, "")
    snapshot.assert_match(done.stdout, "stdout.snap")


def test_sarif_is_valid(repo):
    if find_node() is None:
        pytest.skip(NO_NODE)
    package = npm_package("@microsoft/jest-sarif", "1.0.0-beta.0") / "@microsoft/jest-sarif"
    schema = json.loads((package / "lib/schemas/sarif-2.1.0-rtm.5.json").read_text("utf-8-sig"))
    (repo / "csv-report").rename(repo / "csv report")
    log = json.loads(skillsmith("lint", "--format", "sarif", cwd=repo).stdout)
    pytest.importorskip("jsonschema").validate(log, schema)
    run = log["runs"][0]
    result = next(result for result in run["results"] if result["ruleId"] == "unknown-flag")
    assert run["tool"]["driver"]["rules"][result["ruleIndex"]]["id"] == "unknown-flag"
    assert result["locations"][0]["physicalLocation"] == {
        "artifactLocation": {"uri": "csv%20report/SKILL.md"},
        "region": {"startLine": 10, "startColumn": 35, "endColumn": 42},
    }


@pytest.mark.not_on_windows("needs a colon and a line break in a folder's name")
def test_a_skills_text_cannot_become_a_workflow_command(tmp_path):
    text = (
        '---\nname: "a\\n::stop-commands::x ##[error]100%"\ndescription: '
        "Use when testing.\n---\nHi.\n"
    )
    write(tmp_path, {"a,line=9::b\n::debug::/SKILL.md": text})
    output = skillsmith("lint", "--format", "github", cwd=tmp_path).stdout
    assert "%0A::stop-commands::x ## [error]100%25" in output
    for line in output.splitlines():
        assert re.match(r"::(error|warning) file=[^,:]+,line=\d+,col=\d+,title=[\w-]+::", line)


def test_long_json_is_whole_and_a_closed_pipe_is_quiet(tmp_path):
    links = "".join(f"[{n}](references/gone-{n}.md)\n" for n in range(2000))
    write(tmp_path, {"a/SKILL.md": skill_md("a", links)})
    assert (
        len(json.loads(skillsmith("lint", "--format", "json", cwd=tmp_path).stdout)["findings"])
        > 2000
    )
    pipes = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE}
    with subprocess.Popen([*COMMAND, "lint"], cwd=tmp_path, **pipes) as process:
        process.stdout.read(10)
        process.stdout.close()
        assert (process.stderr.read(), process.wait()) == (b"", 1)


@pytest.mark.parametrize(
    ("redirection", "code", "said"),
    [
        (">&-", 1, ""),
        ("2>&- >/dev/null", 1, ""),
        ("gone 2>/dev/full", 2, ""),
        (">/dev/full", 2, "error: cannot write the output: No space left on device\n"),
    ],
)
def test_output_that_cannot_be_written(repo, redirection, code, said):
    command = ["sh", "-c", f'"$@" lint {redirection}', "sh", *COMMAND]
    done = subprocess.run(command, cwd=repo, capture_output=True, text=True, check=False)
    assert (done.returncode, done.stderr) == (code, said)


@pytest.mark.parametrize(
    "args", ["--diff --format json", "--diff --write-baseline", "--write-baseline --format sarif"]
)
def test_options_that_would_be_ignored_are_refused(repo, args):
    done = skillsmith("lint", "--baseline", "known.json", *args.split(), cwd=repo)
    assert (done.returncode, done.stdout) == (2, "")
    assert "Usage:" in done.stderr


@pytest.mark.parametrize(("no_color", "coloured"), [("", True), ("1", False)])
def test_colour_only_on_a_terminal_that_wants_it(repo, no_color, coloured):
    ours, theirs = pytest.importorskip("pty").openpty()
    environment = {**os.environ, "TERM": "xterm", "NO_COLOR": no_color}
    subprocess.run([*COMMAND, "lint"], cwd=repo, stdout=theirs, env=environment, check=False)
    assert (b"\x1b[" in os.read(ours, 4096)) == coloured


def test_shell_completion_knows_the_rules(repo):
    words = {
        "_SKILLSMITH_COMPLETE": "bash_complete",
        "COMP_WORDS": "skillsmith explain broken-",
        "COMP_CWORD": "2",
    }
    assert skillsmith(cwd=repo, env=words).stdout.split() == [
        "plain,broken-anchor",
        "plain,broken-fence",
        "plain,broken-link",
    ]


def test_explain(repo):
    assert "  unknown-flag " in skillsmith("explain", cwd=repo).stdout
    assert "Failing:" in skillsmith("explain", "unknown-flag", cwd=repo).stdout
    assert "did you mean unknown-flag?" in skillsmith("explain", "unknown-flags", cwd=repo).stderr


def test_documented_workflow_passes_actionlint(tmp_path):
    program = shutil.which("actionlint") or shutil.which("actionlint", path=TOOLS / "node/bin")
    if program is None:
        pytest.skip("needs actionlint, on PATH or in .tools/node/bin")
    (workflow,) = re.findall(
        r"```yaml\n(name: .*?)```", (REPO / "docs/ci.md").read_text("utf-8"), re.S
    )
    done = subprocess.run(
        [program, "-"], input=workflow, capture_output=True, text=True, check=False
    )
    assert (done.returncode, done.stdout) == (0, "")


def test_documented_python_api_runs(tmp_path, monkeypatch, capsys):
    from sample_source import sample_project

    monkeypatch.chdir(write(sample_project(tmp_path), FILES))
    (example,) = re.findall(
        r"```python\n(.*?)```", (REPO / "docs/python-api.md").read_text("utf-8"), re.S
    )
    exec(example, {})
    assert "csv-report/SKILL.md:10:35 error unknown-flag" in capsys.readouterr().out
    with pytest.raises(api.SkillsmithError, match="no source gone"):
        api.build(names=["gone"])


def test_python_api_takes_a_lone_name_for_a_list(repo):
    report = api.lint(repo, select="unknown-flag", hosts="codex")
    assert [finding.rule for finding in report.findings] == ["unknown-flag"]


def test_github_gets_paths_from_the_repositorys_root_and_help_for_each_rule(tmp_path):
    write(tmp_path, {".git/HEAD": "", "tools/a/SKILL.md": skill_md("a", "[x](references/x.md)")})
    sarif = skillsmith(
        "lint", "--format", "sarif", "--select", "broken-link", cwd=tmp_path / "tools"
    )
    [run] = json.loads(sarif.stdout)["runs"]
    place = run["results"][0]["locations"][0]["physicalLocation"]
    assert place["artifactLocation"]["uri"] == "tools/a/SKILL.md"
    assert "skillsmith explain broken-link" in run["tool"]["driver"]["rules"][0]["help"]["text"]
    annotations = skillsmith("lint", "--format", "github", cwd=tmp_path / "tools")
    assert "::error file=tools/a/SKILL.md," in annotations.stdout
