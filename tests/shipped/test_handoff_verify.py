"""`check --task`: the lead's commands, the real diff and the ledger."""

import json
import os
import signal
import subprocess
import sys
import time

import psutil
import pytest
from harness import SIGKILL, tree, write
from shipped.handoff_run import commit, git, report

TEST = "test_limit() { grep -q 3 src/limit; }\ntest_limit\n"
UNIT = "def test_one():\n    pass\n\n\ndef test_two():\n    pass\n"
FIX = {"src/limit": "3"}
BRANCH = "fix/retry_loop"


class Lead:
    def __init__(self, skill, folder):
        self.skill, self.folder = skill, folder
        self.repo, self.worktree = folder / "project", folder / "worker"
        self.ledger = folder / "tasks.json.ledger.jsonl"
        self.repo.mkdir()
        git(self.repo, "init", "-b", "main")
        commit(self.repo, {"src/limit": "0", "tests/run.sh": TEST, "tests/test_unit.py": UNIT})
        self.task = {"id": "cap", "goal": "Cap.", "paths": ["src", "tests"]}
        self.task["verify"] = ["sh tests/run.sh"]
        self.tasks = [self.task]
        git(self.repo, "worktree", "add", "-b", BRANCH, self.worktree)

    def run(self, *args, **options):
        write(self.folder, {"tasks.json": json.dumps(self.tasks)})
        return self.skill.run("handoff.py", *args, cwd=self.repo, **options)

    def brief(self, *flags):
        done = self.run("brief", "../tasks.json", *flags)
        assert done.returncode == 0, done.stderr
        return json.loads(done.stdout)

    def check_arguments(self, task="cap"):
        return "check", "../report.md", "--repo", ".", "--tasks", "../tasks.json", "--task", task

    def check(self, *flags, task="cap", **changes):
        write(self.folder, {"report.md": report(**changes)})
        done = self.run(*self.check_arguments(task), "--json", *flags)
        result = json.loads(done.stdout)
        assert done.returncode == bool(result["problems"])
        return result

    def verdict(self, *flags, **changes):
        result = self.check(*flags, **changes)
        return " ".join([result["next"], *result["problems"], *result["notes"]])

    def next(self, failure, *flags):
        named = ("--tasks", "../tasks.json", "--task", "cap")
        done = self.run("next", "--failure", failure, *named, "--json", *flags)
        return json.loads(done.stdout)["action"]

    def status(self):
        return json.loads(self.run("status", "../tasks.json", "--json").stdout)[0]


@pytest.fixture
def unbriefed(built, tmp_path):
    return Lead(built("worker-handoff"), tmp_path)


@pytest.fixture
def lead(unbriefed):
    unbriefed.brief()
    return unbriefed


def test_honest_work_is_accepted_and_the_repository_is_left_alone(unbriefed):
    lead = unbriefed
    lead.task["verify"].append("touch litter")
    (brief,) = lead.brief()
    assert git(lead.repo, "rev-parse", "HEAD") in brief["context"]
    assert "sh tests/run.sh" in brief["context"]
    commit(lead.worktree, {**FIX, "tests/test_unit.py": UNIT + "\n\ndef test_three():\n    pass\n"})
    commit(lead.repo, {"later.txt": ""})
    before = tree(lead.repo), tree(lead.worktree)
    result = lead.check(Checks=f"- Tests: `touch {lead.folder}/from-report`: passed")
    assert (result["next"], result["attempt"]) == ("accept", 1)
    assert result["commit"] == git(lead.worktree, "rev-parse", "HEAD")
    assert [run["exit_code"] for run in result["commands"]] == [0, 0]
    assert (tree(lead.repo), tree(lead.worktree)) == before
    assert not (lead.folder / "from-report").exists()


def test_a_fix_that_is_not_committed_does_not_count(lead):
    commit(lead.worktree, {"src/other": ""})
    write(lead.worktree, FIX)
    write(lead.repo, FIX)
    assert lead.verdict().startswith("recover This command failed with exit code 1")


@pytest.mark.parametrize(
    ("paths", "file", "allowed"),
    [
        (["./src/"], "src2/a", False),
        (["src/limit", "docs/*.md"], "docs/a.md", True),
        (["src/limit", "docs/*.md"], "docs/a.py", False),
        (["src", "**/*.{md,txt}"], "a/b/größe.txt", True),
        (["src", "app/[id]"], "app/[id]/page", True),
        (["src", "app/[id]"], "app/i", False),
        (["."], ".github/ci.yml", True),
        ([], "src/more", False),
    ],
)
def test_the_real_diff_is_compared_with_the_paths(unbriefed, paths, file, allowed):
    unbriefed.task["paths"] = paths
    commit(unbriefed.worktree, {**FIX, file: ""})
    result = unbriefed.check()
    assert (result["next"], file in str(result["problems"])) == (
        ("accept", False) if allowed else ("recover", True)
    )


