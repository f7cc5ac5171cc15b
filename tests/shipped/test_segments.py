import hashlib
import json
import random

import pytest
from harness import tree, write

PIECES = [
    b"",
    b"\n",
    b"\r\n",
    b"\r",
    b"\0",
    b"\xff\xfe",
    b"\xef\xbb\xbf",
    b"  \t",
    b"```\n",
    b"`````text\n",
    b"===== BEGIN round0-1 =====\n",
    b"===== END round0-1 =====\n",
    b"\n<!-- audit report 1 sha256:" + b"0" * 64 + b" -->\n",
    "重试永不停止 Größe".encode(),
]


@pytest.fixture
def segments(built, tmp_path):
    def run(*args, **options):
        return built("multithink").run("segments.py", *args, cwd=tmp_path, **options)

    return run


@pytest.fixture
def packed(segments, tmp_path):
    write(tmp_path, {"a.md": b"first\r\n", "b.md": b"second"})
    assert segments("pack", "r.md", "a.md", "b.md").returncode == 0
    return json.loads((tmp_path / "r.md.index.json").read_bytes())


@pytest.mark.parametrize("seed", range(8))
def test_any_bytes_survive_and_one_flipped_byte_names_its_segment(segments, tmp_path, seed):
    rng = random.Random(seed)
    files = {"empty": b"", "noise": rng.randbytes(200), "every": b"".join(PIECES)}
    for number in range(8):
        files[f"review {number}"] = b"".join(rng.choices(PIECES, k=rng.randrange(7)))
    names = rng.sample(sorted(files), len(files))
    write(tmp_path, files)

    assert segments("pack", "r.md", *names).returncode == 0
    report = bytearray((tmp_path / "r.md").read_bytes())
    index = json.loads((tmp_path / "r.md.index.json").read_bytes())["segments"]
    assert [entry["source"] for entry in index] == names
    assert [entry["label"] for entry in index] == [f"round0-{n}" for n in range(1, 12)]
    for entry in index:
        original = files[entry["source"]]
        assert report[entry["offset"] : entry["offset"] + entry["length"]] == original
        assert entry["sha256"] == hashlib.sha256(original).hexdigest()
    assert segments("verify", "r.md", "r.md.index.json", *names).returncode == 0

    victim = rng.choice([entry for entry in index if entry["length"]])
    report[victim["offset"] + rng.randrange(victim["length"])] ^= 1 << rng.randrange(8)
    (tmp_path / "r.md").write_bytes(report)
    done = segments("verify", "r.md", "r.md.index.json")
    assert done.returncode == 1
    named = [line.split(":")[0] for line in done.stdout.splitlines() if "MISMATCH" in line]
    assert named == [victim["label"]]


def test_verify_says_whether_it_compared_bytes(segments, packed):
    digests = segments("verify", "r.md", "r.md.index.json")
    assert (digests.returncode, digests.stdout.count("unverified")) == (0, 2)
    full = segments("verify", "r.md", "r.md.index.json", "a.md", "b.md")
    assert full.stdout.count("bytes match the original") == 2
    assert "unverified" not in full.stdout


def test_an_original_that_only_looks_alike_is_a_mismatch(segments, packed, tmp_path):
    write(tmp_path, {"a.md": b"first\n"})
    done = segments("verify", "r.md", "r.md.index.json", "a.md", "b.md")
    assert done.returncode == 1
    assert "round0-1: MISMATCH, the bytes differ" in done.stdout


def test_a_truncated_report_is_a_mismatch_even_for_an_empty_segment(segments, tmp_path):
    write(tmp_path, {"a.md": b""})
    segments("pack", "r.md", "a.md")
    write(tmp_path, {"r.md": b"="})
    assert segments("verify", "r.md", "r.md.index.json").returncode == 1


def test_a_report_from_another_tool_verifies(segments, tmp_path):
    digest = hashlib.sha256(b"body").hexdigest().upper()
    entry = {"source": "x", "label": "theirs", "offset": 2, "length": 4, "sha256": digest}
    index = b"\xef\xbb\xbf" + json.dumps({"segments": [entry]}).encode()
    write(tmp_path, {"r": b"<<body>>", "i": index, "x": b"body"})
    done = segments("verify", "r", "i", "x")
    assert (done.returncode, done.stdout.split(":")[0]) == (0, "theirs")


@pytest.mark.parametrize(
    ("args", "cause"),
    [
        (["pack", "r.md", "a.md"], "r.md exists"),
        (["pack", "a.md", "a.md"], "a.md exists"),
        (["pack", "taken", "a.md"], "taken.index.json exists"),
        (["pack", "new.md", "a.md", "gone.md"], "gone.md"),
        (["pack", "new.md", "."], "cannot read"),
        (["pack", "new.md"], "FILE"),
        (["pack", "nowhere/new.md", "a.md"], "nowhere does not exist"),
        (["pack", "new.md", "a.md", "--target", "gone.py"], "gone.py"),
        (["verify", "gone.md", "r.md.index.json"], "gone.md"),
        (["verify", "r.md", "a.md"], "not valid JSON"),
        (["verify", "r.md", "r.md.index.json", "a.md"], "packing order"),
        (["verify", "r.md", "r.md.index.json", "a.md", "gone.md"], "gone.md"),
    ],
)
def test_bad_usage_changes_nothing(segments, packed, tmp_path, args, cause):
    write(tmp_path, {"taken.index.json": "mine"})
    before = tree(tmp_path)
    done = segments(*args)
    assert done.returncode == 2
    assert cause in done.stderr
    assert tree(tmp_path) == before


@pytest.mark.parametrize(
    ("key", "value"),
    [("offset", -1), ("offset", "3"), ("length", True), ("length", None), ("sha256", "abc")],
)
def test_a_bad_index_entry_names_its_field(segments, packed, tmp_path, key, value):
    packed["segments"][1][key] = value
    write(tmp_path, {"i": json.dumps(packed)})
    done = segments("verify", "r.md", "i")
    assert done.returncode == 2
    assert f"segments[1].{key}" in done.stderr


@pytest.mark.parametrize("change", [{"segments": []}, {"version": 2}])
def test_an_empty_or_newer_index_is_refused(segments, packed, tmp_path, change):
    write(tmp_path, {"i": json.dumps({**packed, **change})})
    done = segments("verify", "r.md", "i")
    assert done.returncode == 2
    assert next(iter(change)) in done.stderr


def test_a_review_past_the_size_limit_is_refused(built, tmp_path):
    write(tmp_path, {"a.md": b"x" * (1024 * 1024 + 1)})
    skill = built("multithink", max_file_mb=1)
    done = skill.run("segments.py", "pack", "r.md", "a.md", cwd=tmp_path)
    assert done.returncode == 2
    assert "larger than 1 MB" in done.stderr
