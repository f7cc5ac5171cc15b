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
        "why": ["budget", "tokens 1200/1000", "Port the parser.", words["goal_unmet"]],
        "met": ["pytest passes", "one more passes"],
        "unmet": ["README is new"],
        "changes": ["parser.py", "one more passes"],
        "attempts": ["proxy", "Mirror was stale", "environment-fault"],
        "decisions": ["Kept the lexer", "UTF-8"],
        "open": ["Slow ## Injected {text}", "proxy", "Push it"],
        "running": ["nightly job"],
        "checkpoints": ["parser.py", words["restore_tested"], "rollback 1"],
        "resources": [words["estimated"].format(amount=1200), "120%", words["unknown"]],
        "next": ["amend", "Approve more", "600 tokens"],
    }
    for name, texts in expected.items():
        assert all(text in found[words[f"heading_{name}"]] for text in texts), name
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
        "tokens 250/1000",
        "miss nesting",
        "Try a stack",
    ):
        assert text in shown
