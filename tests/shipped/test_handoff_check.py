import json
import re
import textwrap

import pytest
from harness import write
from shipped.handoff_run import PARTS, commit, git, report


@pytest.fixture
def check(built):
    def run(text, *flags, lang="en"):
        skill = built("worker-handoff", lang)
        done = skill.run("handoff.py", "check", "-", "--json", *flags, input=text)
        result = json.loads(done.stdout)
        assert done.returncode == (1 if result["problems"] else 0)
        return result

    return run


@pytest.mark.parametrize(
    ("status", "level", "expected"),
    [
        ("success", "live-ui-verified", "accept"),
        ("success", "unit-test-verified", "accept"),
        ("success", "type-check-only", "review"),
        ("success", "not-verified", "review"),
        ("partial", "unit-test-verified", "recover"),
        ("blocked", "not-verified", "recover"),
    ],
)
def test_status_and_level_decide(check, status, level, expected):
    result = check(report(Status=status, Verification=level))
    assert [result[key] for key in ("status", "verification", "next")] == [status, level, expected]
    assert result["problems"] == []


FORMS = {
    "level-1": report("# {}\n{}\n"),
    "level-4-closed": "# Handoff\n" + report("#### {} ####\n\n{}\n"),
    "upper-case": re.sub("## .*", lambda match: match[0].upper(), report()),
    "bold-heading": report("## **{}:**\n{}\n"),
    "numbered-emoji": report("## 1. 📋 {}\n{}\n"),
    "inline": report("## {}: {}\n"),
    "full-width-colon": report("## {}：{}\n", Measurements="retries：9 -> 3"),
    "bold-label": report("**{}:** {}\n"),
    "bold-label-colon-outside": report("- **{}**: {}"),
    "bold-line": report("**{}**\n{}\n"),
    "plain-label": report("{}: {}"),
    "underlined": report("{}\n------\n{}\n"),
    "ruled": report("## {}\n{}\n\n---\n"),
    "crlf-bom": "\ufeff" + report().replace("\n", "  \r\n"),
    "indented": textwrap.indent(report(), "    "),
    "quoted": textwrap.indent(report(), "> "),
    "fenced": f"Here it is:\n```markdown\n{report()}```\nAnything else?",
    "fence-unclosed": f"~~~\n{report()}",
    "fence-in-fence": "```md\n" + report(What_I_did="Ran:\n```\n# status\nmake\n```") + "```",
    "fence-before-fence": f"```sh\nmake\n```\n````\n{report()}````",
    "quoted-other-report": report(Notes="```\n## Status\nblocked\n```"),
    "status-in-prose": report(Notes="Status: blocked\n### Status\npartial"),
    "extra-sections": report(Screenshots="None taken.", Risks="Few."),
    "subheadings": report(What_I_did="### retry.py\nCapped."),
    "only-subheadings": report(What_I_did="### Changes\nCapped.\n### Tests\nAdded."),
    "title-like-a-section": "# Summary\n" + report(),
    "backticks": report(Status="`success`", Branch="`fix/retry_loop` (pushed)"),
    "bold-value": report(Status="✅ **Success**.", Branch="**fix/retry_loop**"),
    "remark": report(
        Status="success — nothing blocked", Verification="Level: `unit-test-verified` via pytest"
    ),
    "fenced-value": report(Status="```\nsuccess\n```"),
    "ticked": report(Status="- [ ] partial\n- [x] success\n- [ ] blocked"),
    "typographic-hyphens": report(Verification="unit\u2011test\u2011verified"),
    "other-level-in-evidence": report(Verification="unit-test-verified\nNot live-ui-verified."),
}


@pytest.mark.parametrize("form", FORMS)
def test_forms_that_models_write(check, form):
    result = check(FORMS[form])
    assert result["problems"] == []
    assert (result["status"], result["branch"]) == ("success", "fix/retry_loop")
    assert (result["verification"], result["next"]) == ("unit-test-verified", "accept")


@pytest.mark.parametrize("heading", PARTS)
@pytest.mark.parametrize("content", [None, ""])
def test_each_required_section(check, heading, content):
    result = check(report(**{heading: content}))
    assert result["problems"] == [f'The section "{heading}" is missing or empty; add it.']
    assert result["next"] == "recover"


