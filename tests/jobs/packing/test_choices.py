"""Which skills `pack` takes, with which modes, and what it says of uploads."""

import json
import shutil
import subprocess
import zipfile

import pytest
from harness import skill_md, skillsmith, tree, write

SOURCE = (
    "format: 1\nlang: en\ntitle: Notes\nsummary: Writes notes.\noutput: plugins/p/skills/notes\n"
)


def pack(root, *args, code=0):
    done = skillsmith("pack", "--out", "dist", *args, cwd=root)
    assert done.returncode == code, done.stderr
    return done


def offered(root):
    index = json.loads((root / "dist/.well-known/skills/index.json").read_text())
    names = [skill["name"] for skill in index["skills"]]
    assert names == sorted(path.stem for path in root.glob("dist/*.zip"))
    return names


def skills_at(root, *folders):
    return write(root, {f"{at}/SKILL.md": skill_md(at.rpartition("/")[2]) for at in folders})


def test_several_folders_fill_one_site(tmp_path):
    skills_at(tmp_path, ".claude/skills/a", "plugins/p/skills/b", "plugins/q/skills/c", "skills/d")
    pack(tmp_path, "--from", "plugins")
    assert offered(tmp_path) == ["b", "c"]
    pack(tmp_path, "--from", ".claude/skills/a")
    pack(tmp_path)
    assert offered(tmp_path) == ["a", "b", "c", "d"]
    shutil.rmtree(tmp_path / "plugins/q")
    assert "c, which is no longer in plugins/" in pack(tmp_path, "--from", "plugins").stderr
    assert offered(tmp_path) == ["a", "b", "d"]


def test_a_whole_repository_is_packed_without_its_fixtures(tmp_path):
    skills_at(tmp_path, "writing/a", "tests/fixtures/b")
    pack(tmp_path, "--from", ".")
    first = tree(tmp_path)
    pack(tmp_path, "--from", ".")
    assert (offered(tmp_path), tree(tmp_path)) == (["a"], first)


@pytest.mark.parametrize(
    ("folder", "cause"),
    [("gone", "does not exist"), ("a/SKILL.md", "not a folder"), ("b", "no skill found in b")],
)
def test_a_bad_folder_is_named(tmp_path, folder, cause):
    (skills_at(tmp_path, "a") / "b").mkdir()
    assert cause in pack(tmp_path, "--from", folder, code=2).stderr
    assert not (tmp_path / "dist").exists()


@pytest.mark.parametrize("args", [(), ("--from", "plugins")])
def test_a_skill_that_is_built_elsewhere_is_packed_while_it_is_current(tmp_path, args):
    write(tmp_path, {"skills/_src/notes/skill.yaml": SOURCE})
    assert skillsmith("build", cwd=tmp_path).returncode == 0
    assert pack(tmp_path, *args).stderr == ""
    assert offered(tmp_path) == ["notes"]
    write(tmp_path, {"skills/_src/notes/skill.de.yaml": "format: 1\n"})
    assert skillsmith("build", cwd=tmp_path).returncode == 0
    assert "missing-translation" in pack(tmp_path, *args, code=1).stderr
    assert offered(tmp_path) == ["notes"]


def test_git_gives_the_exec_bits_where_the_disk_has_none(tmp_path):
    def git(*args):
        subprocess.run(["git", *args], cwd=tmp_path, check=True, capture_output=True)

    skill = skills_at(tmp_path, "skills/a") / "skills/a"
    write(skill, {"größe.sh": "#!/bin/sh\n", "plain.py": "x = 1\n"})
    git("init")
    git("add", ".")
    git("config", "core.fileMode", "false")
    write(skill, {"new.sh": "#!/bin/sh\n"})
    for mode in (0o644, 0o777):
        for path in skill.iterdir():
            path.chmod(mode)
        pack(tmp_path)
        with zipfile.ZipFile(tmp_path / "dist/a.zip") as archive:
            runnable = {m.filename for m in archive.filelist if m.external_attr >> 16 & 0o100}
        assert runnable == {"a/größe.sh", "a/new.sh"}


def test_what_an_upload_refuses_is_packed_with_a_notice(tmp_path):
    skills_at(tmp_path, "skills/claude-tips", "skills/big", "skills/fine")
    files = {
        "skills/big/data.bin": bytes(30_100_000),
        "skills/keyed/SKILL.md": skill_md("keyed", extra="argument-hint: FILE\n"),
    }
    notices = pack(write(tmp_path, files)).stderr.splitlines()
    causes = ["30.1 MB", "reserved word claude", "(argument-hint)"]
    assert all(cause in notice for cause, notice in zip(causes, notices, strict=True))
    assert offered(tmp_path) == ["big", "claude-tips", "fine", "keyed"]


def test_one_notice_counts_the_files_that_a_zip_lacks(tmp_path):
    body = "Read [the style](../../style.md).\n\nRun `python3 ${CLAUDE_PLUGIN_ROOT}/bin/x.py`.\n"
    files = {
        ".claude-plugin/plugin.json": '{"name": "p"}',
        "style.md": "Be brief.\n",
        "bin/x.py": "print()\n",
        "skills/a/SKILL.md": skill_md("a", body),
        "skills/b/SKILL.md": skill_md("b"),
    }
    write(tmp_path / "plugins/p", files)
    [notice] = pack(tmp_path, "--from", "plugins").stderr.splitlines()
    assert notice.startswith("notice: a: its zip lacks files outside its folder, named in 2 places")
    done = skillsmith(*notice.split("`")[1].split()[1:], "--format", "json", cwd=tmp_path)
    assert len(json.loads(done.stdout)["findings"]) == 2
