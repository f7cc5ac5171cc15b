"""Nothing of an author's is lost, whatever happens to a build."""

import os
import shutil
import subprocess
import sys
import threading

import pytest
from harness import rules, skill_md, skillsmith, tree, write
from sample_source import edit

from skillsmith.build import lock
from skillsmith.build import write as writing
from skillsmith.build.run import build
from skillsmith.core.errors import Refusal

# Ends the process without any clean-up at the Nth change to the disk.
KILLED = """
import os, sys
from skillsmith.workspace import atomic
from skillsmith.__main__ import main
left = int(sys.argv.pop())
if sys.argv.pop() == "two-renames":
    atomic.exchange = lambda first, second: False
def count(event, args):
    global left
    left -= event in ("os.rename", "os.chmod", "ctypes.dlopen", "shutil.rmtree")
    if left == 0:
        os._exit(137)
sys.addaudithook(count)
main()
"""


def test_edit_is_refused_with_its_diff_until_forced(built, source):
    router = built / "skills/notes/SKILL.md"
    edit(router, "Readers stop early.", "My own words.")
    edit(source, "value: 12", "value: 7")
    before = tree(built)
    done = skillsmith("build", cwd=built)
    assert (done.returncode, tree(built)) == (1, before)
    assert "+1. List at most 12 changes. Reason: My own words." in done.stderr
    assert "skills/_src/notes/skill.yaml" in done.stderr
    forced = skillsmith("build", "--force", cwd=built)
    assert "My own words." in forced.stderr
    assert "at most 7 changes. Reason: Readers stop early." in router.read_text("utf-8")


def test_check_tells_the_kinds_apart(built, source):
    edit(source, "    read_when: a change fits no heading\n", "")
    edit(built / "skills/notes/agents/openai.yaml", "Release notes", "Mine")
    (built / "skills/notes/templates/form.md").unlink()
    before = tree(built)
    done = skillsmith("build", "--check", "--lang", "en", cwd=built)
    assert (done.returncode, tree(built)) == (1, before)
    assert done.stdout.split("\n")[:4] == [
        "outdated: skills/notes/SKILL.md",
        "edited: skills/notes/agents/openai.yaml",
        "leftover: skills/notes/references/kinds.md",
        "missing: skills/notes/templates/form.md",
    ]


def test_only_its_own_files_are_deleted(built):
    write(built, {"skills/notes-de/mine.txt": "keep", "skills/hand/SKILL.md": skill_md("hand")})
    (built / "skills/_src/notes/skill.de.yaml").unlink()
    assert skillsmith("build", cwd=built).returncode == 0
    assert list(tree(built / "skills/notes-de")) == ["mine.txt"]
    assert (built / "skills/hand/SKILL.md").exists()
    assert "notes-de" not in (built / ".claude-plugin/marketplace.json").read_text("utf-8")


def test_edited_leftover_is_not_deleted(built):
    edit(built / "skills/notes-de/SKILL.md", "Leser", "Kunden")
    (built / "skills/_src/notes/skill.de.yaml").unlink()
    assert skillsmith("build", cwd=built).returncode == 1
    assert "Kunden" in (built / "skills/notes-de/SKILL.md").read_text("utf-8")


def test_added_file_survives_a_rebuild(built, source):
    write(built, {"skills/notes/references/mine.md": "keep"})
    edit(source, "value: 12", "value: 7")
    assert "kept skills/notes/references/mine.md" in skillsmith("build", cwd=built).stderr
    assert (built / "skills/notes/references/mine.md").read_text("utf-8") == "keep"
    assert "edited-output" in rules(built)


def test_hand_written_skill_is_never_overwritten(project):
    write(project, {"skills/notes/SKILL.md": skill_md("notes")})
    before = tree(project)
    assert skillsmith("build", "--force", cwd=project).returncode == 1
    assert tree(project) == before


def test_lost_manifest_loses_no_edit(built):
    (built / "skills/.skillsmith-manifest.json").unlink()
    edit(built / "skills/notes/SKILL.md", "Readers", "People")
    assert skillsmith("build", cwd=built).returncode == 1


def test_crlf_checkout_is_no_edit(built):
    router = built / "skills/notes/SKILL.md"
    router.write_bytes(router.read_bytes().replace(b"\n", b"\r\n"))
    assert skillsmith("build", "--check", cwd=built).returncode == 0


def test_full_disk_leaves_the_old_skills(built):
    write(built, {"skills/_src/notes/scripts/notes.py": "#" * 50_000})
    before = tree(built)

    resource = pytest.importorskip("resource")

    def small_disk():
        resource.setrlimit(resource.RLIMIT_FSIZE, (20_000, 20_000))

    done = skillsmith("build", cwd=built, preexec_fn=small_disk)
    assert (done.returncode, tree(built)) == (2, before)
    assert "Traceback" not in done.stderr


