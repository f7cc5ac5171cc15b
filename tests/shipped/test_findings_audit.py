"""The exchange, the report and the audit, on one run with a dispute."""

import json
import re

import mistune
import pytest
from harness import tree, write

LOOP = {"document": "src/client.py", "quote": "while True:"}
LIMIT = {"document": "spec.md", "quote": "Clients give up after three tries."}
DRAFT = {"document": "spec.md", "quote": "This draft is not implemented."}
REVIEWS = ["a.md", "b.md"]
REPLY = b"It holds.\r\n```\n# \xff"


def record(name, holder, citation, **changes):
    return {
        "id": name,
        "claim": f"Opinion of {name}.",
        "stance": "asserts",
        "held_by": [holder],
        "source": [dict(citation)],
        "location": citation["document"],
        "reproduction": f"cat {citation['document']}",
        "counterevidence": {"checked": True, "would_overturn": "A trace.", "citations": []},
        "independence": "rederived",
        **changes,
    }


class Job:
    def __init__(self, skill, folder):
        self.skill, self.folder = skill, folder
        self.first = record("F1", "round0-1", LOOP)
        self.second = record("F2", "round0-2", LIMIT, opposes=["F1"])
        self.records = {
            "question": "Do retries stop?",
            "target_version": "1.0",
            "coverage": "The client.",
            "cap": {"amount": 5, "unit": "USD"},
            "reviews": [
                {"label": f"round0-{n}", "provenance": "A reader.", "model": "m"} for n in (1, 2)
            ],
            "findings": [self.first, self.second],
        }
        files = {"a.md": b"Never stops.", "b.md": b"It stops.", "reply.md": REPLY}
        files["src/client.py"] = "while True:\n    get()\n"
        files["spec.md"] = f"{LIMIT['quote']}\n{DRAFT['quote']}\n"
        write(folder, files)
        self.pack("--target", "src")

    def pack(self, *flags):
        done = self.skill.run("segments.py", "pack", "r.md", *REVIEWS, *flags, cwd=self.folder)
        assert done.returncode == 0, done.stderr

    def run(self, command, *args):
        write(self.folder, {"records.json": json.dumps(self.records)})
        return self.skill.run("findings.py", command, "records.json", *args, cwd=self.folder)

    def exchange(self):
        done = self.run("exchange")
        assert done.returncode == 0, done.stderr
        replies = [{"from": "round0-1", "file": "reply.md"}]
        self.records["exchange"] = {"spent": 5, "replies": replies}
        return done.stdout

    def report(self):
        done = self.run("report", "r.md")
        assert done.returncode == 0, done.stderr
        return self.read("r.md").decode(errors="replace")

    def audit(self, reviews=REVIEWS):
        """The checks that did not pass."""
        done = self.run("audit", "r.md", *reviews, "--json")
        checks = json.loads(done.stdout)["checks"]
        assert done.returncode == any(check["status"] == "breach" for check in checks)
        return {
            check["check"]: f"{check['status']}: {' '.join(check['details'])}"
            for check in checks
            if check["status"] != "passed"
        }

    def read(self, name):
        return (self.folder / name).read_bytes()

    def replace(self, name, old, new):
        assert old in self.read(name)
        write(self.folder, {name: self.read(name).replace(old, new)})


@pytest.fixture
def job(built, tmp_path):
    return Job(built("multithink"), tmp_path)


def test_the_payload_holds_contested_evidence_alone(job):
    job.first["confidence"] = "certain"
    job.records["findings"].append(record("F3", "round0-1", DRAFT, location="elsewhere"))
    assert json.loads(job.exchange()) == {
        "version": 1,
        "request": job.skill.settings["words"]["request"],
        "citations": [LIMIT, LOOP],
        "locations": ["spec.md", "src/client.py"],
        "reproductions": ["cat spec.md", "cat src/client.py"],
    }


