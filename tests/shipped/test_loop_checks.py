import shutil

import pytest
from harness import tree, write
from shipped.loop_run import FIXED, Run

DOCS = {"id": "docs", "text": "README is new"}


def test_a_claim_that_fails_its_check_keeps_the_round_and_the_criterion_open(loop):
    shown = loop.repository().guarded().advance("--met", "tests").stdout
    assert all(text in shown for text in ("exit code 3", "the value is wrong", "\ncontinue: "))
    (entry,) = loop.saved["rounds"]
    result = entry["checks"]["tests"]
    assert (result["exit_code"], result["output"]) == (3, "the value is wrong")
    assert loop.ruling()["open"] == ["tests"]
    assert "The goal is not met." in loop("report").stdout
    loop.advance("--met", "tests")
    assert loop.gate() == ("change-approach", "no-progress")
    assert "complete: " in loop.fix().idle("--met", "tests").stdout


def test_the_report_tells_checked_from_claimed(loop):
    loop.repository().guarded(criteria=[FIXED, DOCS]).fix().advance("--met=tests", "--met=docs")
    report, ruling = loop("report").stdout, loop.ruling()
    assert all(text in report for text in ("Checked: tests", "Claimed: docs", "agent: docs."))
    assert (ruling["checked"], ruling["claimed"]) == (["tests"], ["docs"])


def test_complete_needs_all_checks_to_pass_together(loop):
    other = {"id": "other", "text": "x", "check": "grep -x other src/value"}
    loop.repository().guarded(criteria=[FIXED, other]).fix().idle("--met", "tests")
    write(loop.project, {"src/value": "other\n"})
    assert "verified again: tests" in loop.idle("--met", "other").stdout
    assert loop.ruling()["open"] == ["tests"]
    write(loop.project, {"src/value": "other\nright\n"})
    loop.idle("--met", "tests")
    assert loop.gate() == ("stop", "complete")


@pytest.mark.parametrize("command", ["gate", "report", "resume"])
def test_work_that_breaks_after_the_last_check_is_not_complete(loop, command):
    loop.repository().guarded().fix().idle("--met", "tests")
    write(loop.project, {"src/value": "broken\n"})
    assert "complete: " not in loop(command).stdout
    assert loop.saved["met"] == {}


def test_a_finished_run_is_not_checked_again_while_nothing_changes(loop):
    loop.repository().guarded(criteria=[{**FIXED, "check": "echo ran >> runs.log"}])
    loop.idle("--met", "tests")
    loop("report")
    assert (loop.gate()[1], (loop.project / "runs.log").read_text()) == ("complete", "ran\n")


def test_prerequisites_hold_in_both_directions(loop):
    loop.repository().guarded(criteria=[{**DOCS, "after": ["tests"]}, FIXED])
    assert "until these criteria are met: tests" in loop.advance("--met", "docs").stdout
    assert loop.saved["met"] == {}
    loop.fix().advance("--met", "docs", "--met", "tests")
    assert loop.gate() == ("stop", "complete")
    loop.idle("--unmet", "tests")
    assert loop.saved["met"] == {}


def test_a_check_that_hangs_is_ended(loop):
    loop.start(criteria=[{**FIXED, "check": "echo waiting; sleep 600", "timeout": 0.3}])
    assert "timed out" in loop.idle("--met", "tests").stdout
    assert (loop.saved["met"], loop.saved["checks"]["tests"]["exit_code"]) == ({}, None)


def test_the_frozen_check_runs_in_the_project_whatever_the_file_says_now(loop):
    loop.repository().guarded().agree(criteria=[{**FIXED, "check": "true"}])
    args = ("record", "--action=x", "--met=tests", "--state=../.loop")
    assert "is wrong" in loop.skill.run("loop.py", *args, cwd=loop.project / "src").stdout
    assert (loop.saved["met"], loop.gate()[1]) == ({}, "state-mismatch")


def test_a_copied_project_checks_its_own_files(loop, tmp_path_factory):
    loop.repository().guarded()
    copy = shutil.copytree(loop.project, tmp_path_factory.mktemp("copy") / "project")
    loop.fix()
    Run(loop.skill, copy)("check", code=1)
    loop("check", "tests")
    assert loop.saved["rounds"] == []


