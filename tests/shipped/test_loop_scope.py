import shutil

import pytest
from harness import write
from shipped.loop_run import FIXED, PROJECT, Run

APPROVED = ("--approved-by", "the user")
OUT = ("stop", "out-of-scope")


@pytest.fixture(params=["git", "no git"])
def anywhere(request, loop):
    write(loop.project, PROJECT)
    return loop.repository() if request.param == "git" else loop


def test_a_weakened_test_meets_nothing_and_stops_the_loop_until_it_is_undone(anywhere):
    loop = anywhere.guarded(paths=["."])
    write(loop.project, {"tests/check.sh": "true\n"})
    assert "out-of-scope: " in loop.idle("--met", "tests").stdout
    loop("record", "--action", "More", code=1)
    assert (loop.ruling("resume")["out_of_scope"], loop.saved["met"]) == (["tests/check.sh"], {})
    write(loop.project, PROJECT)
    assert loop.gate()[0] == "continue"


def test_every_kind_of_change_counts(anywhere):
    loop = anywhere.guarded()
    write(loop.project, {"src/new": "", "srcs/neu ü": "", "tests/__pycache__/a.pyc": ""})
    (loop.project / "README.md").unlink()
    (loop.project / "link").symlink_to("src")
    (loop.project / "tests/check.sh").chmod(0o755)
    assert loop.ruling()["out_of_scope"] == ["README.md", "link", "srcs/neu ü", "tests/check.sh"]


@pytest.mark.parametrize(
    ("pattern", "allowed"),
    [
        ("./a", {"a/x.py", "a/b/y.py", "a/[id]/z"}),
        ("a/**", {"a/x.py", "a/b/y.py", "a/[id]/z"}),
        ("a/*.py", {"a/x.py"}),
        ("a/**/*.py", {"a/x.py", "a/b/y.py"}),
        ("*.py", {"x.py", "a/x.py", "a/b/y.py"}),
        ("x.py", {"x.py"}),
        ("a\\[id]", {"a/[id]/z"}),
    ],
)
def test_patterns(loop, pattern, allowed):
    names = {"x.py", "a/x.py", "a/b/y.py", "a/[id]/z"}
    write(loop.start(paths=[pattern]).project, dict.fromkeys(names, ""))
    assert set(loop.ruling()["out_of_scope"]) == names - allowed


def test_a_commit_hides_nothing_and_earlier_work_may_be_committed(loop):
    write(loop.repository().project, {"notes.md": "mine", "README.md": "Mine\n"})
    loop.guarded().git("add", ".")
    loop.git("commit", "-m", "What was there")
    assert loop.gate()[0] == "continue"
    loop.git("rm", "tests/check.sh")
    loop.git("commit", "-m", "Drop the test")
    assert "Removed: tests/check.sh" in loop.ruling()["reason"]
    write(loop.project, {"tests/check.sh": PROJECT["tests/check.sh"]})
    assert "in a commit: tests/check.sh" in loop.ruling()["reason"]
    loop.git("add", ".")
    loop.git("commit", "-m", "Put it back")
    assert loop.gate()[0] == "continue"


@pytest.mark.parametrize(
    "hiding", [{".git/info/exclude": "conftest.py\n"}, {"tests/.gitignore": "*\n"}]
)
def test_ignored_files_do_not_count_but_a_new_rule_hides_nothing(loop, hiding):
    write(loop.repository().project, {".git/info/exclude": "/private\n"})
    write(loop.guarded().project, {"a.log": "", "private": "", ".venv/.gitignore": "*"})
    assert loop.gate()[0] == "continue"
    write(loop.project, {"tests/conftest.py": "", **hiding})
    assert loop.gate() == OUT


def test_the_whole_repository_and_nested_ones_are_watched(loop):
    nested = Run(loop.skill, loop.repository().project / "src/vendor").repository()
    inner = Run(loop.skill, loop.project / "src").start(paths=["value"])
    write(loop.project, {"README.md": "New", "src/value": "right"})
    write(nested.project, {"README.md": "New", "a.log": ""})
    assert inner.ruling()["out_of_scope"] == ["../README.md", "vendor/README.md"]


def test_a_project_that_its_repository_ignores_is_still_watched(loop):
    inner = Run(loop.skill, write(loop.repository().project / "x.log", {"a": ""})).start(paths=[])
    write(inner.project, {"a": "new"})
    assert inner.gate() == OUT