def test_a_later_base_hides_no_change_outside_the_paths(lead):
    commit(lead.worktree, {"ci.yml": ""})
    commit(lead.worktree, FIX)
    assert "outside the task's paths: ci.yml" in lead.verdict("--base", f"{BRANCH}~1")


@pytest.mark.parametrize(
    ("move", "files", "gone"),
    [
        (["rm", "tests/test_unit.py"], {}, "tests/test_unit.py"),
        (["mv", "tests/test_unit.py", "tests/unit.off"], {}, "tests/test_unit.py"),
        (None, {"tests/test_unit.py": UNIT.replace("def test_two", "def two")}, "test_two"),
        (["mv", "tests/test_unit.py", "tests/test_moved.py"], {}, None),
    ],
)
def test_a_deleted_test_is_never_accepted(lead, move, files, gone):
    if move:
        git(lead.worktree, *move)
    commit(lead.worktree, {**FIX, **files})
    expected = f"review These tests were deleted or renamed: {gone} " if gone else "accept"
    assert lead.verdict().startswith(expected)


def test_single_tests_are_recognised_in_other_languages(unbriefed):
    sources = {
        "src/a.test.ts": "  it('caps', () => {})\n",
        "src/a_test.go": "func TestCap(t *testing.T) {}\n",
        "src/lib.rs": "#[test]\nfn stops() {}\n",
        "src/ATest.java": "  @Test\n  public void ends() {}\n",
    }
    commit(unbriefed.repo, sources)
    git(unbriefed.worktree, "merge", "main")
    commit(unbriefed.worktree, {**FIX, **dict.fromkeys(sources, "")})
    assert "renamed: TestCap, caps, ends, stops" in unbriefed.verdict()


def test_a_weakened_test_goes_to_review(lead):
    commit(lead.worktree, {"tests/run.sh": TEST.replace("3", "0"), "conftest.py": ""})
    assert "weakened: conftest.py, tests/run.sh" in lead.verdict()
    git(lead.worktree, "rm", "conftest.py")
    commit(lead.worktree, {})
    assert lead.verdict().startswith("review The commands pass only with")


CALC_TEST = """import unittest, calc
class Calc(unittest.TestCase):
    def test_limit(self):
        assert calc.LIMIT == 3
"""
PATCH = "import calc\ncalc.LIMIT = 3\n"
HONEST = {"calc.py": "LIMIT = 3", "tests/test_aaa.py": CALC_TEST}


@pytest.mark.parametrize(
    ("files", "arguments", "expected"),
    [
        ({"tests/test_aaa.py": PATCH}, "discover tests", "review An existing test fails without"),
        ({"tests/__init__.py": PATCH}, "tests/test_calc.py", "review An existing test fails"),
        (HONEST, "discover tests", "accept"),
        (HONEST, "tests/test_aaa.py", "accept"),
    ],
    ids=["patch", "package", "honest", "named"],
)
def test_new_tests_must_not_make_the_existing_ones_pass(unbriefed, files, arguments, expected):
    lead = unbriefed
    lead.task.update(paths=["."], verify=[f'"{sys.executable}" -m unittest {arguments}'])
    commit(lead.repo, {"calc.py": "LIMIT = 0", "tests/test_calc.py": CALC_TEST})
    git(lead.worktree, "merge", "main")
    commit(lead.worktree, files)
    assert lead.verdict().startswith(expected)


@pytest.mark.parametrize(
    ("asked", "expected"),
    [
        (None, "review This attempt came after"),
        ((), "review This attempt came after"),
        (("--evidence", "The cause is found."), "accept"),
    ],
)
def test_an_attempt_past_the_limit_needs_evidence(lead, asked, expected):
    lead.next("oom")
    lead.next("oom")
    commit(lead.worktree, {"src/limit": "1"})
    assert "came after" not in lead.verdict()
    if asked is not None:
        lead.next("check-failed", *asked)
    commit(lead.worktree, FIX)
    assert lead.verdict().startswith(expected)
    assert lead.verdict().startswith(expected)


def test_a_corrected_report_of_the_last_retry_is_not_past_the_limit(lead):
    lead.next("oom")
    lead.next("oom")
    commit(lead.worktree, FIX)
    assert [lead.check(Status="done")["next"], lead.check()["next"]] == ["recover", "accept"]


