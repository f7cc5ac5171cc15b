import json
import random
import re
import subprocess
import time
from concurrent.futures import ThreadPoolExecutor

import pytest
from harness import tree, write
from shipped.loop_run import AGREEMENT, Run


def test_200_kills_never_damage_the_record(loop):
    loop.start()
    # A large record widens the moment in which a kill meets the write.
    loop.advance(*(f"--decision={letter * 50_000}" for letter in "abcd"))
    command = loop.command("record", "--action", "Worked", "--progress", "ok", "--calls", 1)
    chance, count, delay, outcomes = random.Random(1), 1, 0.1, []
    while sum(killed for killed, _ in outcomes) < 200:
        with subprocess.Popen(command, stdout=subprocess.DEVNULL) as process:
            time.sleep(delay * chance.uniform(0.8, 1.1))
            process.kill()
        added = len(loop.saved["rounds"]) - count
        assert added in ((1,) if process.returncode == 0 else (0, 1))
        assert process.returncode <= 0
        count += added
        outcomes.append((process.returncode != 0, added))
        # Steer the kills toward the write, however fast this machine is.
        delay *= 0.85 if added else 1.03
    assert {added for _, added in outcomes} == {0, 1}
    assert loop.ruling()["rounds"] == count
    assert set(tree(loop.record_file.parent)) == {".gitignore", "state.json", "state.lock"}


def test_writers_at_once_lose_no_round(loop):
    loop.start()
    with ThreadPoolExecutor(4) as pool:
        list(pool.map(lambda n: loop("record", "--action", n, "--tokens", 1), range(40)))
    rounds = loop.saved["rounds"]
    assert [entry["number"] for entry in rounds] == list(range(1, 41))
    assert sorted(int(entry["action"]) for entry in rounds) == list(range(40))


def test_a_held_lock_is_waited_for_and_then_reported(built, tmp_path):
    fcntl = pytest.importorskip("fcntl")
    loop = Run(built("autonomous-loop", lock_seconds=1), tmp_path).start()
    with open(tmp_path / ".loop/state.lock") as lock:
        fcntl.flock(lock, fcntl.LOCK_EX)
        assert "try again" in loop("record", "--action", "x", code=2).stderr
    assert loop.saved["rounds"] == []


def test_a_full_disk_leaves_the_old_record(loop):
    resource = pytest.importorskip("resource")
    before = tree(loop.start().project)
    done = loop(
        "record",
        "--action",
        "x" * 9000,
        code=2,
        preexec_fn=lambda: resource.setrlimit(resource.RLIMIT_FSIZE, (4000, 4000)),
    )
    assert "state.json" in done.stderr
    assert tree(loop.project) == before


def test_init_never_overwrites_a_run(loop):
    loop.start().advance()
    before = loop.saved
    assert "already holds a run" in loop("init", "agreement.json", code=2).stderr
    assert loop.saved == before


def test_a_file_is_no_state_folder(loop):
    write(loop.project, {".loop": "mine"})
    loop.agree()
    assert "is a file; give a folder" in loop("init", "agreement.json", code=2).stderr


@pytest.mark.parametrize(
    ("changes", "message"),
    [
        ({"goal": None}, "goal is missing"),
        ({"scope": "src/"}, "scope is"),
        ({"allowed": [1]}, "allowed[0] is 1"),
        ({"limit": {}}, "did you mean limits?"),
        ({"criteria": []}, "at least one"),
        ({"criteria": [{"id": "a"}]}, "criteria[0].text is missing"),
        ({"criteria": [{"id": "a", "text": "x"}] * 2}, "criteria[1].id"),
        ({"criteria": [{"id": "a", "text": "x", "after": ["b"]}]}, "criteria[0].after"),
        ({"criteria": [{"id": "a", "text": "x", "after": ["a"]}]}, "wait for each other"),
        ({"limits": {}}, "at least one of: rounds"),
        ({"limits": {"rounds": None}}, "at least one of: rounds"),
        ({"limits": {"token": 5}}, "did you mean tokens?"),
        *(({"limits": {"rounds": bad}}, "limits.rounds") for bad in (0, -1, 1.5, "10", True)),
        ({"limits": {"cost": float("nan")}}, "limits.cost"),
    ],
)
def test_a_bad_agreement_starts_nothing(loop, changes, message):
    loop.agree(**changes)
    assert message in loop("init", "agreement.json", code=2).stderr
    assert not loop.record_file.parent.exists()


def test_an_agreement_with_a_bom_and_gaps_starts_with_a_warning(loop):
    short = {key: AGREEMENT[key] for key in ("goal", "criteria", "limits", "scope")}
    write(loop.project, {"agreement.json": json.dumps(short).encode("utf-8-sig")})
    assert "does not state: deliverables, exclusions" in loop("init", "agreement.json").stderr


