import json

import pytest


def action(skill, failure, retries, *more):
    done = skill.run(
        "handoff.py", "next", "--failure", failure, "--retries", retries, *more, "--json"
    )
    assert done.returncode == 0, done.stderr
    return json.loads(done.stdout)["action"]


@pytest.mark.parametrize(
    ("failure", "retry", "limit"),
    [
        ("cap-hit", "retry-narrower", 2),
        ("oom", "retry-narrower", 2),
        ("network-drop", "retry-same", 2),
        ("tool-error", "retry-other-model", 2),
        ("unknown", "retry-same", 1),
    ],
)
def test_the_mode_picks_the_retry_until_only_evidence_allows_one(built, failure, retry, limit):
    skill = built("worker-handoff")
    assert action(skill, failure, limit - 1) == retry
    assert action(skill, failure, limit) == "abandon"
    assert action(skill, failure, limit, "--evidence", " ") == "abandon"
    assert action(skill, failure, limit, "--evidence", "The proxy is back.") == retry


def test_without_a_choice_of_model_a_tool_error_is_retried_narrower(built):
    skill = built("worker-handoff")
    assert action(skill, "tool-error", 0, "--fixed-model") == "retry-narrower"
    assert action(skill, "tool-error", 2, "--fixed-model") == "abandon"


@pytest.mark.parametrize(
    ("lang", "sentence"), [("en", "limit: 3"), ("zh", "上限：3"), ("de", "Grenze: 3")]
)
def test_one_param_moves_the_sentence_and_the_decision(built, lang, sentence):
    skill = built("worker-handoff", lang, max_retries=3)
    assert sentence in skill.read("SKILL.md")
    assert [action(skill, "oom", retries) for retries in (2, 3)] == ["retry-narrower", "abandon"]
    assert action(skill, "unknown", 1) == "abandon"


def test_the_general_limit_binds_unknown_too(built):
    assert action(built("worker-handoff", max_retries=0), "unknown", 0) == "abandon"


@pytest.mark.parametrize(
    ("failure", "retries", "field"),
    [("oops", 0, "--failure"), ("oom", -1, "--retries"), ("oom", "two", "--retries")],
)
def test_bad_arguments(built, failure, retries, field):
    done = built("worker-handoff").run(
        "handoff.py", "next", "--failure", failure, "--retries", retries
    )
    assert done.returncode == 2
    assert field in done.stderr.splitlines()[-1]