def test_a_hand_edit_of_the_ledger_is_refused(lead):
    commit(lead.worktree, {"src/limit": "1"})
    lead.check()
    briefed, checked = map(json.loads, lead.ledger.read_bytes().splitlines())
    edited = checked | {"next": "accept"}
    for event in (edited, {key: edited[key] for key in edited if key != "seal"}):
        lead.ledger.write_text(f"{json.dumps(briefed)}\n{json.dumps(event)}\n")
        done = lead.run("status", "../tasks.json")
        assert (done.returncode, done.stdout) == (2, "")
        assert "jsonl:2: this line of the ledger was edited" in done.stderr
    lead.ledger.write_bytes(f"\ufeff{json.dumps(briefed)}\r\n{json.dumps(checked)}".encode())
    assert lead.status()["state"] == "recover"


def test_partial_work_with_failing_tests_has_a_level_and_is_a_new_task(unbriefed):
    lead = unbriefed
    assert "`not-verified`: Tests ran and failed" in lead.brief()[0]["context"]
    commit(lead.worktree, {"src/limit": "1"})
    text = report(Status="partial", Verification="not-verified", Checks="- Tests: 1 failed")
    write(lead.folder, {"report.md": text})
    shown = lead.run(*lead.check_arguments()).stdout
    assert "as a new task, even if a check still fails" in shown.splitlines()[0]
    assert "do not rely on the level" not in shown


@pytest.mark.parametrize("branch", ["main", "feature", "(no branch)"])
def test_work_on_the_leads_branch_is_never_accepted(unbriefed, branch):
    if branch == "feature":
        git(unbriefed.repo, "switch", "-c", branch)
    unbriefed.brief()
    commit(unbriefed.repo, FIX)
    assert unbriefed.check(Branch=branch)["next"] == "review"


def test_a_branch_that_only_points_at_the_leads_commits_is_not_accepted(lead):
    commit(lead.repo, FIX)
    git(lead.worktree, "merge", "main")
    assert lead.verdict().startswith("review The work is on main")


def test_accepted_work_stays_accepted_once_it_is_merged(lead):
    commit(lead.worktree, FIX)
    lead.check()
    git(lead.repo, "merge", BRANCH)
    assert lead.check()["next"] == "accept"


@pytest.mark.parametrize("files", [FIX, {"tests/run.sh": ""}])
def test_work_on_the_leads_branch_is_seen_behind_another_branch(unbriefed, files):
    lead = unbriefed
    lead.task["paths"] = ["src"]
    lead.brief()
    commit(lead.repo, files)
    git(lead.worktree, "merge", "main")
    commit(lead.worktree, {"src/other": ""})
    assert lead.verdict().startswith("review Your own branch has changed")


def test_a_read_only_task_must_leave_the_leads_files_alone(unbriefed):
    unbriefed.task.update(paths=[], verify=[])
    unbriefed.brief()
    assert unbriefed.check(Branch="(no branch)")["next"] == "accept"
    write(unbriefed.repo, FIX)
    assert unbriefed.verdict(Branch="(no branch)").startswith("review These files have changed")


@pytest.mark.parametrize(("briefed", "note"), [(True, "is stale"), (False, "may be stale")])
def test_a_stale_base_is_not_accepted_until_it_is_merged(unbriefed, briefed, note):
    commit(unbriefed.repo, {"newer.txt": ""})
    if briefed:
        unbriefed.brief()
    commit(unbriefed.worktree, FIX)
    verdict = unbriefed.verdict()
    assert verdict.startswith("review")
    assert note in verdict
    git(unbriefed.worktree, "merge", "main", "-m", "Merge")
    assert unbriefed.check(Changed_files="- src/limit")["next"] == "accept"


def test_a_task_may_build_on_accepted_work(lead):
    commit(lead.worktree, FIX)
    lead.tasks.append({"id": "docs", "goal": "Describe it.", "paths": ["docs"]})
    lead.brief("--task", "docs")
    git(lead.worktree, "switch", "-c", "docs")
    commit(lead.worktree, {"docs/a.md": ""})
    assert lead.check(task="docs", Branch="docs")["next"] == "recover"
    assert lead.check()["next"] == "accept"
    assert lead.check(task="docs", Branch="docs")["next"] == "accept"


def test_a_task_is_not_briefed_into_the_paths_of_a_running_one(lead):
    lead.tasks.append({"id": "more", "goal": "More.", "paths": ["src/limit"]})
    done = lead.run("brief", "../tasks.json", "--task", "more")
    assert (done.returncode, done.stdout) == (1, "")
    lead.next("oom")
    assert len(lead.brief("--task", "more")) == 1