def test_the_payload_is_the_same_whichever_side_cited_what(job, tmp_path_factory):
    mirrored = Job(job.skill, tmp_path_factory.mktemp("mirrored"))
    mirrored.first["source"], mirrored.second["source"] = [LIMIT] * 3, [LOOP]
    mirrored.records["findings"].reverse()
    assert mirrored.exchange() == job.exchange()


def test_a_second_exchange_is_refused_even_with_rewritten_records(job):
    job.exchange()
    kept = job.read("records.json.exchange.json")
    del job.records["exchange"]
    done = job.run("exchange")
    assert (done.returncode, done.stdout) == (1, "")
    assert "only one exchange" in done.stderr
    assert job.read("records.json.exchange.json") == kept


@pytest.mark.parametrize(
    ("change", "code", "cause"),
    [
        (lambda job: job.second.update(source=[]), 1, "no finding is disputed"),
        (lambda job: job.records["cap"].update(amount=0), 1, "allows no exchange"),
        (lambda job: job.records["cap"].update(amount=-1), 2, "cap.amount"),
        (lambda job: job.records.update(cap=5), 2, "with a unit"),
        (lambda job: job.first.update(location="as round0-1 says"), 2, "names a review"),
    ],
)
def test_a_refused_exchange_is_not_used_up(job, change, code, cause):
    change(job)
    done = job.run("exchange")
    assert (done.returncode, done.stdout) == (code, "")
    assert cause in done.stderr
    assert not (job.folder / "records.json.exchange.json").exists()


def test_the_default_cap_is_one_number_in_prose_and_code(built, tmp_path):
    job = Job(built("multithink", default_cap=4), tmp_path)
    del job.records["cap"]
    assert "Spending cap: missing" in job.report()
    job.exchange()
    assert "4 tokens (not the cap in the records)" in job.report()
    assert "over the cap of 4 tokens" in job.audit()["exchange"]
    assert "the cap is 4 `tokens`" in job.skill.read("references/exchange.md")
    job.records["exchange"]["spent"] = 4
    job.report()
    assert job.audit()["exchange"].startswith("unverified")


def test_a_run_without_exchange_says_so_and_shows_what_is_open(job):
    job.first["would_settle"] = "A packet capture."
    job.records["findings"].append(record("F3", "round0-1", DRAFT, reproduction=None))
    packed = job.read("r.md")
    report = job.report()
    assert job.read("r.md").startswith(packed)
    assert "`no-exchange`" in report
    assert "Single-model run: coverage only." in report
    assert "`F3` `null`, candidate (missing: reproduction)" in report.split("## Candidates")[1]
    assert "A packet capture." in report.split("## Open questions")[1]
    evidence, provenance = report.split("## Evidence")[1].split("## Provenance")
    assert "panel-split" not in evidence
    assert "round0" not in evidence
    assert "`F1` `asserts`: `round0-1` · opposes `F2` · `panel-split`" in provenance
    flat = json.loads(job.read("r.md.findings.json"))["findings"]
    assert [(entry["class"], entry["notes"]) for entry in flat] == [
        ("disputed", ["panel-split"]),
        ("disputed", ["panel-split"]),
        (None, []),
    ]
    assert list(job.audit()) == ["exchange"]
    assert job.audit()["exchange"].startswith("skipped")


def test_the_report_tells_refuted_from_unsourced_and_looked_from_not(job):
    job.second["source"][0]["rejected"] = "Only a plan."
    lone = record("F3", "round0-1", LOOP, source=[])
    lone["counterevidence"]["checked"] = False
    job.records["findings"].append(lone)
    supported, refuted, unsourced = job.report().split("\n### ")[1:4]
    assert "looked and found none" in supported
    assert "Refuted" in refuted
    assert "rejected: Only a plan." in refuted
    assert "Unsourced, not refuted" in unsourced
    assert "did not look" in unsourced


def test_a_revision_shows_both_classes_and_its_evidence(job):
    payload = job.exchange()
    job.second["source"][0]["rejected"] = "Only a draft."
    job.second["counterevidence"]["citations"] = [DRAFT]
    report = job.report()
    assert payload in report
    assert REPLY in job.read("r.md")
    first, second = report.split("### Revisions")[1].split("- `F2`: ")[:2]
    assert "`F1`: `disputed` → `supported`" in first
    assert "Evidence lost: `spec.md`" in first
    assert second.startswith("`disputed` → `unsupported`\n  - Evidence gained: `spec.md`")
    assert "`limit-reached`" in report
    assert job.audit() == {}


