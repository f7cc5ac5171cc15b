"""Nothing of an author's is lost, whatever happens to a build."""

import resource
import subprocess
import sys

import pytest
from harness import rules, skill_md, skillsmith, tree, write
from sample_source import edit

# Ends the process without any clean-up at the Nth change to the disk.
KILLED = """
import os, sys
from skillsmith import atomic
from skillsmith.cli import main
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

    def small_disk():
        resource.setrlimit(resource.RLIMIT_FSIZE, (20_000, 20_000))

    done = skillsmith("build", cwd=built, preexec_fn=small_disk)
    assert (done.returncode, tree(built)) == (2, before)
    assert "Traceback" not in done.stderr


@pytest.mark.parametrize("swap", ["exchange", "two-renames"])
def test_kill_at_every_step_leaves_each_skill_whole(built, source, swap):
    from skillsmith.api import build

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