@pytest.mark.parametrize(
    "status",
    [
        "done",
        "successful",
        "not success",
        "success | partial | blocked",
        "success or partial",
        "partial success",
        "success with caveats",
        "- success\n- partial",
        "success\n## Status\nblocked",
    ],
)
def test_the_status_is_exactly_one_value(check, status):
    result = check(report(Status=status))
    assert result["status"] is None
    assert "success, partial, blocked" in result["problems"][0]


@pytest.mark.parametrize(
    "level", ["tested", "Ran pytest.\nunit-test-verified", "unit-test-verified / not-verified"]
)
def test_the_level_is_exactly_one_value_on_the_first_line(check, level):
    result = check(report(Verification=level))
    assert (result["verification"], len(result["problems"])) == (None, 1)


@pytest.mark.parametrize("lang", ["en", "zh", "de"])
def test_the_form_is_no_report_until_it_is_filled_in(built, check, lang):
    form = built("worker-handoff", lang).settings["words"]["form"]
    assert len(check(form, lang=lang)["problems"]) == len(PARTS)
    filled = form
    headings = re.findall("## .*\n", form)
    for index, value in zip((0, 1, 2, 4, 5), PARTS.values(), strict=True):
        filled = filled.replace(headings[index], f"{headings[index]}{value}\n")
    for text in (filled, report()):
        assert check(text, lang=lang)["next"] == "accept"


@pytest.mark.parametrize(
    ("lang", "line"),
    [
        ("en", "- Tests: `pytest`: failed"),
        ("en", "- Lint: **FAILED** (was failing before my change too)"),
        ("en", "- Type check: mypy → `failed`"),
        ("en", "pytest -q: 2 failed, 10 passed"),
        ("en", "10 passed, 10 failed in 0.5s"),
        ("en", "tests: failed, lint: passed"),
        ("en", "`npm test` failed with exit code 1"),
        ("en", "ruff check . failed"),
        ("en", "cargo clippy failed"),
        ("en", "2 tests failed"),
        ("en", "| lint | ruff | fail |"),
        ("en", "Lint ❌"),
        ("en", "- Tests: pytest tests/a.py (failed)"),
        ("en", "Before merging I ran pytest: passed; lint: failed; types: passed"),
        ("en", "2 failed and 10 passed"),
        ("en", "mypy: 3 errors"),
        ("en", "Tests: did not pass"),
        ("en", "failures: 0 → 2"),
        ("en", "```\nFAILED tests/test_a.py::test_b\n```"),
        ("zh", "- 测试：pytest：未通过"),
        ("zh", "10 个通过，2 个失败"),
        ("en", "- Tests: 9/10 passed"),
        ("en", "- pytest: exit code 1"),
        ("en", "- [ ] Tests: failed"),
        ("en", "- Tests: not passing"),
        ("en", "- Tests: pytest: \x1b[31mFAILED\x1b[0m"),
        ("en", "- Tests: pytest: 10 passed, 3 errors"),
        ("en", "- Tests: mvn test: Tests run: 5, Failures: 0, Errors: 2"),
        ("en", "```\n=== 10 passed, 1 error in 0.4s ===\n```"),
        ("en", "```\n=== 2 errors in 0.4s ===\n```"),
        ("en", "- ✅ Tests: 10 passed (2 errors)"),
        ("en", "- Lint: ✅ ruff: Found 3 errors."),
        ("en", "- ✅ `make check`: exit code 2"),
        pytest.param("en", f"- Tests: 12 passed in {'tests/a.py ' * 200}, 2 failed", id="long"),
        ("zh", "- 测试：10 个通过，3 个错误"),
        ("de", "- Tests: 10 bestanden, 3 Fehler"),
        ("zh", "类型检查失败"),
        ("zh", "- 测试：没有通过"),
        ("zh", "- 测试：未能通过"),
        ("zh", "- 测试：pytest：退出码 1"),
        ("de", "- Tests: pytest: 2 Tests schlagen fehl"),
        ("de", "- Tests: nicht erfolgreich"),
        ("de", "- Typprüfung: mypy: fehlgeschlagen"),
        ("de", "- Tests: nicht bestanden"),
    ],
)
def test_success_with_a_failed_check_is_malformed(check, lang, line):
    assert len(check(report(Checks=line), lang=lang)["problems"]) == 1


