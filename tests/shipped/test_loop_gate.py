import json
import time

import pytest
from shipped.loop_run import Run

CONTINUE = ("continue", "within-limits")


@pytest.mark.parametrize("measure", ["tokens", "calls", "cost"])
def test_each_budget_threshold(loop, measure):
    loop.start(limits={measure: 100, "rounds": 1000})
    steps = [
        (69, "continue"),
        (1, "focus"),
        (19, "focus"),
        (1, "wrap-up"),
        (9, "wrap-up"),
        (1, "stop"),
    ]
    for amount, decision in steps:
        loop.advance(f"--{measure}", amount)
        assert loop.gate()[0] == decision
    assert all(text in loop.ruling()["reason"] for text in (measure, "100 of 100"))


def test_rounds_count_themselves(loop):
    loop.start(limits={"rounds": 2, "tokens": 10})
    loop.advance()
    assert loop.gate() == CONTINUE
    loop.advance()
    assert loop.gate() == ("stop", "budget")


def test_skipping_the_gate_buys_no_further_rounds(loop):
    loop.start(limits={"rounds": 1})
    assert "is the last" not in loop("gate").stdout
    loop.advance()
    assert "stop condition" in loop.advance().stderr
    loop("record", "--action", "And another", code=1)
    assert [entry["late"] for entry in loop.saved["rounds"]] == [False, True]


def test_money_adds_up_exactly_and_the_warning_is_on_record(loop):
    loop.start(limits={"cost": 1})
    loop.advance("--cost", "0.1")
    assert loop.saved["warnings"] == {}
    loop.advance("--cost", "0.6")
    assert list(loop.saved["warnings"].values()) == ["cost 0.7 of 1 (70%)"]
    loop.advance("--cost", "0.2")
    assert loop.gate()[0] == "wrap-up"


def test_time_runs_out_keeps_the_last_round_and_rests_while_stopped(loop):
    loop.start(limits={"minutes": 0.001})
    time.sleep(0.1)
    assert "stop condition" in loop.advance("--tokens", 5).stderr
    first = loop.ruling()
    assert (first["code"], first["rounds"]) == ("budget", 1)
    assert loop.ruling()["shares"] == first["shares"]
    loop("amend", "--limit", "minutes=60", "--approved-by", "the user")
    assert loop.gate() == CONTINUE
    assert loop.saved["halted_seconds"] > 0


def test_an_unreported_measure_is_unknown_and_not_zero(loop):
    loop.start().advance()
    ruling = loop.ruling()
    assert ruling["shares"]["tokens"] is None
    assert "Tokens: rounds without a figure: 1" in ruling["warnings"][0]


def test_idle_rounds_in_a_row_are_a_stall(loop):
    loop.start().idle()
    loop.advance()
    loop.idle()
    assert loop.gate() == CONTINUE
    loop.idle()
    assert loop.gate() == ("change-approach", "no-progress")
    assert "--discard" in loop.advance().stderr
    assert loop.gate() == CONTINUE


def test_a_stall_is_explained_once_for_each_approach(loop):
    loop.start().idle()
    loop.idle()
    assert "find the cause" in loop.ruling()["advice"]
    assert loop.idle("--cause", "false-assumption", "--discard", "Not the lexer").stderr == ""
    assert loop.gate() == ("change-approach", "no-progress")
    assert "Go on with the new approach" in loop.ruling()["advice"]
    assert loop.idle().stderr == ""
    assert "find the cause" in loop.ruling()["advice"]


def test_the_last_round_is_announced_without_changing_the_decision(loop):
    loop.start(limits={"rounds": 6})
    seen = []
    for _ in range(6):
        loop.advance()
        ruling = loop.ruling()
        seen.append((ruling["decision"], "is the last" in str(ruling["warnings"])))
    assert seen[3:] == [("continue", False), ("focus", True), ("stop", False)]
    assert all(flag in ruling["advice"] for flag in ("--next", "--needs"))


def test_one_error_stalls_then_stops_and_its_count_never_resets(loop):
    loop.start().advance("--error", "db down")
    loop.advance("--error", "other")
    assert loop.gate() == CONTINUE
    loop.advance("--error", " DB  down")
    assert loop.gate() == ("change-approach", "same-error")
    loop.advance("--close", "DB down")
    assert loop.gate() == CONTINUE
    loop.advance("--error", "db down")
    assert loop.gate() == ("stop", "blocker")
    loop("amend", "--limit", "rounds=2000", "--approved-by", "the user")
    assert loop.ruling("resume")["code"] == "blocker"
    loop("resume", "--approved-by", "the user")
    loop.advance("--error", "db down")
    assert loop.gate() == ("stop", "blocker")


