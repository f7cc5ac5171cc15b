"""Each command where Windows differs: names, drives, read-only and open files, closed pipes.

These run on every system. The folder's name has a space and letters that no code page holds.
"""

import json
import os
import subprocess
import sys
import tempfile
import zipfile
from contextlib import suppress
from pathlib import Path

import on_windows
import psutil
import pytest
from harness import REPO, findings, skill_md, skillsmith, tree, write
from sample_source import edit, sample_project

LOOP = REPO / "skills/autonomous-loop-zh/scripts/loop.py"


@pytest.fixture
def root(tmp_path):
    return sample_project(tmp_path / "Größe 技能")


def run(line, cwd, *more, code=0):
    done = skillsmith(*line.split(), *more, cwd=cwd)
    assert done.returncode == code, done.stdout + done.stderr
    return done.stdout + done.stderr


def loop(folder, command, *args, code=0):
    words = [sys.executable, LOOP, command, "--state=s", *args]
    done = subprocess.run(words, cwd=folder, capture_output=True, encoding="utf-8")
    assert done.returncode == code, done.stdout + done.stderr
    return done.stdout + done.stderr


def start_loop(folder, **criterion):
    criteria = [{"id": "a", "text": "Done", **criterion}]
    terms = {"goal": "Größe 技能", "criteria": criteria, "limits": {"rounds": 3}}
    loop(write(folder, {"terms.json": json.dumps(terms)}), "init", "terms.json")


def test_every_command_prints_and_stores_forward_slashes_and_lf(root):
    body = "Run `python scripts/größe.py`.\n"
    write(
        root, {"skills/hand/SKILL.md": skill_md("hand", body), "skills/hand/scripts/größe.py": ""}
    )
    lines = ["new first", "import skills/hand", "build", "i18n export", "i18n import"]
    lines += ["pack --out out/dist", "export notes --into ../AGENTS.md", "inspect skills/notes-de"]
    lines += ["lint --baseline out/known.json --write-baseline"]
    printed = "".join(run(line, root) for line in lines)
    assert "out/dist/notes-de.zip" in printed
    assert "\\" not in printed
    for name, (data, _) in tree(root.parent).items():
        if not name.endswith((".zip", ".gz")):
            assert b"\r" not in data, name
            assert not any(b"skills" + slash in data for slash in (b"\\\\", b"\\_")), name
    with zipfile.ZipFile(root / "out/dist/hand.zip") as archive:
        assert "hand/scripts/größe.py" in archive.namelist()


def test_this_repository_is_built_to_the_committed_bytes():
    assert "up to date" in run("build --check", REPO)


def test_patterns_and_letter_case_mean_the_same_everywhere(tmp_path):
    link = "Read [it](references/Guide.md).\n"
    files = {f"{at}/a/SKILL.md": skill_md("a", link) for at in ("x/kept", "x/drafts", "x/ignored")}
    files |= {"x/kept/a/references/guide.md": "Hi.\n", ".gitignore": "/x/ignored/\n", ".git/x": ""}
    write(tmp_path, files | {"skillsmith.toml": 'exclude = ["x/drafts/"]\n'})
    for args in ((), (Path("x/kept"),), (tmp_path / "x",)):
        found = findings(tmp_path, "--select", "drift", *args)
        assert [(f["rule"], f["path"]) for f in found] == [("wrong-case", "x/kept/a/SKILL.md")]


def test_read_only_files_stop_neither_a_build_nor_a_pack(root):
    (root / "skills/_src/notes/scripts/notes.py").chmod(0o555)
    for line in ("build", "pack --out dist", "export notes --into ../AGENTS.md"):
        run(line, root)
    for path in (root / "skills/notes/SKILL.md", root / "dist/notes.zip"):
        path.chmod(0o444)
    edit(root / "skills/_src/notes/skill.yaml", "value: 12", "value: 13")
    for line in ("build", "pack --out dist", "export notes --into ../AGENTS.md"):
        run(line, root)
    with zipfile.ZipFile(root / "dist/notes.zip") as archive:
        assert b"most 13" in archive.read("notes/SKILL.md")
    assert not list(root.parent.rglob("*.tmp"))