@pytest.mark.parametrize(
    "changes",
    [
        {"Verification": "unit-test-verified\n- lint: failed"},
        {"Verification": "unit-test-verified (1 failed)"},
        {"Tests": "Command: pytest\nResult: failed"},
        {"Checks_run": "- `npm run e2e`: failed"},
        {"What_I_did": "Capped.\nTests: failed"},
        {"验证结果": "- pytest tests/test_retry.py: 2 failed, 10 passed"},
        {"Outcome": "```\n=== 1 failed, 3 passed ===\n```"},
        {"What_I_did": "Capped.\n### 验证结果\n`npm run e2e`: failed"},
        {"Risks": "None.\n### 验证结果\n| go vet | fail |"},
        {"Measurements": "(none)\n**Outcome**\n2 tests failed"},
        {"What_I_did": "Capped.\n- ✅ Ran pytest — 2 failed"},
        {"Verification": "unit-test-verified\n✅ 9/10 passed"},
    ],
)
def test_a_failed_check_counts_wherever_it_stands_but_only_against_success(check, changes):
    assert "a check failed" in check(report(**changes))["problems"][0]
    assert check(report(Status="partial", **changes))["problems"] == []


@pytest.mark.parametrize(
    ("lang", "line"),
    [
        ("en", "Tests: 12 passed, 0 failed"),
        ("en", "Tests: passed: 12, failed: 0"),
        ("en", "No tests failed."),
        ("en", "Tests: 0/12 failed"),
        ("en", "Tests: failed once, then passed"),
        ("en", "Tests: `pytest tests/test_failed.py --fail-fast`: passed"),
        ("en", "Tests: pytest --cov-fail-under=90 tests/failing: passed"),
        ("en", "Tests: passed, failed logins are covered"),
        ("en", "The new test failed before the fix and passes now."),
        ("en", "The new test fails on main and passes on this branch."),
        ("en", "Before the fix, 2 failed; now all pass."),
        ("en", "Before: 2 failed\nAfter: 12 passed"),
        ("en", "Before the fix:\n- pytest: 2 failed\nAfter the fix:\n- pytest: 12 passed"),
        ("en", "Tests: 3 failed → 0 failed"),
        ("en", "failures: 3 -> 0"),
        ("en", "Checked that 3 failed logins lock the account."),
        ("en", "Submitting a wrong password fails with a clear message."),
        ("en", "mypy: 0 errors"),
        ("en", "mypy: 3 errors → 0 errors"),
        ("en", "Tests run: 5, Failures: 0, Errors: 0"),
        ("en", "Tests: 12 passed, 3 error cases among them"),
        ("en", "Tests: 12 passed, including the handler for 404 errors"),
        ("en", "Lint: not run"),
        ("en", "```\n1 failed\n```\nThen:\n```\n4 passed\n```"),
        ("zh", "测试：12 个通过，0 个失败"),
        ("zh", "修复前测试失败，修复后通过"),
        ("de", "Tests: bestanden, keine fehlgeschlagen"),
    ],
)
def test_talk_of_failure_is_no_failed_check(check, lang, line):
    text = report(Verification=f"unit-test-verified\n{line}", Notes="The first build failed.")
    assert check(text, lang=lang)["problems"] == []


@pytest.mark.parametrize(
    ("line", "unread"),
    [
        ("- Tests: 10/10 passed", False),
        ("- Tests: npm test on Node 18/20: passed", False),
        ("- Tests: pytest: 12 passed, the 401/403 cases pass too", False),
        ("- Tests: 9/10 passed, 1 skipped", False),
        ("- Tests: 3/10 → 10/10 passed", False),
        ("- Tests: exit code 2 on bad input: passed", False),
        ("- `tool --bad` gives exit code 2", False),
        ("- Tests:\n- [x] passed\n- [ ] failed", False),
        ("- Lint: ruff: no findings", False),
        ("- Lint: ruff: mostly fine", True),
    ],
)
def test_a_check_without_a_readable_result_is_left_to_the_lead(check, line, unread):
    result = check(report(Checks=line))
    assert result["problems"] == []
    assert ("Confirm this line" in str(result["notes"])) == unread