def test_new_evidence_is_shown_even_where_the_class_stays(job):
    job.exchange()
    job.first["source"].append(DRAFT)
    revisions = job.report().split("### Revisions")[1]
    assert "`F1`: `disputed` → `disputed`\n  - Evidence gained: `spec.md` `This draft" in revisions


def test_a_repeated_citation_is_not_new_evidence(job):
    job.exchange()
    job.first["claim"] = "Said another way."
    job.first["source"].append({"document": "./src/client.py", "quote": "while  True"})
    assert "`no-new-evidence`" in job.report()
    assert job.audit() == {}


def cite_a_review(job):
    job.first["source"].append({"document": "a.md", "quote": "Never stops."})


def reject(reason):
    return lambda job: job.second["source"][0].update(rejected=reason)


def reply_twice(job):
    job.records["exchange"]["replies"] *= 2


def widen_the_payload(job):
    job.replace("records.json.exchange.json", b'"citations"', b'"votes": 2, "citations"')


@pytest.mark.parametrize(
    ("change", "check", "cause"),
    [
        (lambda job: job.records.pop("question"), "intake", "question is missing"),
        (lambda job: job.records["reviews"].pop(), "intake", "round0-2].provenance"),
        (lambda job: job.first["held_by"].append("round0-9"), "intake", "round0-9 is not"),
        (lambda job: job.second.update(held_by=["round0-1"]), "intake", "lists round0-2"),
        (cite_a_review, "evidence", "F1 cites a review"),
        (lambda job: job.first["source"].append({**LOOP, "quote": "e"}), "evidence", "quote more"),
        (reject(True), "evidence", "F2: give the reason"),
        (reject("Most reviewers disagree."), "evidence", "appeals to numbers"),
        (reject("Wurde überstimmt."), "evidence", "appeals to numbers"),
        (reject("多数评审者不同意。"), "evidence", "appeals to numbers"),
        (lambda job: job.first.update(independence="assertion"), "evidence", "bare assertion"),
        (lambda job: job.second.update(stance="abstains"), "exchange", "without evidence"),
        (lambda job: job.first.update(source=[]), "exchange", "was removed"),
        (lambda job: job.second.update(opposes=[]), "exchange", "was removed"),
        (lambda job: job.records["exchange"].update(spent=6), "exchange", "over the cap"),
        (reply_twice, "exchange", "more than once"),
        (widen_the_payload, "exchange", "stored payload"),
        (lambda job: job.replace("src/client.py", b"get", b"put"), "target", "client.py has"),
        (lambda job: job.replace("a.md", b"Never", b"never"), "segments", "round0-1: MISMATCH"),
    ],
)
def test_each_breach_fails_its_own_check(job, change, check, cause):
    job.exchange()
    change(job)
    job.report()
    results = job.audit()
    assert list(results) == [check]
    assert results[check].startswith("breach")
    assert cause in results[check]


def test_a_majority_in_the_subject_matter_is_no_vote(job):
    reject("A majority of nodes must agree, which this passage does not show.")(job)
    job.report()
    assert "evidence" not in job.audit()


def test_absent_edited_or_outdated_outputs_are_breaches(job):
    assert job.audit()["outputs"].count("run report") == 3
    job.report()
    job.replace("r.md.findings.json", b'"disputed"', b'"supported"')
    job.replace("r.md.findings.json", b'"location"', b'"place"')
    assert set(job.audit()) == {"fields", "classes", "outputs", "exchange"}
    job.report()
    job.first["claim"] = "Changed later."
    assert job.audit()["outputs"].count("run report") == 3