@pytest.mark.parametrize("lang", ["en", "zh", "de"])
def test_the_template_starts_a_run_once_it_is_filled_in(built, tmp_path, lang):
    loop = Run(built("autonomous-loop", lang), tmp_path)
    template = loop.skill.read("templates/agreement.md").split("```")[1].removeprefix("json")
    assert "goal" in loop("init", "-", input=template, code=2).stderr
    assert loop("init", "-", input=re.sub("[<>]", "", template)).stderr == ""
    assert loop.ruling()["open"] == ["tests", "docs"]


@pytest.mark.parametrize(
    ("args", "message"),
    [
        (["record", "--action", " "], "--action"),
        (["record", "--action", "x", "--progress", ""], "--progress"),
        (["record", "--action", "x", "--met", "tests"], "add --progress"),
        (["record", "--action", "x", "--progress", "y", "--met", "test"], "did you mean tests?"),
        (["record", "--action", "x", "--tokens", "-5"], "--tokens is -5"),
        (["record", "--action", "x", "--calls", "1.5"], "--calls is 1.5"),
        (["record", "--action", "x", "--tokens", "12k"], "a plain number"),
        (["record", "--action", "x", "--tokens", "12.000"], "without separators"),
        (["amend", "--limit", "tokens=500.000", "--approved-by", "me"], "without separators"),
        (["record", "--action", "x", "--needs", "600 tokens"], "--needs"),
        (["record", "--action", "x", "--cost", "inf"], "--cost"),
        (["record", "--action", "x", "--artifact", "absent"], "--artifact absent"),
        (["record", "--action", "x", "--close", "nothing"], "--close"),
        (["record", "--action", "x", "--stall", "no-progress"], "quality-drop"),
        (["stop", "--reason", "complete"], "user-request"),
        (["checkpoint", "absent"], "absent"),
        (["checkpoint", ".loop"], "name the work"),
        (["rollback", "--approved-by", "me"], "no checkpoint"),
        (["amend", "--limit", "rounds", "--approved-by", "me"], "NAME=VALUE"),
        (["amend", "--limit", "round=9", "--approved-by", "me"], "did you mean rounds?"),
        (["amend", "--limit", "rounds=9", "--approved-by", ""], "--approved-by"),
    ],
)
def test_bad_arguments_change_nothing(loop, args, message):
    before = tree(loop.start().project)
    assert message in loop(*args, code=2).stderr
    assert tree(loop.project) == before


def test_a_missing_damaged_or_newer_record_is_named(loop):
    assert "run init first" in loop("gate", code=2).stderr
    newer = json.dumps({**loop.start().saved, "version": 2})
    for content, message in ((newer, "version is 2"), (newer[:99], "not valid JSON")):
        loop.record_file.write_text(content)
        assert message in loop("gate", code=2).stderr
        assert loop.record_file.read_text() == content


def test_resume_names_the_first_open_step_whose_prerequisites_are_met(loop):
    after = {"ship": ["docs"], "docs": ["code"], "code": []}
    loop.start(criteria=[{"id": key, "text": "done", "after": after[key]} for key in after])
    assert loop.ruling("resume")["next"] == "code: done"
    loop.advance("--met", "code")
    assert loop.ruling("resume")["next"] == "docs: done"
    loop.advance("--next", "Write the intro.")
    assert "Next: Write the intro." in loop("resume").stdout


def test_an_approval_covers_only_a_difference_that_was_reported(loop):
    write(loop.start().project, {"a.py": "1"})
    loop.advance("--artifact", "a.py")
    loop("stop", "--reason", "user-request")
    for content in ("2", "3"):
        write(loop.project, {"a.py": content})
        assert loop.ruling("resume", "--approved-by", "the user")["code"] == "state-mismatch"
    assert loop.ruling("resume", "--approved-by", "the user")["decision"] == "continue"


def test_a_mismatch_stops_the_loop_and_keeps_both_sides(loop):
    write(loop.start().project, {"src/a.py": "1", "notes.md": "1"})
    loop.advance("--artifact", "src", "--artifact", "notes.md")
    write(loop.project, {"src/a.py": "2"})
    loop.advance()
    write(loop.project, {"src/__pycache__/a.pyc": "cache"})
    recorded = loop.saved["artifacts"]
    assert loop.ruling("resume")["decision"] == "continue"

    write(loop.project, {"src/a.py": "3"})
    assert "src differs from the record" in loop.ruling("resume")["reason"]
    assert loop.gate() == ("stop", "state-mismatch")
    assert (loop.saved["artifacts"], (loop.project / "src/a.py").read_text()) == (recorded, "3")
    write(loop.project, {"src/a.py": "2"})
    assert loop.ruling("resume")["decision"] == "continue"

    (loop.project / "notes.md").unlink()
    assert "found: absent" in loop.ruling("resume")["reason"]
    assert loop.ruling("resume", "--approved-by", "the user")["decision"] == "continue"