@pytest.mark.parametrize(
    ("changes", "expected"),
    [
        ({"What_I_did": "✅ Fixed 2 failing tests"}, "accept"),
        ({"Highlights": "Fixed 2 failing tests.\nFailed logins are now logged."}, "accept"),
        ({"What_I_did": "Capped.\n### Before the fix\n- pytest: 2 failed"}, "accept"),
        ({"Outcome": "Sadly the build failed."}, "review"),
        ({"Checks": f"- Tests: ok {'x ' * 400}, 2 failed, {'y ' * 400}"}, "review"),
    ],
)
def test_what_may_be_a_failure_goes_to_review(check, changes, expected):
    result = check(report(**changes))
    assert (result["next"], result["problems"]) == (expected, [])
    assert ("not evaluated" in str(result["notes"])) == (expected == "review")


def test_colour_codes_do_not_reach_the_terminal(check):
    (problem,) = check(report(Checks="- Tests: \x1b[31m2 failed\x1b[0m\x07"))["problems"]
    assert problem.endswith("- Tests: 2 failed")


@pytest.mark.parametrize(
    ("lang", "written", "status"),
    [
        ("zh", "✅ 成功", "success"),
        ("zh", "部分成功", "partial"),
        ("zh", "受阻（缺少权限）", "blocked"),
        ("zh", "不成功", None),
        ("zh", "成功或部分完成", None),
        ("de", "**Erfolgreich**", "success"),
        ("de", "teilweise erfolgreich", "partial"),
        ("de", "blockiert", "blocked"),
        ("de", "nicht erfolgreich", None),
    ],
)
def test_a_status_in_the_skills_language(check, lang, written, status):
    assert check(report(Status=written), lang=lang)["status"] == status


def test_missing_evidence_is_noted_without_refusing(check):
    bare = check(report(Verification="unit-test-verified"))
    assert bare["next"] == "accept"
    assert "no evidence" in bare["notes"][0]
    assert "no evidence" not in str(check(report())["notes"])


def test_a_level_whose_tests_did_not_run_goes_to_review(check):
    text = report(Verification="unit-test-verified", Checks="- Tests: pytest: not run")
    assert check(text)["next"] == "review"
    assert check(text.replace("not run", "9 passed, 1 skipped"))["next"] == "accept"


@pytest.mark.parametrize("lang", ["en", "zh", "de"])
def test_a_failed_check_casts_doubt_on_the_level_of_unfinished_work(check, lang):
    result = check(report(Status="partial", Checks="- Tests: pytest: 1 failed"), lang=lang)
    assert (result["verification"], result["problems"]) == ("unit-test-verified", [])
    assert re.search("unit-test-verified.*1 failed", result["notes"][0])


@pytest.mark.parametrize("lang", ["en", "zh", "de"])
@pytest.mark.parametrize(
    ("status", "advice"), [("partial", "partial"), ("blocked", "blocked"), ("done", "malformed")]
)
def test_the_advice_to_recover_fits_the_report(built, lang, status, advice):
    skill = built("worker-handoff", lang)
    first = skill.run("handoff.py", "check", "-", input=report(Status=status)).stdout.split("\n")[0]
    assert first.startswith("recover")
    assert first.endswith(skill.settings["words"][f"advice_{advice}"])


def test_a_ui_fix_needs_a_live_check(check):
    assert check(report(), "--ui")["next"] == "review"
    assert check(report(Changed_files="- `web/Button.tsx`: focus"))["next"] == "review"
    assert check(report(Verification="live-ui-verified"), "--ui")["next"] == "accept"


def test_the_summary_shows_a_ui_fix_where_no_file_is_listed(check):
    summary = "Mended the focus in web/Button.tsx."
    assert check(report(What_I_did=summary))["next"] == "review"
    assert check(report(What_I_did=summary, Changed_files="- api.py"))["next"] == "accept"
    assert check(report(What_I_did="Followed https://example.org/a.html"))["next"] == "accept"