def test_what_was_not_checked_is_unverified(job):
    for name in ("r.md", "r.md.index.json"):
        (job.folder / name).unlink()
    job.pack()
    job.records["reviews"][0]["raw"] = False
    assert "preservation unverified" in job.report()
    assert job.audit()["segments"].startswith("unverified: round0-1: preservation")
    results = job.audit(reviews=[])
    assert results["segments"].count("byte comparison unverified") == 2
    assert results["target"].startswith("unverified")


def test_report_replaces_its_own_text_but_not_an_edit(job):
    assert job.report() == job.report()
    job.replace("r.md", b"# Audit report", b"# My notes")
    before = tree(job.folder)
    assert job.run("report", "r.md").returncode == 1
    assert tree(job.folder) == before
    assert job.run("report", "r.md", "--force").returncode == 0
    assert job.read("r.md").count(b"# Audit report") == 1


def test_report_refuses_damaged_segments_and_an_unrecorded_outcome(job):
    job.exchange()
    outcome = job.records.pop("exchange")
    done = job.run("report", "r.md")
    assert done.returncode == 2
    assert "exchange is missing" in done.stderr
    job.records["exchange"] = outcome
    job.replace("r.md", b"It stops.", b"It stays.")
    done = job.run("report", "r.md")
    assert done.returncode == 1
    assert "round0-2" in done.stderr


@pytest.mark.parametrize("name", ["gone.md", "\ud800"])
def test_an_unreadable_reply_is_bad_input(job, name):
    job.exchange()
    job.records["exchange"]["replies"][0]["file"] = name
    done = job.run("report", "r.md")
    assert done.returncode == 2
    assert "path" in done.stderr


def test_reviewers_text_stays_text(job):
    markup = "x\n# Head\n```\n<b>bold</b> [link](u) *em* `` &amp; \x1b[2J"
    for name in ("r.md", "r.md.index.json"):
        (job.folder / name).unlink()
    write(job.folder, {"a.md": markup.encode(), "reply.md": markup.encode()})
    job.pack()
    job.exchange()
    job.records.update(question=markup, coverage=markup)
    job.records["reviews"][0].update(provenance=markup, model=markup)
    cited = [{"document": markup, "quote": markup, "rejected": markup}]
    job.records["findings"].append(
        record(markup, markup, LOOP, source=cited, location=markup, reproduction=markup)
    )
    report = job.report()
    assert mistune.html(job.read("r.md.summary.md").decode()).count("<h1>") == 1
    html = mistune.html(report)
    assert [tag for tag in ("<b>", "<a ", "<em>") if tag in html] == []
    assert html.count("<h1>") == 1
    assert report.count("\x1b") == 2, "only the review and the reply keep their control bytes"


@pytest.mark.parametrize("lang", ["zh", "de"])
def test_refusals_are_in_the_skills_language(built, tmp_path, lang):
    job = Job(built("multithink", lang), tmp_path)
    job.report()
    job.replace("r.md", b"## ", b"### ")
    refusals = {"edited_report": job.run("report", "r.md")}
    job.records["cap"]["amount"] = 0
    refusals["no_budget"] = job.run("exchange")
    job.records["cap"]["amount"] = 5
    job.second["source"][0]["rejected"] = "Only a plan."
    refusals["nothing_disputed"] = job.run("exchange")
    del job.second["source"][0]["rejected"]
    job.exchange()
    refusals["second_exchange"] = job.run("exchange")
    for name, done in refusals.items():
        assert done.returncode == 1
        assert job.skill.settings["words"][name].split("}")[-1] in done.stderr
        assert "refused" not in done.stderr


def test_only_a_record_that_could_gain_is_asked_for_its_gaps(job):
    job.second.update(source=[{**LIMIT, "quote": "Invented."}], reproduction=None)
    job.records["findings"] += [
        record("F3", "round0-1", DRAFT, stance="abstains", reproduction=None),
        record("F4", "round0-1", DRAFT, reproduction=None),
    ]
    report = job.report()
    assert "was not found in its document" in report.split("### `F2`")[1].split("###")[0]
    assert "- `disputed`: The evidence conflicts" in report
    refuted, abstaining, backed = report.split("## Open questions")[1].split("\n- ")[1:]
    for entry in (refuted, abstaining):
        assert "unresolved" in entry
        assert "the gap may stay" in entry
        assert "Still to be established" not in entry
    assert "Still to be established: `reproduction`" in backed
    assert ("A trace." in refuted, "A trace." in abstaining) == (False, True)


