import json
import os
import subprocess
import sys

import pytest
from harness import skill_md, skillsmith, write

GARDEN = {
    "water/SKILL.md": skill_md("water", "Read `references/soil.md`, then run ./scripts/pump.py.\n"),
    "water/references/soil.md": "Clay holds water for days.\n" * 40,
    "water/references/雨.md": "下雨以后不要浇水。\n" * 10,
    "water/scripts/pump.py": "print('pumping')\n",
    "water/assets/can.png": b"\x89PNG\0\0",
    "prune/SKILL.md": "---\nname: prune\ndescription: Use when: a branch is dead.\n---\nCut.\n",
    "skillsmith.toml": "[budgets]\nreference-tokens = 200\nrouter-tokens = 100\n",
}


def inspected(root, *args):
    done = skillsmith("inspect", "--format", "json", *args, cwd=root)
    assert done.returncode == 0, done.stderr
    return {skill["path"]: skill for skill in json.loads(done.stdout)["skills"]}


def on_terminal(root, **env):
    reader, writer = pytest.importorskip("pty").openpty()
    base = {key: value for key, value in os.environ.items() if key != "NO_COLOR"}
    command = [sys.executable, "-m", "skillsmith", "inspect"]
    subprocess.run(
        command, cwd=root, env=base | {"TERM": "xterm", **env}, stdout=writer, check=True
    )
    output = os.read(reader, 65536)
    os.close(reader)
    os.close(writer)
    return output


@pytest.mark.parametrize(
    ("name", "args"),
    [("tree", ()), ("table", ("--view", "table")), ("json", ("--format", "json"))],
)
def test_output(tmp_path, snapshot, name, args):
    done = skillsmith("inspect", *args, cwd=write(tmp_path, GARDEN))
    assert (done.returncode, done.stderr) == (0, "")
    snapshot.snapshot_dir = os.path.join(os.path.dirname(__file__), "snapshots")
    snapshot.assert_match(done.stdout.encode(), f"inspect-{name}.snap")


def test_a_large_collection_gets_a_table_and_whole_json(tmp_path):
    write(tmp_path, {f"s{n}/SKILL.md": skill_md(f"s{n}") for n in range(150)})
    text = skillsmith("inspect", cwd=tmp_path).stdout
    assert "codex loads 150 of 150" in text
    assert "├" not in text
    assert len(inspected(tmp_path)) == 150


@pytest.mark.parametrize(
    ("head", "host", "note"),
    [
        (f"description: {'a' * 61}", "hermes", "cut from 61 to 60"),
        (f"description: {'a' * 1025}", "codex", "cut from 1,025 to 1,024"),
        (f"description: Hi.\nwhen_to_use: {'a' * 1534}", "claude", "cut from 1,537 to 1,536"),
        ("description: Bed #4.", "gemini", "starts a comment"),
        ("description: Dry --- wet.", "skills-ref", "--- on line 3"),
        ("description: |\n  Dry.\n  ---\n  Wet.", "codex", "--- on line 5"),
    ],
    ids=range(6),
)
def test_cuts_are_noted(tmp_path, head, host, note):
    write(tmp_path, {"a/SKILL.md": f"---\nname: a\n{head}\n---\nHi.\n"})
    verdict = inspected(tmp_path)["a"]["hosts"][host]
    assert verdict["loads"]
    assert [note in text for text in verdict["notes"]] == [True]


def test_crlf_changes_nothing(tmp_path):
    write(tmp_path / "lf", GARDEN)
    crlf = {
        k: v.replace("\n", "\r\n").encode() if isinstance(v, str) else v for k, v in GARDEN.items()
    }
    assert inspected(write(tmp_path / "crlf", crlf)) == inspected(tmp_path / "lf")


@pytest.mark.parametrize("view", ["tree", "table"])
def test_a_skills_text_stays_text(tmp_path, view):
    head = '---\nname: "[/bold]:smile:\\e[2J"\ndescription: Hi.\n"\\e]0;x\\a": 1\n---\n'
    write(tmp_path, {"[red]\x1b/SKILL.md": head, "[red]\x1b/\x07\n.md": "Hi."})
    text = skillsmith("inspect", "--view", view, cwd=tmp_path, env={"LC_ALL": "C"}).stdout
    assert "[red]\\x1b" in text
    assert view == "table" or "[/bold]:smile:\\x1b[2J" in text
    assert not set(text) & {"\x1b", "\x07"}


def test_colour_needs_a_terminal_and_no_objection(tmp_path):
    write(tmp_path, {"a/SKILL.md": skill_md("a")})
    assert b"\x1b[" in on_terminal(tmp_path)
    assert b"\x1b" not in on_terminal(tmp_path, NO_COLOR="1")
    assert "\x1b" not in skillsmith("inspect", cwd=tmp_path, env={"FORCE_COLOR": "1"}).stdout


def test_bad_input_is_listed_with_its_cause(tmp_path):
    levels = "".join(f"k{n}: &k{n} [{f'*k{n - 1}, ' * 9}]\n" for n in range(1, 10))
    write(
        tmp_path,
        {
            "good/SKILL.md": skill_md("good"),
            "bomb/SKILL.md": skill_md("bomb", extra=f"k0: &k0 a\n{levels}"),
            "deep/SKILL.md": skill_md("deep", extra=f"k: {'[' * 10_000}{']' * 10_000}\n"),
            "huge/SKILL.md": b"a" * 20_000_000,
            "wide/SKILL.md": skill_md("wide").encode("utf-16"),
            "gbk/SKILL.md": skill_md("gbk", "给植物浇水。").encode("gbk"),
        },
    )
    for name in ("fifo", "loop", "dangling"):
        (tmp_path / name).mkdir()
    os.mkfifo(tmp_path / "fifo/SKILL.md")
    os.mkfifo(tmp_path / "good/pipe.md")
    (tmp_path / "good/self").symlink_to(".")
    (tmp_path / "loop/SKILL.md").symlink_to("SKILL.md")
    (tmp_path / "dangling/SKILL.md").symlink_to("gone")
    verdicts = {name: skill["hosts"]["codex"] for name, skill in inspected(tmp_path).items()}
    assert verdicts.pop("good") == {"loads": True, "notes": []}
    causes = {
        "bomb": "aliases",
        "deep": "nested",
        "huge": "too large",
        "wide": "UTF-16",
        "gbk": "GBK",
        "fifo": "FIFO",
        "loop": "symbolic links",
        "dangling": "dangling",
    }
    for name, cause in causes.items():
        assert not verdicts[name]["loads"]
        assert cause in verdicts[name]["notes"][0]
    assert "pipe.md is a FIFO" in skillsmith("inspect", cwd=tmp_path).stdout


def test_the_settings_exclude_skills(tmp_path):
    write(tmp_path, GARDEN | {"skillsmith.toml": 'exclude = ["prune/"]\n'})
    assert list(inspected(tmp_path)) == ["water"]


@pytest.mark.parametrize(("path", "cause"), [(".", "no skill found"), ("gone", "does not exist")])
def test_no_skill_is_exit_2(tmp_path, path, cause):
    done = skillsmith("inspect", path, cwd=tmp_path)
    assert (done.returncode, done.stdout) == (2, "")
    assert cause in done.stderr