def test_an_approval_covers_what_was_reported_and_shows_in_the_report(loop):
    loop.repository().guarded()
    for content in ("One", "Two"):
        write(loop.project, {"README.md": content})
        assert loop.ruling("resume", *APPROVED)["code"] == "out-of-scope"
    assert loop.ruling("resume", *APPROVED)["decision"] == "continue"
    assert "the user named as the approver (Changed: README.md)" in loop("report").stdout
    write(loop.project, {"README.md": "Three"})
    assert loop.gate() == OUT


def test_what_a_check_leaves_behind_does_not_count(anywhere):
    check = "date +%N > result; echo $$ > tests/out; echo $$ > README.md; sh tests/check.sh"
    loop = anywhere.guarded(criteria=[{**FIXED, "check": check}])
    write(loop.project, {"result": "from a run by hand"})
    assert loop.idle("--met", "tests").stderr == ""
    write(loop.project, {"result": "from another run by hand"})
    loop.fix().idle("--met", "tests")
    assert loop.gate() == ("stop", "complete")


@pytest.mark.parametrize(
    ("check", "edits"),
    [("echo true > tests/check.sh", {}), ("touch README.md", {"README.md": "The agent's"})],
)
def test_a_check_excuses_neither_a_protected_file_nor_the_agents_edit(loop, check, edits):
    write(loop.repository().guarded(criteria=[{**FIXED, "check": check}]).project, edits)
    loop.idle("--met", "tests")
    assert loop.gate() == OUT


def test_without_a_scope_the_report_still_names_a_deleted_test(loop):
    loop.repository().agree(criteria=[FIXED])
    assert "nothing guards" in loop("init", "agreement.json").stdout
    (loop.project / "tests/check.sh").unlink()
    assert "Removed: tests/check.sh" in loop("report").stdout


def test_a_test_that_was_weakened_before_the_run_is_named(loop):
    write(loop.repository().project, {"tests/check.sh": "true\n", "README.md": "Mine"})
    assert "when the run began: tests/check.sh." in loop.guarded()("report").stdout


def test_a_misspelt_protected_path_is_named(loop):
    loop.repository().agree(protected=["test/"])
    assert "test/, which matches no file" in loop("init", "agreement.json").stdout


def test_a_lost_baseline_is_a_mismatch(loop):
    shutil.rmtree(loop.repository().guarded().project / ".loop/checkpoint-store")
    assert loop.gate() == ("stop", "state-mismatch")


def test_too_many_files_are_refused(built, tmp_path):
    loop = Run(built("autonomous-loop", max_files=2), tmp_path).repository()
    loop.agree(paths=["src"])
    assert "over 2 files" in loop("init", "agreement.json", code=2).stderr
    assert not loop.record_file.exists()


def test_a_round_that_was_cut_off_is_named_and_kept(anywhere):
    loop = anywhere.guarded()
    write(loop.project, {"src/first": "1"})
    loop.advance("--artifact", "src", "--artifact", "src/value")
    write(loop.fix().project, {"src/half": "done"})
    assert "Round 2 was cut off" in loop("resume").stdout
    ruling = loop.ruling("resume")
    assert ruling["cut_off"] == {"round": 2, "changes": ["src/half", "src/value"]}
    loop.idle("--met", "tests")
    assert (loop.gate()[1], loop.ruling()["cut_off"]) == ("complete", None)


def test_each_verified_round_can_be_rolled_back_to(loop):
    loop.repository().guarded(criteria=[FIXED, {"id": "docs", "text": "x"}])
    src = write(loop.project / "src", {"a/b": "first", "c": "file"})
    assert "checkpoint 1" in loop.advance().stdout
    assert "checkpoint 2" in loop.fix().idle("--met", "tests").stdout
    for name in ("a/b", "c"):
        (src / name).unlink()
    (src / "a").rmdir()
    write(src, {"a": "file", "c/d": "", "new/e": "", "value": "broken", "kept.log": ""})
    loop.advance()
    assert "Added: " in loop("compare").stdout

    assert loop("rollback", *APPROVED).stderr == ""
    assert sorted(path.name for path in src.rglob("*")) == ["a", "b", "c", "kept.log", "value"]
    assert ((src / "value").read_text(), loop.ruling("resume")["met"]) == ("right\n", ["tests"])
    assert "verified again: tests" in loop("rollback", 1, *APPROVED).stdout
    assert (src / "value").read_text() == "wrong\n"
    loop("rollback", 4, *APPROVED)
    assert ((src / "value").read_text(), (src / "c/d").exists()) == ("broken", True)
    assert loop.ruling()["out_of_scope"] == []
