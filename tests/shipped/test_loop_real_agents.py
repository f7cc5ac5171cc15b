"""The hooks, the driver and the advised delegation calls in the real Claude Code and Codex."""

import json
import re
import shlex

import pytest
from real_agents import HOSTS, TOKENS, Agent, call, say, shell
from shipped.loop_run import FIXED

BLOCKED = "is still open, so do not end your turn"
RESTORED = "You have an autonomous-loop run"
FIX = "echo right > src/value"
MARKER = "Count the geese."


@pytest.fixture(params=HOSTS)
def agent(request, loop, tmp_path_factory):
    loop.repository()("hooks", "install", "--host", request.param)
    loop.agree(criteria=[FIXED], paths=["src"], limits={"rounds": 9, "tokens": 10**7})
    agent = Agent(request.param, loop.project, tmp_path_factory.mktemp("home"))
    agent.trust_hooks()
    return agent


def own(loop, *args, **options):
    return shell(shlex.join(loop.command(*args)), **options)


def pause(loop):
    return [own(loop, "stop", "--reason=user-request"), say("Stopped.")]


def delegation(built, host):
    """The call as worker-handoff writes it, with its placeholders filled in."""
    advice = built("worker-handoff").read("references/hosts.md")
    tool = {"claude": "Agent", "codex": "spawn_agent"}[host]
    pairs = re.findall(r'(\w+)=("[^"]*"|\w+)', re.search(rf"\b{tool}\((.+?)\)", advice, re.S)[1])
    filled = {"CONTEXT": MARKER}
    arguments = {
        key: json.loads(value) if value[0] == '"' else filled.get(value, "geese")
        for key, value in pairs
    }
    if host == "claude":
        return [call(tool, arguments)]
    return [call(f"collaboration.{tool}", arguments), call("collaboration.wait_agent", {})]


def test_an_early_end_is_blocked_a_finished_run_is_let_go_and_use_is_metered(loop, agent):
    steps = [
        own(loop, "init", "agreement.json"),
        say("All done."),
        own(loop, "record", "--action=Nothing", "--met=tests", "--tokens=1", "--calls=0"),
        say("Really done."),
        shell(FIX, tokens=(5000, 500)),
        own(loop, "record", "--action=Fixed", "--met=tests"),
        say("Done."),
    ]
    turn = agent.turn("Fix the value.", steps)
    assert [turn.sent(index).count(BLOCKED) > 0 for index in (1, 2)] == [False, True]
    assert len(turn.requests) == len(steps)
    ruling = loop.ruling()
    # The step that ran init came before the run.
    expected = {"tokens": 5 * sum(TOKENS) + 5500, "calls": 3}
    assert (ruling["code"], {name: ruling["used"][name] for name in expected}) == (
        "complete",
        expected,
    )


def test_a_second_agent_is_left_alone_until_it_resumes(loop, agent):
    first = agent.turn("Fix the value.", [own(loop, "init", "agreement.json")])
    # The step, five blocked ends, and the end that is let go.
    assert len(first.requests) == 7
    used = loop.ruling()["used"]["tokens"]
    second = agent.turn("What is the state?", [own(loop, "gate"), say("Open.")])
    assert (len(second.requests), RESTORED in second.sent()) == (2, False)
    assert loop.ruling()["used"]["tokens"] == used
    third = agent.turn("Take over.", [own(loop, "resume"), say("Done."), *pause(loop)])
    assert (len(third.requests), BLOCKED in third.sent()) == (4, True)


def test_the_state_comes_back_after_compaction_and_after_a_restart(loop, agent):
    full, flags = {
        "claude": (990_000, ()),
        "codex": (60_000, ("-c", "model_auto_compact_token_limit=50000")),
    }[agent.host]
    summary = say("<summary>The run has begun.</summary>")
    steps = [own(loop, "init", "agreement.json"), shell("true", tokens=(full, 1)), summary]
    turn = agent.turn("Fix the value.", [*steps, *pause(loop)], flags=flags)
    assert [RESTORED in turn.sent(index) for index in (2, 3)] == [False, True]
    loop("resume", "--approved-by=the user")
    loop.advance("--next", "Look at the geese")
    again = agent.turn("Go on.", pause(loop), resume=turn.session)
    assert "Look at the geese" in again.sent(0)


def test_the_advised_delegation_starts_a_fresh_worker_whose_use_counts(built, loop, agent):
    wait = shell("until test -f worker.log; do sleep 0.1; done; sleep 1")
    steps = [own(loop, "init", "agreement.json"), *delegation(built, agent.host), wait]
    worker = [shell("touch worker.log", tokens=(7000, 0)), say("Twelve geese.")]
    turn = agent.turn("A secret of the lead.", [*steps, *pause(loop)], workers={MARKER: worker})
    sent = turn.worker_requests[MARKER]
    assert (len(sent), "A secret of the lead." in json.dumps(sent)) == (2, False)
    assert "Twelve geese." in turn.sent()
    assert 7000 < loop.ruling()["used"]["tokens"] < 14000


def test_the_driver_runs_the_host_once_a_round(loop, agent):
    loop("init", "agreement.json")
    command = loop.skill.command("loop.py", "run", "--state=.loop", "--", *agent.command())
    done, log = agent.with_model(command, [say("Done."), shell(FIX), say("Done.")])
    assert done.returncode == 0, done.stdout + done.stderr
    assert (len(log), "Port the parser." in json.dumps(log[0])) == (3, True)
    used = loop.ruling()["used"]
    assert (used["rounds"], used["tokens"]) == (2, 3 * sum(TOKENS))
