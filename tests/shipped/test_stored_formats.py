"""The files in version1/ are as the first release wrote them. Never write them again."""

import json
import re
import shutil
from pathlib import Path

import pytest
from harness import tree, write
from shipped.loop_run import Run

SAMPLES = Path(__file__).with_name("version1")
REVIEWS = ("a.txt", "b.txt")
LANGUAGES = ["en", "zh", "de"]


@pytest.fixture
def review(tmp_path):
    return shutil.copytree(SAMPLES / "review", tmp_path / "review")


def old_run(skill, project):
    shutil.copytree(SAMPLES / "loop", project / ".loop")
    return Run(skill, project)


@pytest.mark.parametrize("lang", LANGUAGES)
def test_a_version_1_run_goes_on(built, tmp_path, lang):
    loop = old_run(built("autonomous-loop", lang), tmp_path)
    ruling = loop.ruling()
    assert (ruling["code"], ruling["met"], ruling["open"]) == ("user-request", ["text"], ["links"])
    assert ruling["shares"] == {"rounds": 50, "minutes": 0, "calls": 8, "tokens": 40, "cost": 10}
    report = loop("report").stdout
    kept = ("Größe", "dead-link", "Guessing URLs", "Old terms", "A crawl", "Kim", "Mend the links")
    assert [text for text in kept if text not in report] == []

    # The run's artifact is not on this disk.
    assert loop.ruling("resume")["code"] == "state-mismatch"
    loop("resume", "--approved-by", "Kim")
    loop.advance("--met", "links")
    assert loop.gate() == ("stop", "complete")


def test_a_version_1_checkpoint_gives_its_files(built, tmp_path):
    shown = old_run(built("autonomous-loop"), tmp_path)("compare").stdout
    assert Path(re.search(r"page.txt \(saved copy: (.+)\)", shown)[1]).read_text() == "good\n"


def test_an_agreement_and_an_artifact_keep_their_version_1_hashes(loop):
    old = json.loads((SAMPLES / "loop/state.json").read_bytes())
    loop("init", SAMPLES / "loop/agreement.json")
    write(loop.project, {"page.txt": "good\n"})
    loop.advance("--artifact", "page.txt")
    assert loop.saved["agreement_hash"] == old["agreement_hash"]
    assert list(loop.saved["artifacts"].values()) == list(old["artifacts"].values())


@pytest.mark.parametrize("lang", LANGUAGES)
def test_a_version_1_review_verifies_and_is_reported_again(built, review, lang):
    for args in (
        ("segments.py", "verify", "report.txt", "report.txt.index.json", *REVIEWS),
        ("findings.py", "report", "records.json", "report.txt"),
        ("findings.py", "audit", "records.json", "report.txt", *REVIEWS, "--json"),
    ):
        done = built("multithink", lang).run(*args, cwd=review)
        assert (done.returncode, done.stderr) == (0, ""), done.stdout
    assert {check["status"] for check in json.loads(done.stdout)["checks"]} == {"passed"}
    assert (review / "report.txt").read_bytes().count(b"<!-- audit report") == 1

    old, new = (
        json.loads((folder / "report.txt.findings.json").read_bytes())
        for folder in (SAMPLES / "review", review)
    )
    assert [entry["class"] for entry in new["findings"]] == ["supported", "unsupported"]
    assert new["stop"] == old["stop"]
    for before, after in zip(old["findings"], new["findings"], strict=True):
        assert {key: after[key] for key in before} == before


def test_a_version_1_review_passes_the_audit_as_it_is(built, review):
    command = ("findings.py", "audit", "records.json", "report.txt", *REVIEWS)
    assert built("multithink").run(*command, cwd=review).returncode == 0
    write(
        review, {"records.json": (review / "records.json").read_text().replace("never", "rarely")}
    )
    assert "outputs: breach" in built("multithink").run(*command, cwd=review).stdout


@pytest.mark.parametrize("command", ["report", "audit"])
@pytest.mark.parametrize(
    "name",
    [
        "records.json",
        "records.json.exchange.json",
        "report.txt",
        "report.txt.index.json",
        "report.txt.findings.json",
    ],
)
def test_a_newer_review_file_is_refused_and_kept(built, review, command, name):
    content = (review / name).read_bytes()
    write(review, {name: re.sub(rb'("version":|audit report) 1', rb"\1 2", content, count=1)})
    before = tree(review)
    done = built("multithink").run("findings.py", command, "records.json", "report.txt", cwd=review)
    assert done.returncode == 2
    assert f"{name}: version is 2" in done.stderr
    assert "update the skill" in done.stderr
    assert tree(review) == before
