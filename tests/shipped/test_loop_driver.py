import shlex
import signal
import subprocess
import time

import psutil
import pytest
from harness import SIGKILL, write


def command(loop, script, *args):
    return loop.skill.command("loop.py", "run", "--state", ".loop", "--", "sh", "-c", script, *args)


def drive(loop, script, *args, code, **options):
    options = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE, **options}
    words = command(loop, script, *args)
    done = subprocess.run(words, cwd=loop.project, encoding="utf-8", check=False, **options)
    assert done.returncode == code, done
    assert "Traceback" not in done.stderr
    return done


def own(loop, *args):
    return shlex.join(loop.command(*args))


def test_rounds_run_until_the_checks_pass_and_each_prompt_has_the_state(loop):
    loop.repository().guarded()
    script = "test -f 1.log && echo right > src/value && cat > 2.log || cat > 1.log"
    assert "The goal is met." in drive(loop, script, code=0).stdout
    first, second = ((loop.project / name).read_text() for name in ("1.log", "2.log"))
    assert all(text in first for text in ("Port the parser.", "sh tests/check.sh", "paths: src/"))
    assert ("the value is wrong" in first, "the value is wrong" in second) == (False, True)
    assert (len(loop.saved["rounds"]), len(loop.saved["checkpoints"])) == (2, 1)
    drive(loop, "touch again.log", code=0)
    assert not (loop.project / "again.log").exists()


def test_the_prompt_can_be_an_argument_and_the_log_a_file_of_the_project(loop):
    loop.repository().guarded()
    script = 'echo "$0" | grep -q "Port the parser" && echo right > src/value'
    with open(loop.project / "out.txt", "w") as log:
        drive(loop, script, "{prompt}", code=0, stdout=log)


def test_a_round_that_the_agent_recorded_is_not_recorded_twice(loop):
    loop.repository().guarded(limits={"rounds": 2})
    drive(loop, own(loop, "record", "--action=Mine", "--progress=done", "--met=tests"), code=1)
    assert [entry["action"] for entry in loop.saved["rounds"]] == ["Mine", "Mine"]
    assert loop.gate() == ("stop", "budget")


@pytest.mark.parametrize(
    ("script", "limits", "code", "rounds"),
    [
        ("echo true > tests/check.sh", {"rounds": 9}, "out-of-scope", 1),
        ("exit 7", {"rounds": 9}, "blocker", 3),
        ("true", {"tokens": 9}, "blocker", 3),
        ("sleep 600", {"minutes": 0.1}, "budget", 1),
    ],
)
def test_any_other_stop_is_exit_1(loop, script, limits, code, rounds):
    loop.repository().guarded(limits=limits)
    assert "The goal is not met." in drive(loop, script, code=1).stdout
    assert (loop.gate()[1], len(loop.saved["rounds"])) == (code, rounds)


def test_the_agent_can_neither_approve_nor_start_again(loop):
    loop.repository().guarded()
    approve = own(loop, "resume", "--approved-by=me")
    assert "nobody can" in drive(loop, f"rm README.md; {approve}; {approve}", code=1).stderr
    loop.git("checkout", "README.md")
    assert "state-mismatch" in drive(loop, f"env -i {approve}", code=1).stdout
    script = f"echo right > src/value; rm -r .loop; {own(loop, 'init', 'agreement.json')}"
    assert "state-mismatch" in drive(loop, script, code=1).stdout


def test_a_missing_program_changes_nothing(loop):
    before = loop.start().saved
    done = loop.skill.run("loop.py", "run", "--state=.loop", "--", "no-agent", cwd=loop.project)
    assert (done.returncode, "no-agent" in done.stderr, loop.saved) == (2, True, before)


@pytest.mark.not_on_windows("needs signals")
@pytest.mark.parametrize("number", [signal.SIGINT, signal.SIGTERM, SIGKILL])
def test_an_interrupt_leaves_no_child_and_a_run_that_goes_on(loop, number):
    loop.repository().guarded().advance("--artifact", "src")
    pid_file = write(loop.project, {"pid.log": ""}) / "pid.log"
    script = "echo half > src/value; sleep 600 & echo $! > pid.log; wait"
    with subprocess.Popen(
        command(loop, script),
        cwd=loop.project,
        # A shell makes its background jobs ignore SIGINT.
        preexec_fn=lambda: signal.signal(signal.SIGINT, signal.SIG_DFL),
    ) as process:
        while not pid_file.read_text() and process.poll() is None:
            time.sleep(0.02)
        child = psutil.Process(int(pid_file.read_text()))
        assert "another command" in drive(loop, "true", code=2).stderr
        process.send_signal(number)
    psutil.wait_procs([child], timeout=3)
    assert not child.is_running() or child.status() == psutil.STATUS_ZOMBIE
    drive(loop, "grep -q 'Round 2 was cut off' && echo right > src/value", code=0)
