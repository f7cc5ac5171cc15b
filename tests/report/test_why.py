import pytest
from drift_skill import FILES, TOOL
from harness import skill_md, skillsmith, write

BODY = """\
Read [it](references/gone.md) as planned, `references/guide.md`, save `a` to `references/b.md`.
Read [the old notes](references/old.md) (removed). `scripts/tool.py` has no `--limit`.

```sh
python scripts/tool.py stats a \\
  -n 5
```
Nothing here.
"""


@pytest.fixture
def repo(tmp_path):
    return write(tmp_path, {**FILES, "tidy/SKILL.md": skill_md("tidy", BODY)})


def test_each_claim_is_shown_with_its_evidence_and_row(repo, snapshot):
    runs = [skillsmith("lint", "--why", f"tidy/SKILL.md:{n}", cwd=repo) for n in (6, "7:3", 11, 13)]
    assert {done.returncode for done in runs} == {0}
    snapshot.assert_match("".join(done.stdout for done in runs), "why.snap")


def test_a_document_that_is_checked_against_a_program(tmp_path):
    write(tmp_path, {"cli.py": TOOL, "README.md": "Run `cli stats a --limit 5`.\n"})
    done = skillsmith("lint", "--why", "README.md:1", "--against", "cli.py", cwd=tmp_path)
    assert "command --limit: error[unknown-flag]" in done.stdout


@pytest.mark.parametrize(
    ("args", "cause"),
    [
        ("tidy/SKILL.md", "takes FILE:LINE"),
        ("tidy/SKILL.md:0", "takes FILE:LINE"),
        ("tidy/SKILL.md:99", "ends at line 13"),
        ("tidy/gone.md:1", "does not exist"),
        ("tidy/scripts/tool.py:1", "no document that lint checks"),
        ("tidy/SKILL.md:6 --fix", "only explains"),
    ],
)
def test_bad_input_names_its_cause(repo, args, cause):
    done = skillsmith("lint", "--why", *args.split(), cwd=repo)
    assert (done.returncode, done.stdout, cause in done.stderr) == (2, "", True)