@pytest.mark.parametrize("swap", ["exchange", "two-renames"])
def test_kill_at_every_step_leaves_each_skill_whole(built, source, swap):
    folders = [built / "skills/notes", built / "skills/notes-de"]
    old = [tree(folder) for folder in folders]
    edit(source, "value: 12", "value: 7")
    build(built)
    new = [tree(folder) for folder in folders]
    for step in range(1, 200):
        edit(source, "value: 7", "value: 12")
        build(built)  # after a kill, this must neither refuse nor leave anything behind
        assert [tree(folder) for folder in folders] == old
        assert not (built / "skills/.skillsmith-work").exists()
        edit(source, "value: 12", "value: 7")
        command = [sys.executable, "-c", KILLED, "build", swap, str(step)]
        if subprocess.run(command, cwd=built, capture_output=True, check=False).returncode == 0:
            break
        for folder, *versions in zip(folders, old, new, strict=True):
            displaced = built / "skills/.skillsmith-work/build/old" / folder.name
            assert tree(folder if swap == "exchange" or folder.exists() else displaced) in versions
    assert 10 < step < 199


@pytest.mark.parametrize("keeps_the_rest", [False, True])
def test_skill_taken_over_after_its_source_went_is_left_alone(built, keeps_the_rest):
    shutil.rmtree(built / "skills/_src/notes")
    if not keeps_the_rest:
        shutil.rmtree(built / "skills/notes")
    write(built, {"skills/notes/SKILL.md": skill_md("notes")})
    before = tree(built / "skills/notes")
    assert skillsmith("build", "--force", cwd=built).returncode == 0
    assert tree(built / "skills/notes") == before
    assert not (built / "skills/notes-de").exists()
    assert "edited-output" not in rules(built)


def test_lint_reports_the_output_of_the_last_deleted_source(built):
    shutil.rmtree(built / "skills/_src/notes")
    assert set(rules(built)) == {"outdated-output"}


def test_repository_inside_a_generated_skill_survives_a_rebuild(built, source):
    git = ["git", "-C", built / "skills/notes"]
    subprocess.run([*git, "init", "-q"], check=True)
    edit(source, "value: 12", "value: 7")
    assert skillsmith("build", cwd=built).returncode == 0
    assert subprocess.run([*git, "--git-dir=.git", "status"], check=False).returncode == 0


def test_edit_saved_during_a_build_is_kept(built, source, monkeypatch):
    router, stage = built / "skills/notes-de/SKILL.md", writing._stage
    original = router.read_bytes()

    def stage_while_saving(plan, name):
        stage(plan, name)
        router.write_bytes(original + b"Mine.\n")

    edit(source, "value: 12", "value: 7")
    monkeypatch.setattr(writing, "_stage", stage_while_saving)
    with pytest.raises(Refusal, match="changed during the build"):
        build(built)
    assert router.read_bytes() == original + b"Mine.\n"
    assert not (built / "skills/.skillsmith-work").exists()
    router.write_bytes(original)
    edit(source, "value: 7", "value: 8")
    assert skillsmith("build", cwd=built).returncode == 0


def unprivileged(*args, cwd):
    """Permissions hold even for root."""
    if sys.platform == "win32":
        pytest.skip("needs POSIX modes")
    command = [sys.executable, "-m", "skillsmith", *args]
    if os.geteuid() == 0:
        if not shutil.which("setpriv"):
            pytest.skip("root needs setpriv to be bound by permissions")
        command = ["setpriv", "--bounding-set=-dac_override,-dac_read_search", *command]
    return subprocess.run(command, cwd=cwd, capture_output=True, encoding="utf-8", check=False)


def test_unreadable_source_is_not_taken_for_a_deleted_one(built, source):
    before = tree(built)
    source.parent.chmod(0)
    done = unprivileged("build", cwd=built)
    source.parent.chmod(0o755)
    assert (done.returncode, tree(built)) == (2, before)
    assert "skills/_src/notes: Permission denied" in done.stderr


def test_read_only_folder_in_the_old_skill_leaves_nothing_behind(built, source):
    (built / "skills/notes/scripts").chmod(0o555)
    edit(source, "value: 12", "value: 7")
    assert unprivileged("build", cwd=built).returncode == 0
    assert not (built / "skills/.skillsmith-work").exists()


def test_a_folder_that_does_not_exist_yet_is_locked_too(tmp_path):
    out, seen = tmp_path / "new/out", []

    def second():
        with lock.locked(out, create=True):
            seen.append(out.is_dir())

    waiting = threading.Thread(target=second)
    with lock.locked(out, create=True):
        waiting.start()
        waiting.join(0.1)
        assert seen == []
    waiting.join()
    assert seen == [True]


def test_failed_build_makes_no_out_folder(project, source):
    edit(source, "title: Release", "titel: Release")
    assert skillsmith("build", "--out", "new/out", cwd=project).returncode == 2
    assert not (project / "new").exists()


