import os
import shutil
import subprocess
import time
from pathlib import Path

from harness import tree, write
from shipped.loop_run import Run

APPROVED = ("--approved-by", "the user")


def snapshot(root):
    """Files with modes, empty folders and link targets."""
    return {
        path.relative_to(root): (
            os.readlink(path) if path.is_symlink() else path.is_file() and path.read_bytes(),
            path.lstat().st_mode,
        )
        for path in root.rglob("*")
    }


def test_a_checkpoint_is_really_restored_and_the_replaced_work_is_too(loop):
    src = write(
        loop.start().project / "src",
        {"run.sh": "#!/bin/sh", "数据.bin": b"\xff\r\n\0", "gone/a": "", "file": "f", "dir/a": "a"},
    )
    (src / "empty").mkdir()
    (src / "link").symlink_to("nowhere")
    write(src, {"locked/a": "a"})
    (src / "locked").chmod(0o555)
    good = snapshot(src)
    loop("checkpoint", "src", "src/run.sh")

    for name in ("gone", "dir", "empty"):
        shutil.rmtree(src / name)
    for name in ("file", "link"):
        (src / name).unlink()
    write(src, {"数据.bin": "new", "file/b": "b", "dir": "d", "link": "l", "added/c": "c"})
    write(src, {"locked/a": "changed"})
    (src / "run.sh").chmod(0o600)
    broken = snapshot(src)

    assert "replaced files are in checkpoint 2" in loop("rollback", *APPROVED).stdout
    assert snapshot(src) == good
    loop("rollback", 2, *APPROVED)
    assert snapshot(src) == broken
    (src / "locked").chmod(0o755)
    shutil.rmtree(src)
    loop("rollback", *APPROVED)
    assert snapshot(src) == good


def test_rollback_keeps_the_evidence_the_history_and_the_budget(loop):
    project = write(loop.start().project, {"a.py": "good", ".git/HEAD": "old"})
    loop.advance("--met", "docs", "--artifact", "a.py")
    loop("checkpoint", ".")
    write(project, {"a.py": "bad", ".git/HEAD": "new", ".loop/failure.log": "trace"})
    loop.advance("--met", "tests", "--tokens", 500, "--error", "regression", "--next", "Roll back")
    assert "verified again: tests" in loop("rollback", *APPROVED).stdout
    kept = [(project / name).read_text() for name in ("a.py", ".git/HEAD", ".loop/failure.log")]
    assert kept == ["good", "new", "trace"]
    ruling = loop.ruling("resume")
    assert (ruling["decision"], ruling["rounds"], ruling["met"]) == ("continue", 2, ["docs"])
    assert (ruling["shares"]["tokens"], ruling["next"]) == (50, "tests: pytest passes")


def test_the_record_survives_when_the_project_is_the_state_folder(loop):
    loop.agree()
    write(loop.project, {"a.py": "good"})

    def here(*args):
        done = loop.skill.run("loop.py", *args, "--state", ".", cwd=loop.project)
        assert done.returncode == 0, done.stderr
        return done.stdout

    here("init", "agreement.json")
    here("checkpoint", ".")
    write(loop.project, {"a.py": "bad"})
    here("record", "--action", "Broke it")
    here("rollback", *APPROVED)
    assert (loop.project / "a.py").read_text() == "good"
    assert "Broke it" in here("report")


def test_good_and_tested_are_separate_facts_and_good_is_the_default_target(loop):
    write(loop.start().project, {"a": "1"})
    first = loop("checkpoint", "a", "--good", "pytest passes", "--no-restore-test").stdout
    assert "The state was good: pytest passes. Restoring was not tested." in first
    write(loop.project, {"a": "2"})
    second = loop("checkpoint", "a", "--note", "halfway").stdout
    assert "The state was not verified. Restoring was tested." in second
    loop("rollback", *APPROVED)
    assert (loop.project / "a").read_text() == "1"


def test_no_rollback_without_approval_or_from_a_damaged_checkpoint(loop):
    write(loop.start().project, {"src/a": "first", "src/b": "other"})
    loop("checkpoint", "src")
    write(loop.project, {"src/a": "work", "src/b": "more work"})
    for stored in (loop.project / ".loop/checkpoint-store").iterdir():
        if stored.read_text() == "other":
            stored.write_text("rot")
    before = tree(loop.project)
    for args, message in (
        ([], "--approved-by"),
        (["--approved-by", " "], "--approved-by"),
        (["7", *APPROVED], "use one of: 1"),
        (APPROVED, "checkpoint 1 is damaged"),
    ):
        assert message in loop("rollback", *args, code=2).stderr
        assert tree(loop.project) == before