@pytest.mark.parametrize("command", [["-m", "skillsmith", "explain"], [LOOP, "gate", "--state=s"]])
def test_a_reader_that_has_gone_is_no_error(tmp_path, command):
    start_loop(tmp_path)
    reader, writer = os.pipe()
    os.close(reader)
    with open(writer, "wb") as gone:
        done = subprocess.run(
            [sys.executable, *command], cwd=tmp_path, stdout=gone, stderr=subprocess.PIPE
        )
    assert (done.returncode, done.stderr) == (0, b"")


def test_examples_without_a_shell_name_the_cause(tmp_path):
    write(tmp_path, {"a/SKILL.md": skill_md("a", "```console test\n$ echo hi\nhi\n```\n")})
    done = skillsmith("test", cwd=tmp_path, env={"PATH": str(tmp_path)})
    assert (done.returncode, "need bash or sh" in done.stderr) == (2, True)


def test_a_loop_drives_an_agent_runs_its_check_and_leaves_no_process(root):
    agent = """\
        import pathlib, subprocess, sys
        child = subprocess.Popen([sys.executable, "-c", "import time; time.sleep(300)"])
        pathlib.Path("child").write_text(str(child.pid))
        pathlib.Path("größe.txt").write_bytes(sys.stdin.buffer.read())
        """
    write(root, {"agent.py": agent, "the check.py": "open('größe.txt')\n"})
    start_loop(root, check=f'"{sys.executable}" "the check.py"')
    loop(root, "run", "--", sys.executable, "agent.py")
    assert "Größe 技能" in (root / "größe.txt").read_text("utf-8")
    with suppress(psutil.NoSuchProcess):
        assert psutil.Process(int((root / "child").read_text())).status() == psutil.STATUS_ZOMBIE


if sys.platform == "win32":

    def test_a_prompt_is_never_an_argument_of_a_batch_file(tmp_path):
        start_loop(write(tmp_path, {"agent.cmd": "echo started > started"}))
        assert "{prompt}" in loop(tmp_path, "run", "--", tmp_path / "agent.cmd", "{prompt}", code=2)
        assert not (tmp_path / "started").exists()

    def test_a_file_that_is_open_elsewhere_is_named_and_nothing_is_lost(root):
        run("build", root)
        edit(root / "skills/_src/notes/skill.yaml", "value: 12", "value: 13")
        before = tree(root / "skills/notes")
        with open(root / "skills/notes/SKILL.md", "rb"):
            done = skillsmith("build", cwd=root)
            # Windows refuses to move the folder of an open file, and wine does not.
            if done.returncode:
                assert (done.returncode, tree(root / "skills/notes")) == (2, before)
                assert "skills/notes" in done.stderr
        run("build", root)
        run("build --check", root)

    @pytest.fixture
    def other_drive(tmp_path):
        """Under wine, the checkout is on Z: and temporary folders are on C:."""
        if REPO.drive.upper() == tmp_path.drive.upper():
            pytest.skip("needs the checkout and the temporary folder on different drives")
        with tempfile.TemporaryDirectory(dir=REPO, prefix=".tmp-") as folder:
            yield Path(folder)

    def test_output_on_another_drive(root, other_drive):
        write(other_drive, {"hand/SKILL.md": skill_md("hand", "Read [it](references/gone.md).\n")})
        run("build --out", root, other_drive / "built")
        run("build", root)
        run("pack --out", root, other_drive / "dist")
        run("export notes --into", root, other_drive / "AGENTS.md")
        run("i18n export --out", root, other_drive / "po")
        run("i18n import", root, other_drive / "po")
        found = findings(root, "skills", other_drive / "hand", "--select", "broken-link")
        assert [one["path"] for one in found] == [(other_drive / "hand/SKILL.md").as_posix()]
        paths = ("skills", other_drive / "hand", other_drive / "built", "--baseline", "known.json")
        run("lint --write-baseline", root, *paths)
        run("lint --strict", root, *paths)
        write(root, {"doc.md": "Run `tool`.\n"})
        program = write(other_drive, {"tool.py": ""}) / "tool.py"
        assert "different drives" in run("lint doc.md --against", root, program, code=2)
        run("import", root, other_drive / "hand")


def test_every_test_that_is_listed_for_windows_exists():
    for entry in on_windows.CHOSEN:
        file, _, name = entry.partition("::")
        if not entry.startswith("#"):
            assert f"def {name}{'(' * bool(name)}" in (on_windows.TESTS / file).read_text("utf-8")
