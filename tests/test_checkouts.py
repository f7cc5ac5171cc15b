"""A whole project in a clone as git makes it on Windows: CRLF, no modes and no symlinks."""

import pytest
from harness import commit, findings, git, skill_md, skillsmith, tree, write
from sample_source import sample_project

HAND_WRITTEN = {
    "skills/hand/SKILL.md": skill_md("hand", "Run `./go.sh`.\n\nRead [it](gone.md).\n"),
    "skills/hand/go.sh": "#!/bin/sh\necho hi\n",
    "skillsmith.toml": 'baseline = "known.json"\n',
}
AS_ON_WINDOWS = ("-c", "core.autocrlf=true", "-c", "core.symlinks=false")


def run(line, cwd, code=0):
    done = skillsmith(*line.split(), cwd=cwd)
    assert done.returncode == code, f"{line}\n{done.stdout}{done.stderr}"
    return done.stdout + done.stderr


def cloned(origin):
    git(origin.parent, "clone", "-q", *AS_ON_WINDOWS, commit(origin), "clone")
    clone = origin.with_name("clone")
    git(clone, "config", "core.fileMode", "false")
    for name in git(clone, "ls-files").splitlines():
        (clone / name).chmod(0o644)
    return clone


@pytest.fixture
def origin(tmp_path):
    root = write(sample_project(tmp_path / "origin"), HAND_WRITTEN)
    for line in ("build", "i18n export", "export notes --into AGENTS.md", "lint --write-baseline"):
        run(line, root)
    return root


def test_nothing_is_called_behind_and_nothing_changes_for_git(origin):
    clone = cloned(origin)
    assert b"\r\n" in (clone / "skills/_src/notes/form.md").read_bytes()
    for line in ("build --check", "export notes --into AGENTS.md --check", "i18n status"):
        run(line, clone)
    assert findings(clone) == findings(origin) == []
    for line in ("build --force", "i18n import", "i18n sync", "i18n export"):
        run(line, clone)
    assert git(clone, "diff") == ""


def test_a_pack_has_the_line_endings_and_modes_that_git_has(origin):
    write(
        origin, {"skills/hand/assets/table.csv": b"a,b\r\n", "skills/hand/assets/go.bat": b"cd\r\n"}
    )
    write(origin, {".gitattributes": "*.bat eol=crlf\n"})
    clone = cloned(origin)
    for root in (origin, clone):
        run("pack --out dist", root)
    assert tree(clone / "dist") == tree(origin / "dist")


@pytest.mark.parametrize(
    ("link", "target", "line"),
    [
        ("skills/_src/notes/scripts/more.py", "notes.py", "build"),
        ("skills/hand/again.sh", "go.sh", "pack --out dist"),
        ("skills/hand/again.sh", "go.sh", "import skills/hand"),
    ],
)
def test_the_text_of_a_symlink_is_never_shipped(origin, link, target, line):
    (origin / link).symlink_to(target)
    done = skillsmith(*line.split(), cwd=cloned(origin))
    assert done.returncode in (1, 2)
    assert "core.symlinks" in done.stderr
