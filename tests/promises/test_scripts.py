"""A loop and a review that the first release's scripts began, finished by the present ones."""

import json
import re
import shutil
import subprocess
import sys

import pytest
import release
from harness import REPO, write

SKILL_OF = {
    "loop.py": "autonomous-loop",
    "handoff.py": "worker-handoff",
    "findings.py": "multithink",
    "segments.py": "multithink",
}
SAMPLES = REPO / "tests/shipped/version1"


def scripts(root, suffix, cwd):
    def run(line, code=0):
        script, *args = line.split()
        path = root / "skills" / (SKILL_OF[script] + suffix) / "scripts" / script
        command = [sys.executable, "-B", path, *args]
        done = subprocess.run(command, cwd=cwd, capture_output=True, encoding="utf-8", check=False)
        assert done.returncode == code, f"{line}\n{done.stdout}{done.stderr}"
        return done.stdout

    return run


@pytest.fixture(params=["", "-zh", "-de"])
def both(request, tmp_path):
    return [scripts(root, request.param, tmp_path) for root in (release.installed(), REPO)]


@pytest.mark.parametrize("script", SKILL_OF)
def test_no_command_or_flag_is_gone(script, tmp_path):
    old, new = (scripts(root, "", tmp_path) for root in (release.installed(), REPO))
    commands = re.findall(r"(?m)^    (\w+)\b", old(f"{script} --help"))
    assert len(commands) > 1
    for command in commands:
        usages = (run(f"{script} {command} --help").partition("\n\n")[0] for run in (old, new))
        before, after = (set(re.findall(r"--[\w-]+", usage)) for usage in usages)
        assert before <= after


def test_a_loop_goes_on_and_returns_to_its_checkpoint(both, tmp_path):
    old, new = both
    shutil.copy(SAMPLES / "loop/agreement.json", tmp_path)
    write(tmp_path, {"site/page.txt": "good\n"})
    old("loop.py --state s init agreement.json")
    old("loop.py --state s record --action Größe --progress done --met text --artifact site")
    old("loop.py --state s checkpoint site")
    old("loop.py --state s stop --reason user-request")
    before, after = (json.loads(run("loop.py --state s gate --json", 1)) for run in both)
    prose = {"reason", "advice", "warnings"}
    assert prose <= set(after)
    assert release.lost({key: before[key] for key in set(before) - prose}, after) == []

    new("loop.py --state s amend --limit rounds=20 --approved-by Kim")
    for run in both:
        run("loop.py --state s resume", 1)
    new("loop.py --state s resume --approved-by Kim")
    write(tmp_path, {"site/page.txt": "bad\n"})
    assert "page.txt" in new("loop.py --state s compare")
    new("loop.py --state s rollback --approved-by Kim")
    assert (tmp_path / "site/page.txt").read_bytes() == b"good\n"
    new("loop.py --state s record --action Links --progress crawled --met links")
    assert json.loads(new("loop.py --state s gate --json", 1))["code"] == "complete"
    assert "Größe" in new("loop.py --state s report")


@pytest.mark.parametrize("steps_by_release", [1, 2, 3])
def test_a_review_is_finished_from_any_step(both, tmp_path, steps_by_release):
    old, new = both
    for name in ("a.txt", "b.txt", "cache.ini", "reply.txt"):
        shutil.copy(SAMPLES / "review" / name, tmp_path)
    final = json.loads((SAMPLES / "review/records.json").read_bytes())
    disputed = json.loads(json.dumps(final))
    del disputed["exchange"], disputed["findings"][1]["source"][0]["rejected"]
    steps = [
        (disputed, "segments.py pack report.md a.txt b.txt --target cache.ini"),
        (disputed, "findings.py exchange records.json"),
        (final, "findings.py report records.json report.md"),
    ]
    for number, (records, line) in enumerate(steps):
        write(tmp_path, {"records.json": json.dumps(records)})
        (old if number < steps_by_release else new)(line)
    new("segments.py verify report.md report.md.index.json a.txt b.txt")
    audit = json.loads(new("findings.py audit records.json report.md a.txt b.txt --json"))
    assert {check["status"] for check in audit["checks"]} == {"passed"}
    before, after = (json.loads(run("findings.py classify records.json --json")) for run in both)
    assert [one["class"] for one in after["findings"]] == ["supported", "unsupported"]
    assert release.lost(release.shape(before), release.shape(after)) == []
