import os
import subprocess
import sys

import pytest
from harness import rules, skill_md, skillsmith, tree, write

from skillsmith.api import build
from skillsmith.build import journal
from skillsmith.core.errors import Refusal, SourceError
from skillsmith.jobs.importing.run import Options, import_skills
from skillsmith.workspace import atomic

HEAD = "format: 1\nlang: en\ntitle: T\nsummary: Does it.\n"
PLACE = "plugins/p/skills/a"


def placed(root, output=PLACE):
    return write(root, {"skills/_src/a/skill.yaml": f"{HEAD}output: {output}\n"})


def test_a_hand_edit_is_protected_outside_skills(tmp_path):
    build(placed(tmp_path))
    page = tmp_path / PLACE / "SKILL.md"
    page.write_text(page.read_text() + "Mine.\n")
    with pytest.raises(Refusal, match="edited by hand"):
        build(tmp_path)
    assert "edited-output" in rules(tmp_path, "plugins")


def test_a_hand_written_folder_is_never_overwritten(tmp_path):
    before = tree(write(placed(tmp_path), {f"{PLACE}/SKILL.md": skill_md("a")}))
    with pytest.raises(Refusal, match="Not even --force"):
        build(tmp_path, force=True)
    assert tree(tmp_path) == before


def test_a_new_output_moves_only_what_a_build_wrote(tmp_path):
    build(placed(tmp_path))
    write(tmp_path, {f"{PLACE}/notes.txt": "Mine."})
    build(placed(tmp_path, "skills/office/a"))
    assert list(tree(tmp_path / PLACE)) == ["notes.txt"]
    assert "./skills/office/a" in (tmp_path / ".claude-plugin/marketplace.json").read_text()


def test_out_writes_nowhere_else(tmp_path):
    build(placed(tmp_path), out=tmp_path / "dist")
    assert sorted(os.listdir(tmp_path)) == ["dist", "skills"]
    assert (tmp_path / "dist/a/SKILL.md").exists()


def test_a_folder_that_a_killed_build_moved_aside_is_put_back(tmp_path):
    build(placed(tmp_path))
    write(tmp_path, {f"{PLACE}/notes.txt": "Mine."})
    aside = tmp_path / "skills" / journal.DISPLACED
    aside.mkdir(parents=True)
    (tmp_path / PLACE).rename(aside / journal.work_name(f"../{PLACE}"))
    build(tmp_path)
    assert (tmp_path / PLACE / "notes.txt").exists()


@pytest.mark.parametrize(
    "output", ["../a", "/a", ".", "skills", "skills/_src/b", ".git/a", "link/a", "skills/b/inner"]
)
def test_a_folder_that_would_do_harm_is_refused(tmp_path, output):
    root = write(placed(tmp_path / "project", output), {"skills/_src/b/skill.yaml": HEAD})
    (root / "link").symlink_to(tmp_path)
    with pytest.raises(SourceError, match="output"):
        build(root)


def git(root, *args):
    subprocess.run(["git", *args], cwd=root, check=True, capture_output=True)


@pytest.fixture
def repository(tmp_path):
    files = {"_src/a/skill.yaml": HEAD + "files: {scripts/: }", "_src/a/scripts/a.py": "1"}
    write(tmp_path / "skills", files | {"b/SKILL.md": skill_md("b")})
    for folder in ("_src/a/scripts", "b"):
        (tmp_path / "skills" / folder / "link").symlink_to("a.py")
    git(tmp_path, "init")
    build(tmp_path)
    git(tmp_path, "add", "-A")
    return tmp_path


def test_exec_bits_come_from_git_where_the_disk_has_none(repository):
    git(repository, "config", "core.fileMode", "false")
    for path in filter(os.path.exists, (repository / "skills").rglob("*")):
        path.chmod(0o777)
    assert build(repository, check=True).differences == ()


def test_a_symlink_checked_out_as_text_is_refused(repository):
    git(repository, "config", "core.symlinks", "false")
    for link in ("_src/a/scripts/link", "b/link"):
        (repository / "skills" / link).unlink()
        (repository / "skills" / link).write_text("a.py")
    with pytest.raises(SourceError, match="link is a symlink that git checked out as a text"):
        build(repository)
    (outcome,) = import_skills(repository / "skills/b", Options(), repository)
    assert "core.symlinks" in outcome.cause


def test_what_a_killed_run_left_is_removed_but_not_a_running_one(tmp_path):
    sources = placed(tmp_path) / "skills/_src"
    killed = """if True:
        import os, pathlib, sys
        from skillsmith.workspace import atomic
        with atomic.temporary(pathlib.Path(sys.argv[1])) as path:
            path.mkdir()
            os._exit(0)"""
    with atomic.temporary(sources) as running:
        running.mkdir()
        subprocess.run([sys.executable, "-c", killed, sources], check=True)
        assert len(list(sources.glob(".*.tmp"))) == 2
        build(tmp_path)
        assert list(sources.glob(".*.tmp")) == [running]


@pytest.mark.parametrize("name", [b"a/scripts/caf\xe9.txt", b"caf\xe9/skill.yaml"])
def test_a_file_name_that_is_not_utf8_is_a_source_error(repository, name):
    write(repository / "skills/_src", {os.fsdecode(name): HEAD})
    with pytest.raises(SourceError, match="is not UTF-8; rename it"):
        build(repository)


def test_a_full_disk_names_the_skill(tmp_path):
    resource = pytest.importorskip("resource")

    def limited():
        resource.setrlimit(resource.RLIMIT_FSIZE, (50, 50))

    env = {"PYTHONDONTWRITEBYTECODE": "1"}
    done = skillsmith("build", cwd=placed(tmp_path), env=env, preexec_fn=limited)
    assert (done.returncode, done.stderr) == (2, f"error: {PLACE}: File too large\n")
    assert list(tree(tmp_path)) == ["skills/_src/a/skill.yaml"]