@pytest.mark.parametrize(
    "line",
    [
        "(none)",
        "`(none)`",
        "None - a pure refactor.",
        "- **p95**: 120 ms -> 80 ms (target <= 100)",
        "latency 120ms → 80ms",
        "延迟：120ms→80ms",
        "build: broken → green",
        "requests > 1s: 40 → 3",
        "p95: 80 <= 80",
        "p95: 900 ms < 1.2 s",
        "rows: 1,200 > 900",
        "ratio: 0,5 ≥ 0,25",
        "drift: -3 < -1",
        "errors: 0 == 0.0",
        "| Metric | Before | After |\n|---|---|---|\n| p95 | 120 | 80 |",
    ],
)
def test_good_measurements(check, line):
    assert check(report(Measurements=line))["problems"] == []


@pytest.mark.parametrize(
    "line",
    [
        "p95: 120 <= 100",
        "p95 120ms < 100ms",
        "p95: 80 < 80",
        "p95: 2 s < 900 ms",
        "p95: 300 → 120 <= 100",
        "rows: 1,200 < 900",
        "coverage: 79% >= 80% (required)",
        "errors: 1 == 0.",
        "| size | 2 MB | < | 900 KB |",
    ],
)
def test_a_false_comparison_refutes_success(check, line):
    assert check(report(Measurements=line))["problems"] == [f"This comparison is false: {line}"]
    assert check(report(Measurements=line, Status="partial"))["problems"] == []


@pytest.mark.parametrize(
    "line", ["Much faster.", "120 → 80", "p95: → 80", "p95: 120 ~ 80", "a: 1 → 2\nb: 3 != 4"]
)
def test_malformed_measurements(check, line):
    (problem,) = check(report(Measurements=line))["problems"]
    assert "name: before → after" in problem


@pytest.mark.parametrize(("lang", "line"), [("en", "size: 3 files < 2 MB"), ("de", "n: 1.250 < 2")])
def test_a_doubtful_comparison_is_left_to_the_lead(check, lang, line):
    result = check(report(Measurements=line), lang=lang)
    assert result["problems"] == []
    assert line in result["notes"][0]


@pytest.fixture
def repo(tmp_path):
    git(tmp_path, "init", "-b", "main")
    commit(tmp_path, {"src/retry.py": "1", "README.md": "Read me."})
    git(tmp_path, "switch", "-c", "fix/retry_loop")
    commit(tmp_path, {"src/retry.py": "2", "src/größe/__init__.py": ""})
    git(tmp_path, "switch", "main")
    commit(tmp_path, {"later.txt": ""})
    return tmp_path


def table(*paths):
    rows = "".join(f"| {path} | modified | x |\n" for path in paths)
    return f"| Path | Change | Summary |\n|---|---|---|\n{rows}"


BOTH = table("`./src/retry.py`", "src/größe/__init__.py")


@pytest.mark.parametrize(
    "changes",
    [
        {},
        {"Changed_files": BOTH},
        {"What_I_did": f"Capped.\n\n{BOTH}"},
        {"Files_changed": "- src/retry.py: uses `cap`\n- `src/größe/` (new)"},
        {"Branch": "(no branch)"},
    ],
)
def test_git_confirms_a_true_report(check, repo, changes):
    assert check(report(**changes), "--repo", repo)["problems"] == []


@pytest.mark.parametrize(
    ("changes", "problem"),
    [
        ({"Branch": "fix/retry"}, "Git has no branch fix/retry."),
        ({"Changed_files": BOTH + "| a/[post-id].py | added | x |"}, "no change: a/[post-id].py"),
        ({"Branch": "--all"}, "Git has no branch --all."),
        ({"Changed_files": BOTH + "| README.md | modified | x |"}, "no change: README.md"),
        ({"Changed_files": table("src/retry.py")}, "not listed: src/größe/__init__.py"),
        ({"Branch": "(no branch)", "Changed_files": table("README.md")}, "no change: README.md"),
        ({"Branch": "main", "Changed_files": table("ghost.py")}, "no change: ghost.py"),
    ],
)
def test_git_contradicts_a_false_report(check, repo, changes, problem):
    (found,) = check(report(**changes), "--repo", repo)["problems"]
    assert found.endswith(problem)