def test_the_saved_output_of_a_reproduction_is_evidence(job):
    write(job.folder, {"run.txt": "attempt 1000\n"})
    job.first["source"] = [{"document": "run.txt", "quote": "attempt 1000"}]
    assert "`run.txt` `attempt 1000` (holds" in job.report()
    assert list(job.audit()) == ["exchange"]


def test_the_summary_gives_the_answer_then_each_finding_with_its_place(job):
    job.second["source"][0]["rejected"] = "Only a plan."
    url = {"document": "https://example.org", "quote": "Retries are fine.", "checked": True}
    job.records["findings"] += [
        record("F3", "round0-1", LOOP, source=[]),
        record("F4", "round0-1", DRAFT, location="spec.md:9"),
        record("F5", "round0-1", url),
    ]
    assert 'Add "answer"' in job.run("report", "r.md").stdout
    job.records["answer"] = "No, they never stop."
    job.report()
    head, *groups = job.read("r.md.summary.md").decode().split("\n## ")
    assert head.endswith("Answer: No, they never stop.\n")
    assert [re.findall(r"^\w.*|`F\d`", group) for group in groups] == [
        ["Supported", "`F1`", "`F5`"],
        ["Cited, but incomplete", "`F4`"],
        ["Refuted", "`F2`"],
        ["Unproven, but not refuted", "`F3`"],
    ]
    assert "which the script could not open" in groups[0]
    assert "spec.md has no line 9" in groups[1]
    assert "`spec.md:2` outside the target" in groups[1]
    assert "(`spec.md`; counterevidence at `src/client.py:1`)" in groups[2]
    assert job.audit()["evidence"].startswith("unverified: F5")


def test_an_edited_summary_is_a_breach_and_is_kept(job):
    job.report()
    job.replace("r.md.summary.md", b"Disputed", b"Supported")
    assert "r.md.summary.md is" in job.audit()["outputs"]
    before = tree(job.folder)
    assert job.run("report", "r.md").returncode == 1
    assert tree(job.folder) == before
    assert job.run("report", "r.md", "--force").returncode == 0
    assert "outputs" not in job.audit()


LONG_REVIEW = """# Review

Thanks for the change.

Problems:
- The loop never ends.
  It has no counter.
- No timeout is set.

| Place | Remark |
|---|---|
| get | Größe is ignored |

### 2. Errors are swallowed

See this:

```python
pass

- not an item
```

A bare except hides them.
"""


@pytest.mark.parametrize("codec", ["utf-8", "utf-16", "cp1252"])
def test_the_audit_names_the_passages_that_no_record_covers(job, codec):
    for name in ("r.md", "r.md.index.json"):
        (job.folder / name).unlink()
    write(job.folder, {"a.md": LONG_REVIEW.replace("\n", "\r\n").encode(codec)})
    job.pack()

    def passages(*quotes):
        job.first["origin"] = [{"review": "round0-1", "quote": quote} for quote in quotes]
        job.second["origin"] = [{"review": "round0-2", "quote": "It stops."}] if quotes else []
        job.report()
        result = job.audit().get("passages", "passed")
        return result.split(":")[0], [int(n) for n in re.findall(r"round0-1, line (\d+)", result)]

    assert passages() == ("unverified", [1, 5, 8, 10, 14])
    assert "no record covers: 5" in job.read("r.md.summary.md").decode()
    assert passages("ends. It has no counter", "bare except") == ("breach", [1, 8, 10])
    assert passages(LONG_REVIEW, "e", "Invented words") == ("breach", [1, 5, 8, 10, 14])
    assert job.audit()["passages"].count("identifies no single passage") == 3
    job.records["set_aside"] = [{"review": "round0-1", "quote": "Thanks for", "reason": "Polite."}]
    covering = ("loop never ends", "No timeout", "Größe is ignored", "Errors are swallowed")
    assert passages(*covering) == ("passed", [])
    assert "`Thanks for`: Polite." in job.report()