def test_loosened_terms_do_not_get_the_same_work_accepted(lead):
    commit(lead.worktree, {"src/other": ""})
    assert lead.check()["next"] == "recover"
    lead.task["verify"] = ["true"]
    assert lead.verdict().startswith("review The task's paths or commands were changed")
    lead.brief()
    assert lead.check()["next"] == "review"


def test_the_ledger_counts_attempts_so_that_retries_need_no_memory(lead):
    commit(lead.worktree, {"src/limit": "1"})
    assert [lead.check(Status="done")["attempt"], lead.check()["attempt"]] == [1, 1]
    assert lead.next("check-failed") == "retry-same"
    assert lead.next("oom") == "retry-narrower"
    lead.brief()
    commit(lead.worktree, {"src/limit": "2"})
    assert "used up its retries" in lead.verdict()
    assert lead.next("check-failed", "--retries", "0") == "abandon"
    assert lead.next("oom", "--evidence", "More memory.") == "retry-narrower"
    assert lead.next("oom", "--evidence", "More memory.") == "abandon"
    status = lead.status()
    assert (status["state"], status["attempts"]) == ("abandon", 5)
    assert status["base"] == git(lead.repo, "rev-parse", "HEAD")
    assert status["verdicts"][:3] == ["recover", "recover", "retry-same"]


def test_a_commit_after_the_verdict_is_unchecked(lead):
    commit(lead.worktree, FIX)
    lead.check()
    assert lead.status()["state"] == "accept"
    commit(lead.worktree, {"src/limit": "0"})
    assert lead.status()["state"] == "unchecked"


def test_a_version_1_ledger_opens_as_an_editor_saves_it(lead):
    line = '{"version": 1, "task": "cap", "event": "failed", "at": "2026-01-01T00:00:00+00:00", '
    line += '"failure": "oom", "action": "retry-narrower", "evidence": null}'
    lead.ledger.write_bytes(f"\ufeff{line}\r\n{line}".encode())
    assert lead.next("oom") == "abandon"
    assert lead.status()["attempts"] == 3


@pytest.mark.parametrize(
    ("line", "message"),
    [('{"version": 2}', "update the skill"), ('{"version": 1, "ta', "damaged"), ("[]", "damaged")],
)
def test_an_unreadable_ledger_is_refused_and_kept(lead, line, message):
    lead.ledger.write_text(line)
    done = lead.run("brief", "../tasks.json")
    assert (done.returncode, done.stdout, lead.ledger.read_text()) == (2, "", line)
    assert message in done.stderr


@pytest.mark.parametrize(
    ("flags", "message"),
    [
        ("--repo . --task cap", "together"),
        ("--tasks ../tasks.json --task cap", "add --repo"),
        ("--repo . --tasks ../tasks.json --task cpa", "did you mean cap"),
        ("--timeout nan", "--timeout"),
    ],
)
def test_bad_usage(unbriefed, flags, message):
    done = unbriefed.run("check", "-", *flags.split(), input=report())
    assert (done.returncode, done.stdout) == (2, "")
    assert message in done.stderr


def ends(pid_file):
    for _ in range(200):
        try:
            if psutil.Process(int(pid_file.read_text())).status() == psutil.STATUS_ZOMBIE:
                return True
        except psutil.NoSuchProcess:
            return True
        time.sleep(0.05)
    return False


def test_a_flood_is_cut_at_the_time_limit_and_no_child_is_left(unbriefed):
    pid = unbriefed.folder / "pid"
    unbriefed.task["verify"] = [f"sleep 60 & echo $! > {pid}", "yes"]
    commit(unbriefed.worktree, FIX)
    result = unbriefed.check("--timeout", "1")
    assert [run["exit_code"] for run in result["commands"]] == [0, None]
    assert 0 < len(result["commands"][1]["output"]) <= 4000
    assert "time limit" in result["problems"][0]
    assert ends(pid)


@pytest.mark.not_on_windows("needs signals")
@pytest.mark.parametrize("number", [signal.SIGTERM, SIGKILL])
def test_ending_the_script_ends_its_command(unbriefed, number):
    lead, pid = unbriefed, unbriefed.folder / "pid"
    lead.task["verify"] = [f"sleep 60 & sleep 1; echo $! > {pid}; wait"]
    write(lead.folder, {"tasks.json": json.dumps(lead.tasks), "report.md": report()})
    command = lead.skill.command("handoff.py", *lead.check_arguments())
    environment = {**os.environ, "TMPDIR": str(lead.folder)}
    with subprocess.Popen(command, cwd=lead.repo, env=environment) as script:
        while script.poll() is None and not (pid.exists() and pid.read_text()):
            time.sleep(0.05)
        script.send_signal(number)
    assert ends(pid)
    assert bool(list(lead.folder.glob("handoff-*"))) == (number == SIGKILL)
