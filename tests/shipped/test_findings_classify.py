import json
import random

import pytest
from harness import write

CLIENT = "def fetch():\n    while True:\n        get(timeout=5)\n# Größe 重试永不\n停止\n"
LOOP = {"document": "client.py", "quote": "while True:"}
TIMEOUT = {"document": "client.py", "quote": "timeout=5"}
INVENTED = {"document": "client.py", "quote": "MAX_RETRIES = 3"}
URL = {"document": "https://example.org/spec", "quote": "Clients give up."}
FIELDS = ["source", "location", "reproduction", "counterevidence", "independence"]


def record(name="F1", against=(), without=None, **changes):
    entry = {
        "id": name,
        "claim": "Retries never stop.",
        "stance": "asserts",
        "held_by": ["round0-1"],
        "source": [LOOP],
        "location": "client.py:2",
        "reproduction": "grep -n 'while True' client.py",
        "counterevidence": {"checked": True, "would_overturn": "A break.", "citations": [*against]},
        "independence": "rederived",
        **changes,
    }
    entry.pop(without, None)
    return entry


@pytest.fixture
def run(built, tmp_path):
    write(tmp_path, {"client.py": CLIENT.encode()})

    def classify_file(content, *flags):
        write(tmp_path, {"records.json": content})
        return built("multithink").run("findings.py", "classify", tmp_path / "records.json", *flags)

    return classify_file


@pytest.fixture
def classify(run):
    def verdicts(*findings):
        done = run(json.dumps({"findings": findings}), "--json")
        assert done.returncode == 0, done.stderr
        return json.loads(done.stdout)["findings"]

    return verdicts


def classes(verdicts):
    return [verdict["class"] for verdict in verdicts]


def test_the_four_tests_apply_in_order(classify):
    verdicts = classify(
        record("abstains", stance="abstains", against=[TIMEOUT]),
        record("both", against=[TIMEOUT]),
        record("for", against=[INVENTED]),
        record("against", source=[], against=[TIMEOUT]),
        record("neither", source=[]),
    )
    assert [(v["class"], v["reason"], v["unresolved"], v["candidate"]) for v in verdicts] == [
        ("insufficient", "abstained", True, False),
        ("disputed", "contested", True, False),
        ("supported", "backed", False, False),
        ("unsupported", "refuted", False, False),
        ("unsupported", "unsourced", False, False),
    ]
    assert verdicts[1]["support"][0]["quote"] == LOOP["quote"]


def test_one_sourced_dissenter_outlasts_five_unsourced_opponents(classify):
    crowd = [record(f"C{n}", source=[], opposes=["F1"], held_by=[f"round0-{n}"]) for n in range(5)]
    assert classes(classify(record(), *crowd)) == ["supported", *["unsupported"] * 5]


def test_one_link_disputes_both_sides_while_both_keep_support(classify):
    rival = record("F2", source=[TIMEOUT], opposes=["F1"])
    assert classes(classify(record(), rival)) == ["disputed", "disputed"]
    assert classes(classify(record(), {**rival, "stance": "abstains"})) == [
        "supported",
        "insufficient",
    ]


@pytest.mark.parametrize("seed", range(4))
def test_no_change_of_holders_changes_a_verdict(classify, seed):
    rng = random.Random(seed)
    pool = [LOOP, TIMEOUT, INVENTED, URL, {**LOOP, "rejected": "Beside the point."}]
    findings = [
        record(
            f"F{number}",
            stance=rng.choice(["asserts", "asserts", "abstains"]),
            source=rng.sample(pool, rng.randrange(4)),
            against=rng.sample(pool, rng.randrange(2)),
            opposes=[f"F{rng.randrange(number)}"] if number and rng.random() < 0.3 else [],
            without=rng.choice([None, None, *FIELDS]),
        )
        for number in range(120)
    ]
    expected = classify(*findings)
    assert set(classes(expected)) == {"insufficient", "disputed", "supported", "unsupported", None}
    for _ in range(3):
        for finding in findings:
            finding["held_by"] = [f"round0-{rng.randrange(99)}" for _ in range(rng.randrange(12))]
        assert classify(*findings) == expected


def test_more_citations_do_not_outweigh_one(classify):
    assert classes(classify(record(source=[LOOP] * 9, against=[TIMEOUT]))) == ["disputed"]