def test_each_line_of_a_plain_review_is_a_passage_and_may_be_set_aside(job):
    for name in ("r.md", "r.md.index.json"):
        (job.folder / name).unlink()
    write(job.folder, {"a.md": "It never stops.\nThe token is logged.\n", "b.md": "LGTM"})
    job.pack()
    job.records["findings"].pop()
    job.first["origin"] = [{"review": "round0-1", "quote": "never stops"}]
    job.records["set_aside"] = [{"review": "round0-2", "quote": "LGTM", "reason": "No claim."}]
    job.report()
    results = job.audit()
    assert "intake" not in results
    assert results["passages"] == "breach: No record covers round0-1, line 2: The token is logged."


def trace(job):
    job.first["origin"] = [{"review": "round0-1", "quote": "Never stops."}]
    job.second["origin"] = [{"review": "round0-2", "quote": "It stops."}]


def test_each_holder_needs_an_origin_once_any_record_has_one(job):
    job.first["held_by"].append("round0-2")
    job.records["findings"].append(record("F3", "round0-2", DRAFT))
    job.report()
    assert "passages" not in job.audit()
    trace(job)
    job.report()
    assert re.findall(r"(F\d) lists round0-2", job.audit()["passages"]) == ["F1", "F3"]
    marked = re.findall(r"`(F\d)`.*traced to no passage", job.read("r.md.summary.md").decode())
    assert marked == ["F3"]


def test_a_record_from_the_exchange_needs_no_origin(job):
    trace(job)
    job.exchange()
    job.records["findings"].append(record("F3", "round0-2", DRAFT))
    job.report()
    assert "passages" not in job.audit()


@pytest.mark.parametrize(
    ("text", "votes"),
    [
        ("Only one of three reviewers said so.", 2),
        ("Bounded: two of three reviewers agree, so the majority wins.", 2),
        ("Das sagt nur einer von drei Reviewern.", 2),
        ("三位评审中只有一位提到。", 2),
        ("Two of three retries fail, and a majority of nodes must agree.", 0),
    ],
)
def test_no_vote_sets_a_passage_aside_or_gives_the_answer(job, text, votes):
    job.records["answer"] = text
    job.records["set_aside"] = [{"review": "round0-1", "quote": "Never stops.", "reason": text}]
    job.report()
    result = job.audit().get("evidence", "")
    assert (result.count("appeals to"), result.startswith("breach")) == (votes, bool(votes))


@pytest.mark.parametrize(
    ("lines", "quotes", "fits"),
    [
        ("2", ["while True:"], False),
        ("1-2", ["while True:"], True),
        ("2", ["while True: get()"], True),
        ("2", ["while True:", "get()"], True),
    ],
)
def test_a_location_must_hold_one_of_its_quotations(job, lines, quotes, fits):
    job.first["location"] = f"src/client.py:{lines}"
    job.first["source"] = [{**LOOP, "quote": quote} for quote in quotes]
    job.report()
    assert "evidence" not in job.audit()
    trace(job)
    job.report()
    result = job.audit().get("evidence", "")
    assert result.startswith("breach: F1: the quotation is at src/client.py:1") != fits


def test_chinese_output_has_full_width_punctuation(built, tmp_path):
    job = Job(built("multithink", "zh"), tmp_path)
    job.first["source"][0]["quote"] = "while True"
    job.records["findings"].append(record("F3", "round0-1", DRAFT, location=None, source=None))
    job.exchange()
    job.second["source"][0]["rejected"] = "只是草案"
    report = re.sub(r"(?ms)^(`{3,})\w+$.*?^\1$", "", job.report().split("# 审计报告")[1])
    printed = job.run("classify").stdout + job.run("audit", "r.md").stdout
    assert re.findall(".*[:;,()].*", re.sub("`.*?`", "", report) + printed) == []
