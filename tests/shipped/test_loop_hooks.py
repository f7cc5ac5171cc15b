"""The hooks' settings, and their answers to events that are hard to get from a real host."""

import json
import shutil
import subprocess
from dataclasses import replace

import pytest
from harness import tree, write

FILES = {"claude": ".claude/settings.json", "codex": ".codex/hooks.json"}
THEIRS = {
    "permissions": {"allow": ["Bash(größe)"]},
    "hooks": {"Stop": [{"hooks": [{"type": "command", "command": "notify"}]}], "Other": []},
}


def fire(loop, kind="Stop", session="one", raw=None, **fields):
    """Run the installed command as a host would."""
    hooks = json.loads((loop.project / FILES["claude"]).read_text())["hooks"]
    event = {"hook_event_name": kind, "session_id": session, **fields}
    done = subprocess.run(
        hooks[kind][-1]["hooks"][0]["command"],
        shell=True,
        input=json.dumps(event) if raw is None else raw,
        capture_output=True,
        encoding="utf-8",
        check=True,
    )
    return json.loads(done.stdout or "{}")


def blocks(*args, **fields):
    return fire(*args, **fields).get("decision") == "block"


@pytest.fixture
def hooked(loop):
    loop("hooks", "install", "--host", "claude")
    assert not blocks(loop)
    loop.agree()
    loop("init", "agreement.json", env={"CLAUDE_CODE_SESSION_ID": "one"})
    return loop


@pytest.mark.parametrize("host", FILES)
def test_install_and_remove_keep_everything_else(loop, host):
    content = (json.dumps(THEIRS, indent="\t", ensure_ascii=False) + "\n").replace("\n", "\r\n")
    path = write(loop.project, {FILES[host]: content.encode()}) / FILES[host]
    for _ in range(2):
        loop("hooks", "install", "--host", host)
    saved = json.loads(path.read_bytes())
    assert (saved["permissions"], len(saved["hooks"]["Stop"])) == (THEIRS["permissions"], 2)
    assert loop.skill.run("loop.py", "hooks", "remove", cwd=loop.project).returncode == 0
    assert path.read_bytes() == content.encode()


def test_removing_one_runs_hooks_keeps_anothers(loop):
    loop.skill.run("loop.py", "hooks", "install", "--host=codex", "--state=a b", cwd=loop.project)
    before = tree(loop.project)
    for host in FILES:
        loop("hooks", "install", "--host", host)
    loop("hooks", "remove")
    assert tree(loop.project) == before


@pytest.mark.parametrize("content", ["{", "[]", '{"hooks": []}', '{"hooks": {"Stop": [1]}}'])
def test_settings_that_cannot_be_read_are_left_alone(loop, content):
    before = tree(write(loop.project, {FILES["claude"]: content}))
    assert "settings.json" in loop("hooks", "install", "--host=claude", code=2).stderr
    assert tree(loop.project) == before


def test_installing_is_in_scope_and_removing_shows_in_the_report(loop):
    loop.repository().guarded()("hooks", "install", "--host=claude")
    assert loop.gate()[0] == "continue"
    loop("hooks", "remove")
    assert "hooks were removed in round 1" in loop("report").stdout


@pytest.mark.parametrize(
    ("limits", "hooks", "warns"),
    [
        ({"tokens": 9, "calls": 9}, False, True),
        ({"tokens": 9}, True, False),
        ({"cost": 9}, True, True),
        ({"tokens": 9, "minutes": 9}, False, False),
    ],
)
def test_init_warns_if_no_limit_is_measured(loop, limits, hooks, warns):
    if hooks:
        loop("hooks", "install", "--host=codex")
    loop.agree(limits=limits)
    assert ("own figures" in loop("init", "agreement.json").stderr) == warns


def test_blocking_is_bounded_until_the_work_advances(hooked):
    assert blocks(hooked)
    hooked.advance()
    assert [blocks(hooked) for _ in range(7)] == [True] * 5 + [False, True]
    assert "with the run still open" in hooked("report").stdout


def test_only_the_agent_that_started_or_resumed_is_bound(hooked):
    assert (blocks(hooked, session="two"), blocks(hooked)) == (False, True)
    assert not blocks(hooked, "SubagentStop", agent_id="worker")
    assert fire(hooked, "SessionStart", "two") == {}
    hooked("resume", env={"CLAUDE_CODE_SESSION_ID": ""})
    fire(hooked, "PostToolUse", "two", tool_input={"command": "loop.py gate --state .loop"})
    assert (blocks(hooked, session="two"), blocks(hooked)) == (False, True)
    fire(hooked, "PostToolUse", "two", tool_input={"command": "loop.py resume --state .loop"})
    assert (blocks(hooked, session="two"), blocks(hooked)) == (True, False)


def test_any_stop_and_any_failure_lets_go(hooked, tmp_path_factory):
    assert not any(blocks(hooked, raw=raw) for raw in ("", "[]", "{}", "\xff"))
    hooked("stop", "--reason", "user-request")
    assert not blocks(hooked)
    hooked("resume", "--approved-by", "the user")
    good = hooked.record_file.read_bytes()
    for content in (b"{", good.replace(b"Port", b"Drop")):
        hooked.record_file.write_bytes(content)
        assert not blocks(hooked)
    hooked.record_file.write_bytes(good)
    copy = shutil.copytree(hooked.skill.folder, tmp_path_factory.mktemp("copy") / "skill")
    replace(hooked, skill=replace(hooked.skill, folder=copy))("hooks", "install", "--host=claude")
    assert blocks(hooked)
    shutil.rmtree(copy)
    assert not blocks(hooked)


def test_the_transcript_outranks_the_agents_figures_and_never_gives_back(hooked):
    def line(name, block, **fields):
        usage = {"input_tokens": 100, "cache_read_input_tokens": 200, "output_tokens": 50}
        message = {"id": name, "usage": usage, "content": [block]}
        return json.dumps({"type": "assistant", "message": message, **fields}) + "\n"

    text, call = {"type": "text"}, {"type": "tool_use", "id": "call"}
    earlier = line("old", text, timestamp="2020-01-01T00:00:00.000Z")
    transcript = hooked.project / "session.jsonl"
    transcript.write_text(earlier + line("a", text) + line("a", call) + '[]\n{"type": "assi')
    fire(hooked, "PostToolUse", transcript_path=str(transcript))
    hooked.advance("--tokens", 1, "--calls", 0)
    transcript.write_text(line("b", text).replace("200", "0"))
    used = hooked.ruling()["used"]
    assert (used["tokens"], used["calls"]) == (350, 1)
    assert "350 (from the transcript)" in hooked("report").stdout