@pytest.mark.parametrize("command", ["build", "pack"])
@pytest.mark.parametrize("out", ["loop", "loop/below", "file", "file/below"])
def test_out_that_can_be_no_folder_is_refused(built, command, out):
    (built / "loop").symlink_to("loop")
    (built / "file").touch()
    done = skillsmith(command, "--out", out, cwd=built)
    assert (done.returncode, "--out must be a folder" in done.stderr) == (2, True)


def test_recorded_value_past_a_new_bound_is_outdated_output(project, source):
    skillsmith("build", "--set", "notes.max_items=50", cwd=project)
    edit(source, "max: 50", "max: 20")
    assert skillsmith("build", "--check", cwd=project).returncode == 1
    assert set(rules(project)) == {"outdated-output"}


def test_symlinked_skills_folder_is_one_folder_by_either_name(built):
    (built / "skills").rename(built / "real")
    (built / "skills").symlink_to("real")
    before = tree(built / "real")
    assert skillsmith("build", "--out", "skills", cwd=built).returncode == 0
    assert tree(built / "real") == before


@pytest.mark.parametrize("way_out", ["keep", "force"])
def test_undoing_an_import_does_not_delete_the_only_copy(tmp_path, way_out):
    router = write(tmp_path, {"skills/mine/SKILL.md": skill_md("mine")}) / "skills/mine/SKILL.md"
    skillsmith("import", "skills/mine", cwd=tmp_path)
    skillsmith("build", cwd=tmp_path)
    edit(tmp_path / "skills/_src/mine/body.md", "hello", "good morning")
    skillsmith("build", cwd=tmp_path)
    (tmp_path / "skills/.skillsmith-manifest.json").unlink()
    skillsmith("build", cwd=tmp_path)
    shutil.rmtree(tmp_path / "skills/_src/mine")
    before = tree(tmp_path)
    done = skillsmith("build", cwd=tmp_path)
    assert (done.returncode, tree(tmp_path)) == (1, before)
    assert "skills/mine was hand-written before its import" in done.stderr
    if way_out == "keep":
        edit(router, router.read_text().splitlines(keepends=True)[1], "")
    flags = ["--force"] if way_out == "force" else []
    assert skillsmith("build", *flags, cwd=tmp_path).returncode == 0
    assert router.exists() == (way_out == "keep")


def test_lost_manifest_blames_nobody_and_keeps_the_marketplace_going(built, source):
    (built / "skills/.skillsmith-manifest.json").unlink()
    edit(source, "value: 12", "value: 7")
    skillsmith("new", "other", cwd=built)
    assert "is outdated or was edited by hand" in skillsmith("build", cwd=built).stderr
    assert skillsmith("build", "--force", cwd=built).returncode == 0
    assert "./skills/other" in (built / ".claude-plugin/marketplace.json").read_text("utf-8")


@pytest.mark.parametrize("name", ["Skill.yaml", "SKILL.yml", "skill.yml"])
def test_misnamed_source_is_not_taken_for_a_deleted_one(built, source, name):
    source.rename(source.with_name(name))
    before = tree(built)
    done = skillsmith("build", cwd=built)
    assert (done.returncode, tree(built)) == (2, before)
    assert f"{name}:1:1: rename this file skill.yaml" in done.stderr


def test_linked_source_out_of_reach_is_not_taken_for_a_deleted_one(built, source):
    source.parent.rename(built / "elsewhere")
    source.parent.symlink_to(built / "unmounted")
    done = skillsmith("build", cwd=built)
    assert (done.returncode, (built / "skills/notes/SKILL.md").exists()) == (2, True)
    assert "skills/_src/notes is a dangling symlink" in done.stderr


@pytest.mark.not_on_windows("needs POSIX modes")
def test_added_folder_stays_private(built, source):
    write(built, {"skills/notes/private/deep/key": "secret"})
    (built / "skills/notes/private").chmod(0o700)
    edit(source, "value: 12", "value: 7")
    assert skillsmith("build", cwd=built).returncode == 0
    assert (built / "skills/notes/private").stat().st_mode & 0o777 == 0o700
    assert skillsmith("build", "--check", cwd=built).stdout.endswith("1 file out of step.\n")


@pytest.mark.parametrize(
    ("folder", "command", "named"),
    [
        ("skills/_src/notes", ["i18n", "sync", "--lang", "fr"], "skills/_src/notes/skill.fr.yaml"),
        ("skills/_src", ["new", "other"], "skills/_src"),
    ],
)
def test_read_only_folder_is_named_and_not_a_temporary_file(built, folder, command, named):
    (built / folder).chmod(0o555)
    done = unprivileged(*command, cwd=built)
    assert (done.returncode, done.stderr) == (2, f"error: {named}: Permission denied\n")


def test_skill_of_other_sources_is_not_replaced_in_silence(built, tmp_path):
    skillsmith("new", "notes", cwd=tmp_path)
    done = skillsmith("build", "--out", built / "skills", cwd=tmp_path)
    assert "notes: replaces a skill of that name that other sources built" in done.stderr