def test_which_citations_survive(classify, tmp_path):
    write(tmp_path, {"paper.pdf": b"%PDF-1.7\nx\x9c", "docs/a.txt": b"nested text"})
    write(tmp_path, {"ci.log": b"\x1b[1;31mFAILED\x1b[0m test_retry"})
    cases = [
        (INVENTED, "not-found"),
        ({**INVENTED, "checked": True}, "not-found"),
        ({**LOOP, "quote": "WHILE TRUE:"}, "not-found"),
        ({**LOOP, "quote": "while True:\r\n get("}, "found"),
        ({**LOOP, "quote": "Gro\u0308ße 重试永不停止"}, "found"),
        ({**LOOP, "quote": " "}, "blank"),
        ({"document": "", "quote": "x", "checked": True}, "blank"),
        ({**LOOP, "rejected": True}, "rejected"),
        ({**LOOP, "rejected": "Dead code."}, "rejected"),
        ({**LOOP, "rejected": False}, "found"),
        (URL, "unopened"),
        ({**URL, "checked": True}, "checked"),
        ({**URL, "checked": True, "rejected": "Old version."}, "rejected"),
        ({**LOOP, "document": "gone.py"}, "unopened"),
        ({**LOOP, "document": "docs"}, "unopened"),
        ({**LOOP, "document": "a\0" + "b" * 5000}, "unopened"),
        ({**LOOP, "document": "paper.pdf", "checked": True}, "checked"),
        ({"document": "docs\\a.txt", "quote": "nested text"}, "found"),
        ({"document": "ci.log", "quote": "FAILED test_retry"}, "found"),
        ({"document": "records.json", "quote": "Retries never stop."}, "circular"),
    ]
    verdicts = classify(*(record(f"F{n}", source=[case[0]]) for n, case in enumerate(cases)))
    assert [(v["support"][0]["result"], v["class"]) for v in verdicts] == [
        (result, "supported" if result in ("found", "checked") else "unsupported")
        for _, result in cases
    ]


def test_a_quotation_must_identify_a_passage(classify, tmp_path):
    write(
        tmp_path, {"a.py": "n = 0\n}\n" + "return None\n\n\n\n\n" * 3 + "\n" * 9 + "# 永不停止\n"}
    )
    cases = [
        ("e", "a.py:3", "too-short"),
        ("return", "a.py:3", "too-short"),
        ("}", "a.py:2", "too-short"),
        ("n = 0", "a.py:1", "found"),
        ("永不停止", "a.py", "found"),
        ("return None", "a.py:8", "found"),
        ("return None", "a.py:25", "ambiguous"),
        ("return None return None return None", "a.py", "found"),
    ]
    records = [
        record(f"F{n}", source=[{"document": "a.py", "quote": quote}], location=location)
        for n, (quote, location, _) in enumerate(cases)
    ]
    verdicts = classify(*records, record("url", source=[{**URL, "quote": "e", "checked": True}]))
    assert [(v["support"][0]["result"], v["class"]) for v in verdicts] == [
        (result, "supported" if result == "found" else "unsupported")
        for result in [*(case[2] for case in cases), "too-short"]
    ]


def test_a_short_quotation_counts_if_it_is_unique(classify, run, tmp_path):
    write(tmp_path, {"a.py": "def load(e, rows=[]):\n    rows = [] or rows\n"})
    cases = {"rows=[]": True, "load": True, "rows": False, "oad": False, "e": False, "(e": False}
    records = [
        record(quote, source=[{"document": "a.py", "quote": quote}], location="a.py:1")
        for quote in cases
    ]
    assert {v["id"]: v["class"] == "supported" for v in classify(*records)} == cases
    assert "at least 8 characters" in run(json.dumps({"findings": records})).stdout


def test_a_location_must_exist(classify, tmp_path):
    write(tmp_path, {"my docs/read me.md": "One line.", "lib/deep.py": "while True:\n"})
    real = [
        *(
            "client.py:5",
            "client.py:1-5",
            "client.py:2:99",
            "./client.py#L2",
            "`client.py`, line 2",
        ),
        *("my docs/read me.md:1", "lib/", "见client.py第2行", "client.py:2, 30 retries later"),
        *("Section 3.2, e.g. the loop and/or its exit", "Client.fetch()", "RFC 7231:6"),
        "https://example.org/a.py:999",
    ]
    false = [
        *("client.py:999", "client.py:0", "client.py:2-6", "client.py:2,9", "client.py#L9"),
        *("line 999", "lines 7-9 of client.py", "client.py, Zeile 9", "client.py 第 9 行"),
        *("fetch() in client.py：9", "gone.py", "src/gone.rb:1", "my docs/read me.md:2"),
        ["client.py:2", "gone.py:2"],
    ]
    verdicts = classify(*(record(f"F{n}", location=one) for n, one in enumerate(real + false)))
    assert [
        (one, v["class"], v["missing"]) for one, v in zip(real + false, verdicts, strict=True)
    ] == [
        *((one, "supported", []) for one in real),
        *((one, None, ["location"]) for one in false),
    ]
    assert verdicts[len(real)]["location_faults"] == [
        "client.py has no line 999; it ends at line 5"
    ]
    beside = record(source=[{**LOOP, "document": "lib/deep.py"}], location="deep.py:1")
    assert classes(classify(beside)) == ["supported"]