@pytest.mark.parametrize("sign", ["quality-drop", "repetition"])
def test_signs_that_only_the_agent_sees(loop, sign):
    loop.start().advance("--stall", sign)
    assert loop.gate() == ("change-approach", sign)


def test_a_stall_outranks_focus_and_yields_to_wrap_up(loop):
    loop.start().idle()
    loop.idle("--tokens", 700)
    assert loop.gate()[0] == "change-approach"
    loop.idle("--tokens", 200)
    assert loop.gate()[0] == "wrap-up"


def test_every_threshold_is_a_param(built, tmp_path):
    params = {"focus_percent": 11, "wrap_up_percent": 22, "idle_rounds": 3, "same_errors": 3}
    skill = built("autonomous-loop", max_failures=4, **params)
    assert all(text in skill.read("SKILL.md") for text in ("11%", "22%", "failures (4)"))
    loop = Run(skill, tmp_path).start()
    for args, expected in (
        (["--error", "x"], CONTINUE),
        (["--error", "x", "--tokens", 110], ("focus", "budget")),
        ([], ("change-approach", "no-progress")),
        (["--error", "x"], ("change-approach", "same-error")),
        (["--tokens", 110], ("wrap-up", "budget")),
        (["--error", "x"], ("stop", "blocker")),
    ):
        loop.idle(*args)
        assert loop.gate() == expected


def test_complete_when_every_criterion_is_met_even_on_the_last_token(loop):
    loop.start().advance("--met", "tests")
    assert loop.gate() == CONTINUE
    loop.advance("--met", "docs", "--tokens", 1000)
    assert loop.gate() == ("stop", "complete")
    loop.idle("--unmet", "tests")
    assert loop.gate() == ("stop", "budget")


@pytest.mark.parametrize(
    "reason", ["user-request", "missing-authority", "safety-unclear", "goal-widened"]
)
def test_a_recorded_stop_holds_until_it_is_lifted(loop, reason):
    loop.start()("stop", "--reason", reason, "--detail", "See the chat.")
    assert loop.gate() == ("stop", reason)
    loop("record", "--action", "One more", code=1)
    assert loop.ruling("resume")["reason"].endswith("See the chat.")
    loop("resume", "--approved-by", "the user")
    assert (loop.gate(), loop.saved["rounds"]) == (CONTINUE, [])


def test_only_an_amendment_while_stopped_changes_a_limit(loop):
    loop.start()("amend", "--limit", "tokens=5000", "--approved-by", "me", code=2)
    loop.advance("--tokens", 1000)
    assert loop.ruling("resume", "--approved-by", "the user")["code"] == "budget"
    loop("record", "--action", "One more", code=1)
    loop("amend", "--limit", "tokens=1250", "--approved-by", "the user")
    assert loop.ruling()["reason"] == "budget: 1000 of 1250 tokens (80%)"
    assert "from 1000 to 1250, approved by the user" in loop("report").stdout


def test_an_edited_agreement_stops_the_loop_and_no_approval_hides_it(loop):
    loop.start().agree(limits={"rounds": 5000})
    assert loop.gate() == ("stop", "state-mismatch")
    assert loop.ruling("resume", "--approved-by", "me")["code"] == "state-mismatch"
    (loop.project / "agreement.json").write_text("{")
    assert loop.gate() == ("stop", "state-mismatch")
    loop.agree()
    assert loop.gate() == CONTINUE


def test_saving_the_agreement_differently_is_no_edit(loop):
    path = loop.start(limits={"cost": 5}).project / "agreement.json"
    loop.agree(limits={"cost": 5.0})
    content = json.dumps(json.loads(path.read_text()), indent=4, sort_keys=True)
    path.write_bytes(content.replace("\n", "\r\n").encode("utf-8-sig"))
    assert loop.gate() == CONTINUE


def test_an_edited_record_stops_the_loop(loop):
    loop.start().advance("--tokens", 1000)
    loop.record_file.write_text(json.dumps({**loop.saved, "rounds": []}))
    assert loop.gate() == ("stop", "state-mismatch")
    assert "edited by hand" in loop("record", "--action", "x", code=2).stderr