def test_a_branch_is_compared_from_its_own_start_even_once_merged(check, repo):
    git(repo, "switch", "-c", "second", "fix/retry_loop")
    git(repo, "mv", "README.md", "GUIDE.md")
    commit(repo, {})
    text = report(Branch="second", Changed_files=table("GUIDE.md"))
    assert check(text, "--repo", repo)["problems"] == []
    assert "src/retry.py" in check(text, "--repo", repo, "--base", "main")["problems"][0]
    git(repo, "switch", "main")
    git(repo, "merge", "second", "-m", "Merge")
    assert check(text, "--repo", repo)["problems"] == []


@pytest.mark.parametrize("path", ["new/a.py", "src/retry.py"])
def test_uncommitted_work_refutes_success_and_is_noted_otherwise(check, repo, path):
    git(repo, "switch", "fix/retry_loop")
    write(repo, {path: "3", "report.md": ""})
    files = table(*{path, "src/retry.py", "src/größe"})
    (problem,) = check(report(Changed_files=files), "--repo", repo / "src")["problems"]
    assert problem.endswith(f"commit them: {path}")
    partial = check(report(Status="partial", Changed_files=files), "--repo", repo)
    assert partial["problems"] == []
    assert f"Not committed yet: {path}" in partial["notes"]


def test_litter_in_a_listed_folder_is_no_uncommitted_work(check, repo):
    git(repo, "switch", "fix/retry_loop")
    write(repo, {"src/__pycache__/retry.pyc": ""})
    assert check(report(Changed_files=table("src/")), "--repo", repo)["next"] == "accept"


def test_a_branch_without_the_work_is_not_accepted(check, repo):
    git(repo, "branch", "empty")
    write(repo, {"src/retry.py": "3"})
    result = check(report(Branch="empty"), "--repo", repo)
    assert (result["next"], result["problems"]) == ("review", [])
    assert "holds no committed change" in result["notes"][0]
    listed = report(Branch="empty", Changed_files=table("src/retry.py"))
    assert check(listed, "--repo", repo)["next"] == "recover"


def test_a_continued_branch_is_checked_from_the_noted_tip(check, repo):
    git(repo, "switch", "fix/retry_loop")
    git(repo, "tag", "tip")
    commit(repo, {"rest.py": ""})
    text = report(Changed_files=table("rest.py"))
    assert "pass --base" in check(text, "--repo", repo)["notes"][0]
    assert check(text, "--repo", repo, "--base", "tip")["next"] == "accept"


def test_a_merged_branch_without_a_reflog(check, repo):
    git(repo, "merge", "fix/retry_loop", "-m", "Merge")
    git(repo, "branch", "fast-forwarded")
    git(repo, "reflog", "expire", "--expire=all", "--all")
    assert check(report(Changed_files=BOTH), "--repo", repo)["next"] == "accept"
    unknown = check(report(Branch="fast-forwarded", Changed_files=BOTH), "--repo", repo)
    assert (unknown["next"], unknown["problems"]) == ("review", [])
    assert "pass --base" in str(unknown["notes"])


def test_the_files_of_a_root_commit_count_whatever_git_is_set_to_show(check, repo):
    git(repo, "config", "log.showRoot", "false")
    text = report(Branch="main", Changed_files=table("README.md"))
    assert check(text, "--repo", repo)["problems"] == []


def test_unusable_input_is_exit_2(built, tmp_path):
    write(tmp_path, {"report.md": report(), "huge.md": b"x" * 2_000_000})
    for args, message in (
        (["absent.md"], "cannot read absent.md"),
        (["huge.md"], "shorten it"),
        (["report.md", "--repo", "absent"], "not a git work tree"),
        (["report.md", "--base", "main"], "add --repo"),
    ):
        done = built("worker-handoff").run("handoff.py", "check", *args, cwd=tmp_path)
        assert (done.returncode, done.stdout) == (2, "")
        assert message in done.stderr
