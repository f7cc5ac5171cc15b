"""Commands, flags, JSON keys and exit codes that callers rely on. They may grow, never shrink."""

import json
import re
from dataclasses import replace

import pytest
from harness import write

ASCII = {"LC_ALL": "C", "PYTHONUTF8": "0", "PYTHONCOERCECLOCALE": "0"}
FLAGS = {
    ("worker-handoff", "handoff.py"): {
        "brief": "repo task",
        "status": "repo json",
        "check": "repo base ui json tasks task timeout",
        "next": "failure retries evidence fixed-model json tasks task",
    },
    ("multithink", "segments.py"): {"pack": "target", "verify": ""},
    ("multithink", "findings.py"): {
        "classify": "json",
        "exchange": "",
        "report": "force",
        "audit": "json",
    },
    ("autonomous-loop", "loop.py"): {
        "init": "state",
        "record": "state action progress met unmet error tokens calls cost estimated artifact next "
        "decision assumption discard cause stall risk needs-approval running close",
        "gate": "state json",
        "stop": "state reason detail",
        "checkpoint": "state good note no-restore-test",
        "compare": "state",
        "rollback": "state approved-by",
        "resume": "state approved-by json",
        "amend": "state limit approved-by",
        "report": "state next needs close",
    },
}


@pytest.mark.parametrize(("name", "script"), FLAGS)
def test_each_flag_exists_and_only_under_its_full_name(built, name, script):
    for command, flags in FLAGS[name, script].items():
        usage = built(name).run(script, command, "--help").stdout
        assert {"help", *flags.split()} <= set(re.findall(r"--([\w-]+)", usage))
        # A short form that worked today would break as soon as a similar flag is added.
        assert built(name).run(script, command, "--hel").returncode == 2


@pytest.fixture(params=["en", "zh", "de"])
def call(request, built, tmp_path):
    """Runs a script in an ASCII locale, through a link, from another folder."""
    names = {script: name for name, script in FLAGS}

    def run(line, code=0, keys=None):
        script, *args = line.split()
        skill, link = built(names[script], request.param), tmp_path / names[script]
        if not link.exists():
            link.symlink_to(skill.folder)
        done = replace(skill, folder=link).run(script, *args, cwd=tmp_path, env=ASCII)
        assert done.returncode == code, done.stdout + done.stderr
        if keys is None:
            return done.stdout
        result = json.loads(done.stdout)
        assert set(keys.split()) <= set(result)
        return result

    return run


def test_a_handoff_with_the_least_input(call, tmp_path):
    report = "# Status\nsuccess\n# Branch\n(no branch)\n# What I did\nGröße.\n"
    report += "# Measurements\n(none)\n# Verification\nnot-verified\n"
    tasks = [{"goal": "Größe", "paths": ["a"], "constraints": []}]
    write(tmp_path, {"one": json.dumps(tasks), "two": json.dumps(tasks * 2)})
    write(tmp_path, {"r.md": report, "empty.md": ""})
    (brief,) = json.loads(call("handoff.py brief one"))
    assert (set(brief), brief["goal"]) == ({"goal", "context"}, "Größe")
    assert call("handoff.py brief two", code=1) == ""
    keys = "status verification branch next problems notes"
    assert call("handoff.py check r.md --json", keys=keys)["next"] == "review"
    assert call("handoff.py check empty.md --json", 1, keys)["next"] == "recover"
    retry = call("handoff.py next --failure oom --retries 0 --json", 0, "advice limit evidence")
    assert retry["action"] == "retry-narrower"


def test_a_review_with_the_least_input(call, tmp_path):
    against = {"checked": True, "would_overturn": "A test.", "citations": []}
    finding = {
        "id": "F1",
        "claim": "It grows.",
        "stance": "asserts",
        "held_by": ["round0-1"],
        "source": [{"document": "größe.py", "quote": "n += 1"}],
        "location": "größe.py:1",
        "reproduction": "cat größe.py",
        "counterevidence": against,
        "independence": "rederived",
    }
    write(tmp_path, {"größe.py": "n += 1\nn = 0\n", "a.md": "It grows."})
    write(tmp_path, {"in.json": json.dumps({"findings": [finding]})})
    call("segments.py pack r.md a.md")
    (verdict,) = call("findings.py classify in.json --json", keys="version findings")["findings"]
    assert (verdict["id"], verdict["class"], verdict["candidate"]) == ("F1", "supported", False)
    assert {"unresolved", "reason", "missing", "opposes", "support", "opposition"} <= set(verdict)
    call("findings.py report in.json r.md")
    call("segments.py verify r.md r.md.index.json a.md")
    checks = call("findings.py audit in.json r.md --json", 1, "version checks")["checks"]
    assert [check["check"] for check in checks if check["status"] == "breach"] == ["intake"]

    against["citations"] = [{"document": "größe.py", "quote": "n = 0"}]
    write(tmp_path, {"in.json": json.dumps({"findings": [finding]})})
    call("findings.py exchange in.json", keys="version request citations locations reproductions")
    assert call("findings.py exchange in.json", code=1) == ""


def test_a_loop_with_the_least_input(call, tmp_path):
    terms = {"goal": "Größe", "criteria": [{"id": "a", "text": "Done"}], "limits": {"tokens": 10}}
    write(tmp_path, {"terms.json": json.dumps(terms), "work": "good"})
    keys = "decision reason code advice rounds shares met open next warnings"
    call("loop.py init terms.json --state s")
    call("loop.py checkpoint work --state s")
    write(tmp_path, {"work": "bad"})
    call("loop.py record --action 修改 --tokens 10 --state s")
    assert call("loop.py gate --json --state s", 1, keys)["decision"] == "stop"
    call("loop.py rollback --approved-by Kim --state s")
    assert (tmp_path / "work").read_text() == "good"
    call("loop.py amend --limit tokens=100 --approved-by Kim --state s")
    assert call("loop.py resume --json --state s", 0, keys)["decision"] == "continue"
    call("loop.py stop --reason user-request --state s")
    assert "修改" in call("loop.py report --state s")