def test_rollback_never_writes_through_a_link(loop):
    files = {"src/pkg/a": "a", "src/b": "b", "src/c": "c", "outside/a": "theirs"}
    project = write(loop.start().project, files)
    good, outside = snapshot(project / "src"), snapshot(project / "outside")
    loop("checkpoint", "src/pkg/a")
    loop("checkpoint", "src")
    shutil.rmtree(project / "src")
    (project / "src").mkdir()
    (project / "src/pkg").symlink_to("../outside")
    (project / "src/b").symlink_to("../outside/a")
    (project / "src/c").hardlink_to(project / "outside/a")
    assert "through a link" in loop("rollback", 1, *APPROVED, code=2).stderr
    loop("rollback", 2, *APPROVED)
    assert (snapshot(project / "src"), snapshot(project / "outside")) == (good, outside)


def test_a_named_link_stands_for_what_it_points_to(loop):
    write(loop.start().project, {"real/a": "good"})
    (loop.project / "alias").symlink_to("real")
    loop("checkpoint", "alias")
    write(loop.project, {"real/a": "bad"})
    loop("rollback", *APPROVED)
    assert (loop.project / "alias/a").read_text() == "good"


def test_a_copied_project_cannot_roll_back_the_original(loop, tmp_path_factory):
    write(loop.start().project, {"a": "old"})
    loop("checkpoint", "a")
    write(loop.project, {"a": "work"})
    copy = shutil.copytree(loop.project, tmp_path_factory.mktemp("copy") / "project")
    assert "was moved" in Run(loop.skill, copy)("rollback", *APPROVED, code=2).stderr
    assert (loop.project / "a").read_text() == "work"


def test_a_killed_rollback_stops_the_loop_and_loses_nothing(loop):
    names = [f"{number:03}" for number in range(400)]
    src = write(loop.start().project / "src", dict.fromkeys(names, "old"))
    good = snapshot(src)
    loop("checkpoint", "src", "--no-restore-test")
    work = snapshot(write(src, dict.fromkeys(names, "work")))
    with subprocess.Popen(loop.command("rollback", *APPROVED)) as process:
        while (src / "000").read_text() == "work" and process.poll() is None:
            time.sleep(0.001)
        process.kill()
    assert "did not finish" in loop.ruling()["reason"]
    loop("rollback", *APPROVED)
    assert (snapshot(src), loop.gate()[0]) == (good, "continue")
    loop("rollback", 2, *APPROVED)
    assert snapshot(src) == work


def test_an_oversized_checkpoint_is_refused(built, tmp_path):
    loop = Run(built("autonomous-loop", checkpoint_mb=1), tmp_path).start()
    write(tmp_path, {"big": b"x" * 1_000_001})
    assert "over 1 MB" in loop("checkpoint", "big", code=2).stderr
    assert loop.saved["checkpoints"] == []


def test_compare_lists_what_differs_from_the_last_good_checkpoint(loop):
    write(loop.project, {"work/a.py": "old", "work/b.py": "", "work/same.py": ""})
    loop.start()("compare", code=2)
    loop("checkpoint", "work", "--good", "pytest passes")
    write(loop.project, {"work/__pycache__/a.pyc": ""})
    assert loop("compare").stdout == "Nothing differs from checkpoint 1.\n"
    write(loop.project, {"work/a.py": "new", "work/c.py": ""})
    (loop.project / "work/b.py").unlink()
    loop("checkpoint", "work")
    changed, removed, added = loop("compare").stdout.splitlines()[1:]
    assert changed.startswith(f"- Changed: {loop.project / 'work/a.py'}")
    assert Path(changed.split("saved copy: ")[1].rstrip(")")).read_text() == "old"
    assert removed.startswith(f"- Removed: {loop.project / 'work/b.py'}")
    assert added == f"- Added: {loop.project / 'work/c.py'}"
    assert "Nothing differs" in loop("compare", "2").stdout


def test_a_named_link_that_an_editor_replaced_is_restored(loop):
    project = write(loop.start().project, {"AGENTS.md": "good"})
    (project / "middle").symlink_to("AGENTS.md")
    (project / "CLAUDE.md").symlink_to("middle")
    loop("checkpoint", "CLAUDE.md")
    for name in ("CLAUDE.md", "middle"):
        (project / name).unlink()
        write(project, {name: "broken"})
        assert f"Changed: {project / name}" in loop("compare", 1).stdout
        loop("rollback", 1, *APPROVED)
        assert ((project / name).is_symlink(), (project / name).read_text()) == (True, "good")
