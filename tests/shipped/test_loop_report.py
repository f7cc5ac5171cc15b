import re

import pytest
from harness import write
from shipped.loop_run import Run


def sections(report):
    parts = re.split(r"^## (.+)$", report, flags=re.MULTILINE)
    return dict(zip(parts[1::2], parts[2::2], strict=True))


@pytest.mark.parametrize("lang", ["en", "zh", "de"])
def test_the_stop_report_fills_the_template_in_the_skills_language(built, tmp_path, lang):
    loop = Run(built("autonomous-loop", lang), tmp_path).start()
    write(tmp_path, {"parser.py": ""})
    loop("checkpoint", "parser.py")
    loop.advance("--met", "tests", "--artifact", "parser.py", "--decision", "Kept the lexer")
    loop.idle("--risk", "Old risk", "--running", "nightly job", "--needs-approval", "Push it")
    loop.idle("--error", "proxy", "--discard", "Mirror was stale", "--cause", "environment-fault")
    loop.idle("--close", "Old risk", "--risk", "Slow\n## Injected {text}", "--assumption", "UTF-8")
    loop.idle("--tokens", 1200, "--estimated")
    report = loop("report", "--next", "Approve more", "--needs", "600 tokens").stdout

    words, found = loop.skill.settings["words"], sections(report)
    assert list(found) == list(sections(loop.skill.read("templates/stop-report.md")))
    expected = {
        "why": [
            "budget",
            words["use_tokens"].format(used=1200, limit=1000),
            "Port the parser.",
            words["goal_unmet"],
        ],
        "met": ["pytest passes", "one more passes"],
        "unmet": ["README is new"],
        "changes": ["parser.py", "one more passes"],
        "attempts": ["proxy", "Mirror was stale", "environment-fault"],
        "decisions": ["Kept the lexer", "UTF-8"],
        "open": ["Slow ## Injected {text}", "proxy", "Push it"],
        "running": ["nightly job"],
        "checkpoints": ["parser.py", words["restore_tested"], "rollback 1"],
        "resources": [words["estimated"].format(amount=1200), words["percent"].format(number=120)],
        "next": [words["ask_budget"], "Approve more", "600 tokens"],
    }
    for name, texts in expected.items():
        assert all(text in found[words[f"heading_{name}"]] for text in texts), name
    assert words["unknown"] in found[words["heading_resources"]]
    assert "Approve more" in found[words["heading_next"]].strip().split("\n")[0]
    assert "--approved-by" not in found[words["heading_next"]]
    assert "Old risk" not in report
    assert "pytest passes" not in found[words["heading_unmet"]]
    assert ("Why the loop stopped" in report) == (lang == "en")


def test_the_report_tells_running_from_done(loop):
    assert "has not stopped" in loop.start()("report").stdout
    loop.advance("--met", "tests", "--met", "docs")
    report = loop("report").stdout
    assert "The goal is met." in report
    assert "Nothing is left to do." in report


def test_the_gate_recalls_the_task_the_budget_and_failed_attempts(loop):
    loop.start().idle("--discard", "Regexes miss nesting")
    loop.advance("--tokens", 250, "--next", "Try a stack")
    shown = loop("gate").stdout
    assert shown.startswith("continue: ")
    for text in (
        "Port the parser.",
        "needs_approval: Push",
        "250 of 1000 tokens",
        "miss nesting",
        "Try a stack",
    ):
        assert text in shown


def test_every_stop_that_holds_is_reported(loop):
    loop.start(limits={"rounds": 3})
    for _ in range(3):
        loop.idle("--error", "proxy")
    assert loop.gate() == ("stop", "blocker")
    found = sections(loop("report").stdout)
    assert all(text in found["Why the loop stopped"] for text in ("proxy", "3 of 3 rounds"))
    assert all(text in found["Next action"] for text in ("remove the blocker", "a higher limit"))


def test_a_round_that_advanced_is_no_failed_attempt_but_what_it_gave_up_is(loop):
    loop.start().advance("--discard", "Regexes miss nesting")
    attempts = sections(loop("report").stdout)["Failed attempts and rounds without progress"]
    assert attempts.strip() == "- Round 1: Discarded: Regexes miss nesting"


def test_a_solved_blocker_leaves_the_report(loop):
    loop.start().idle("--error", "proxy", "--error", "disk")
    assert "--close KEY" in loop("gate").stdout
    report = loop("report", "--close", "proxy").stdout
    assert ("Blocker: proxy" in report, "Blocker: disk" in report) == (False, True)
    loop.advance("--met", "tests", "--met", "docs")
    report = loop("report").stdout
    assert ("Blocker:" in report, "Error: disk" in report) == (False, True)


def test_every_stop_reason_has_a_request_to_the_user(loop):
    settings = loop.skill.settings
    asked = {name for name in settings["words"] if name.startswith("ask_")}
    assert asked == {f"ask_{reason.replace('-', '_')}" for reason in settings["tables"]["stop"]}


@pytest.mark.parametrize(
    ("lang", "texts"),
    [
        ("en", ["1 of 6 rounds (16%)", "cost 0.12 of 2.5 (4%)", "Tool calls: unknown"]),
        (
            "de",
            ["1 von 6 Runden (16 %)", "Kosten 0,12 von 2,5 (4 %)", "Werkzeugaufrufe: unbekannt"],
        ),
        ("zh", ["轮数 1/6（16%）", "费用 0.12/2.5（4%）", "工具调用：未知"]),
    ],
)
def test_measures_have_labels_and_are_rounded(built, tmp_path, lang, texts):
    loop = Run(built("autonomous-loop", lang), tmp_path)
    loop.start(limits={"rounds": 6, "minutes": 60, "calls": 9, "cost": 2.5})
    loop.advance("--cost", "0.12345")
    shown = loop("gate").stdout
    assert [text for text in texts if text not in shown] == []
    assert not re.search(r"\d[.,]\d{3}", shown + loop("report").stdout)