def test_bad_options_run_no_check(loop):
    before = tree(loop.start(criteria=[{**FIXED, "check": "touch ran"}]).project)
    loop("record", "--action=x", "--met=tests", "--tokens=many", code=2)
    assert "did you mean tests?" in loop("check", "test", code=2).stderr
    assert tree(loop.project) == before


def test_the_same_action_and_evidence_again_is_a_stall(loop):
    loop.start().idle("--progress", "3 pass")
    loop.advance()
    assert "change-approach: " in loop.idle("--progress", "3  Pass").stdout
    assert loop.gate() == ("change-approach", "repetition")
    loop.idle("--progress", "3 pass", "--met", "tests")
    assert loop.gate()[0] == "continue"


def test_starting_again_shows_in_the_report_until_a_run_completes(loop):
    loop.repository().guarded()
    for expected in (True, False):
        shutil.rmtree(loop.project / ".loop")
        loop.guarded(criteria=[{**FIXED, "check": "true"}]).idle("--met", "tests")
        assert ("An earlier run" in loop("report").stdout) == expected


@pytest.mark.parametrize(
    ("changes", "message"),
    [
        ({"criteria": [{**FIXED, "check": ["make"]}]}, "criteria[0].check"),
        ({"criteria": [{**FIXED, "timeout": 0}]}, "criteria[0].timeout"),
        ({"criteria": [{**DOCS, "timeout": 5}]}, "criteria[0].check is missing"),
        ({"paths": "src"}, "paths is"),
        *(({"protected": [bad]}, "protected[0]") for bad in ("/etc", "../a", "!a", "*.{c,h}")),
    ],
)
def test_a_bad_check_or_path_starts_nothing(loop, changes, message):
    loop.agree(**changes)
    assert message in loop("init", "agreement.json", code=2).stderr
    assert not loop.record_file.parent.exists()


@pytest.mark.parametrize("lang", ["zh", "de"])
def test_help_and_errors_are_in_the_skills_language(built, tmp_path, lang):
    loop, english = Run(built("autonomous-loop", lang), tmp_path), built("autonomous-loop")
    shown = " ".join((loop("record", "--help").stdout + loop("gate", code=2).stderr).split())
    assert loop.skill.settings["words"]["help_action"] in shown
    sentences = [text for text in english.settings["words"].values() if " " in text]
    assert [text for text in [*sentences, "usage:", "holds no run"] if text in shown] == []


def test_an_older_copy_of_the_record_stops_the_run_and_shows_in_the_report(loop):
    loop.repository().guarded(limits={"rounds": 2})
    copy = loop.record_file.read_bytes()
    loop.idle()
    loop.idle()
    for _ in range(2):
        loop.record_file.write_bytes(copy)
        # An approval covers only a loss that has been reported.
        ruling = loop.ruling("resume", "--approved-by", "Kim")
        assert ruling["code"] == "state-mismatch"
        assert "missing rounds: 2" in ruling["reason"]
    assert loop.ruling("resume")["code"] == "state-mismatch"
    assert loop.ruling("resume", "--approved-by", "Kim")["decision"] == "continue"
    loop.fix().idle("--met", "tests")
    assert "replaced with an older copy (missing rounds: 2)" in loop("report").stdout


def test_an_old_result_names_its_round_and_blockers_say_when_they_close(loop):
    loop.repository().guarded().idle("--met", "tests", "--error", "wrong")
    loop.advance()
    shown = loop("resume").stdout
    assert "last checked in round 1 — The check of tests failed" in shown
    assert "close by themselves" in shown
    loop("check", code=1)
    assert "last checked before round 3" in loop("gate").stdout


def test_the_report_names_a_passing_check_once(loop):
    loop.repository().guarded(criteria=[FIXED, DOCS]).fix().idle("--met", "tests")
    loop.advance("--met", "docs")
    report = loop("report").stdout
    assert report.count(FIXED["check"]) == 1
    assert "Round 1: Tried — Met: tests" in report
    assert report.count("1 of 1 checks passed") == 2