def test_documents_are_read_as_people_save_them(classify, tmp_path):
    texts = {"utf-8-sig": "Größe", "utf-16": "Größe", "cp1252": "Größe", "gbk": "重试上限"}
    write(tmp_path, {codec: f"{text}\r\nend".encode(codec) for codec, text in texts.items()})
    findings = [
        record(codec, source=[{"document": codec, "quote": f"{text}\nend"}])
        for codec, text in texts.items()
    ]
    assert classes(classify(*findings)) == ["supported"] * 4


def test_an_incomplete_record_is_a_candidate_and_never_supported(classify):
    gaps = [record(f"no {field}", without=field) for field in FIELDS[1:]]
    gaps += [record(f"gap {gap}", reproduction=gap) for gap in (None, " ", "Missing")]
    gaps.append(record("half", counterevidence={"checked": True, "citations": []}))
    for verdict in classify(*gaps):
        assert (verdict["class"], verdict["candidate"], verdict["unresolved"]) == (None, True, True)

    others = classify(record(without="source"), record("F2", against=[TIMEOUT], location=None))
    assert [(v["class"], v["missing"]) for v in others] == [
        ("unsupported", ["source"]),
        ("disputed", ["location"]),
    ]


def test_an_explicit_none_is_filled_in(classify):
    unsearched = {"checked": False, "would_overturn": "A break.", "citations": []}
    verdicts = classify(record(reproduction=[]), record("F2", counterevidence=unsearched))
    assert [(v["class"], v["candidate"]) for v in verdicts] == [("supported", False)] * 2
    verdicts = classify(record(source=[]), record("F2", source="(None)"))
    assert [(v["class"], v["candidate"]) for v in verdicts] == [("unsupported", False)] * 2


@pytest.mark.parametrize("codec", ["utf-8-sig", "utf-16"])
def test_records_with_a_byte_order_mark_read_the_same(run, codec):
    content = json.dumps({"findings": [record()]}, indent=1).replace("\n", "\r\n")
    assert run(content.encode(codec)).stdout.startswith("F1: supported\n")


def test_enum_values_may_be_typed_in_any_case_or_width(classify):
    typed = record(stance=" Asserts ", independence="ｅｘｔｅｒｎａｌ")
    assert classes(classify(typed)) == ["supported"]


def test_an_extra_key_gets_a_notice_and_no_say(run):
    done = run(json.dumps({"findings": [record(source=[], votes=99)]}))
    assert done.stdout.startswith("F1: unsupported\n")
    assert '"votes"' in done.stderr


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        ('{"findings": [', "not valid JSON"),
        ("[]", "an object"),
        ({}, "findings is missing"),
        ({"version": 2, "findings": []}, "version is 2"),
        ({"findings": ["F1"]}, "findings[0]"),
        ({"findings": [record(), record()]}, "findings[1].id"),
        ({"findings": [record(without="stance")]}, "findings[0].stance is missing"),
        ({"findings": [record(stance="assert")]}, "did you mean asserts"),
        ({"findings": [record(independence=3)]}, "findings[0].independence"),
        ({"findings": [record(held_by=5)]}, "findings[0].held_by"),
        ({"findings": [record(location=14)]}, "findings[0].location"),
        ({"findings": [record(opposes=["F9"])]}, "findings[0].opposes"),
        ({"findings": [record(opposes=["F1"])]}, "another record"),
        ({"findings": [record(source="client.py")]}, "findings[0].source"),
        ({"findings": [record(source=[{"document": "client.py"}])]}, "source[0].quote"),
        ({"findings": [record(source=[{**URL, "checked": "yes"}])]}, "source[0].checked"),
        ({"findings": [record(source=[{**LOOP, "rejcted": True}])]}, "rename it to rejected"),
        ({"findings": [record(counterevidence="none")]}, "findings[0].counterevidence"),
    ],
)
def test_bad_records_name_the_field(run, content, cause):
    done = run(content if isinstance(content, str) else json.dumps(content), "--json")
    assert (done.returncode, done.stdout) == (2, "")
    assert cause in done.stderr
