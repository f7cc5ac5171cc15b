"""Cached, uncached, serial and parallel runs agree, and a broken rule stops nothing."""

import shutil
import signal

import pytest
from harness import REPO, findings, skill_md, skillsmith, write
from sample_source import edit

BODY = "Run `./scripts/go.py --fast`, then read [the style](../style.md).\n"
SCRIPT = """\
    #!/usr/bin/env python3
    import argparse
    parser = argparse.ArgumentParser()
    parser.add_argument("--fast")
    parser.parse_args()
    """


@pytest.fixture
def repo(tmp_path):
    files = {f"s{n}/SKILL.md": skill_md(f"s{n}", BODY) for n in range(8)}
    return write(tmp_path / "repo", files | {f"s{n}/scripts/go.py": SCRIPT for n in range(8)})


@pytest.fixture
def cache(tmp_path):
    return tmp_path / "cache"


def cached(repo, cache, *args, **env):
    return findings(repo, *args, info=True, env={"SKILLSMITH_CACHE_DIR": str(cache), **env})


def entries(cache):
    return {path: path.stat().st_mtime_ns for path in cache.rglob("*") if path.is_file()}


def test_all_ways_to_run_agree(repo, cache):
    serial = cached(repo, cache, "--no-cache", "--jobs", "1")
    assert len(serial) >= 8
    assert not cache.exists()
    assert cached(repo, cache, "--jobs", "3") == serial
    written = entries(cache)
    assert cached(repo, cache) == serial
    assert entries(cache) == written
    assert len(written) >= 8


CHANGES = {
    "script": lambda repo: edit(repo / "s1/scripts/go.py", "--fast", "--slow"),
    "mode": lambda repo: (repo / "s1/scripts/go.py").chmod(0o644),
    "setting": lambda repo: write(repo, {"skillsmith.toml": "budgets.router-lines = 2"}),
    "new file": lambda repo: write(repo, {"s1/spare.md": "Spare.\n"}),
    "file outside": lambda repo: write(repo, {"style.md": "Be brief.\n"}),
}


@pytest.mark.parametrize("change", CHANGES)
def test_cache_notices_a_change(repo, cache, change):
    before = cached(repo, cache)
    CHANGES[change](repo)
    assert cached(repo, cache) == cached(repo, cache, "--no-cache") != before


@pytest.fixture
def own_code(tmp_path):
    ignore = shutil.ignore_patterns("__pycache__")
    return shutil.copytree(REPO / "skillsmith", tmp_path / "code/skillsmith", ignore=ignore)


def test_cache_notices_a_change_of_our_code(repo, cache, own_code):
    path = {"PYTHONPATH": str(own_code.parent), "PYTHONDONTWRITEBYTECODE": "1"}
    cached(repo, cache, **path)
    edit(own_code / "lint/rules/drift/broken_link.py", "does not exist", "is not present")
    assert any("is not present" in f["message"] for f in cached(repo, cache, **path))


def test_crashing_rule_becomes_a_finding(repo, cache, own_code):
    rule = 'SEVERITY = "error"\ndef check(skill):\n    yield 1 / 0\n'
    write(own_code, {"lint/rules/drift/faulty.py": rule})
    found = cached(repo, cache, "s1", PYTHONPATH=str(own_code.parent))
    assert [f["rule"] for f in found if f["severity"] != "info"] == ["rule-crashed", "broken-link"]
    found = cached(repo, cache, "s1", "--select", "faulty", PYTHONPATH=str(own_code.parent))
    assert [f["rule"] for f in found] == ["rule-crashed"]


def test_no_worker_outlives_a_killed_run(repo, own_code):
    rule = """\
        import multiprocessing, os, signal
        SEVERITY = "error"
        def check(skill):
            if parent := multiprocessing.parent_process():
                os.kill(parent.pid, signal.SIGKILL)
            return ()
        """
    write(own_code, {"lint/rules/drift/fatal.py": rule})
    environment = {"PYTHONPATH": str(own_code.parent)}
    done = skillsmith("lint", "--no-cache", "-j2", cwd=repo, env=environment, timeout=120)
    assert done.returncode == -signal.SIGKILL


@pytest.mark.parametrize(
    "damage",
    [lambda data: data[:-20], lambda data: data.replace(b"style", b"stale"), lambda _: b"\xff\n["],
)
def test_corrupt_cache_is_harmless(repo, cache, damage):
    before = cached(repo, cache)
    for path in entries(cache):
        path.write_bytes(damage(path.read_bytes()))
    assert cached(repo, cache) == before


def test_cache_that_cannot_be_written_is_harmless(repo, cache):
    cache.write_text("a file where the folder should be", "utf-8")
    assert cached(repo, cache) == cached(repo, cache, "--no-cache")


def test_a_plugin_without_skills_and_a_named_manifest_are_checked(tmp_path):
    hooks = '{"hooks": {"Stpo": [{"hooks": [{"type": "command", "command": "true"}]}]}}'
    write(tmp_path, {".claude-plugin/plugin.json": '{"name": "pots",}', "hooks/hooks.json": hooks})
    both = [".claude-plugin/plugin.json", "hooks/hooks.json"]
    assert [one["path"] for one in findings(tmp_path)] == both
    for name in both:
        assert [one["path"] for one in findings(tmp_path, name)] == [name]
