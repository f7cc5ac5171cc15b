"""What the real Claude Code and Codex send to a scripted model, against our predictions."""

import json
import random

import pytest
from harness import findings, skill_md, skillsmith, write
from real_agents import Agent, call, say
from real_hosts import catalogs


def listed(skills, host):
    report = json.loads(skillsmith("inspect", "--format", "json", cwd=skills).stdout)
    return {skill["path"]: skill["listed"][host] for skill in report["skills"]}


def described(name, text, extra=""):
    return f"---\nname: {name}\ndescription: {text}\n{extra}---\nHi.\n"


def seen_as(catalog, names):
    states = {True: "with description", False: "by name only", None: "not at first"}
    return {name: states[catalog.get(name)] for name in names}


@pytest.mark.parametrize("seed", [1, 2])
def test_the_skills_that_claude_code_lists_by_name_only(tmp_path, seed):
    dice = random.Random(seed)
    extras = [
        "",
        "",
        "when_to_use: When asked.\n",
        "disable-model-invocation: yes\n",
        "paths: x.go\n",
    ]
    texts = {
        f"{dice.choice('abxy')}-{number}": dice.choice(["w", "w", "水"]) * dice.randint(10, 300)
        for number in range(24)
    }
    files = {f"{n}/SKILL.md": described(n, text, dice.choice(extras)) for n, text in texts.items()}
    skills = write(tmp_path / "skills", files)
    seen = seen_as(catalogs.claude(skills, tmp_path / "home", catalogs.SMALL_WINDOW).first, texts)
    assert listed(skills, "claude") == seen
    assert len(set(seen.values())) == 3
    warned = findings(skills, "--host", "claude", "--select", "listed-by-name-only")
    bare = {f"{name}/SKILL.md" for name, state in seen.items() if state == "by name only"}
    assert {one["path"] for one in warned} == bare
    assert findings(skills, "--select", "listed-by-name-only") == []


def test_the_room_is_exact(tmp_path):
    for extra, state in ((0, "with description"), (1, "by name only")):
        files = {
            "a/SKILL.md": described("a", "w" * 1000),
            "b/SKILL.md": described("b", "w" * (674 + extra)),
        }
        skills = write(tmp_path / f"skills{extra}", files)
        catalog = catalogs.claude(skills, tmp_path / f"home{extra}", catalogs.SMALL_WINDOW).first
        assert listed(skills, "claude")["b"] == seen_as(catalog, "b")["b"] == state


def test_codex_lists_names_only(tmp_path):
    policy = "policy:\n  allow_implicit_invocation: false\n"
    files = {f"{name}/SKILL.md": skill_md(name) for name in "ab"} | {"b/agents/openai.yaml": policy}
    skills = write(tmp_path / "skills", files)
    assert listed(skills, "codex") == seen_as(catalogs.codex(skills, tmp_path / "home"), "ab")


def test_what_claude_code_runs_and_replaces_in_a_body(tmp_path):
    bangs = ["!`echo x`", "y!`echo x`", "`` !`echo x` ``", "`!` and `echo x`", "`if !` or `echo x`"]
    dollars = ["$1", "\\\\$1", "\\\\\\$1", "$ARGUMENTS_FILE", "${1}", "$1a"]
    lines = {f"s{number}": f"<< {line} >>" for number, line in enumerate([*bangs, *dollars])}
    files = {
        f"{n}/SKILL.md": skill_md(n, text, "allowed-tools: Bash\n") for n, text in lines.items()
    }
    skills = write(tmp_path / "project/.claude/skills", files)
    calls = [call("Skill", {"skill": name, "args": "zero one"}) for name in lines]
    sent = (
        Agent("claude", tmp_path / "project", tmp_path).turn("Hi.", [*calls, say("Done.")]).sent()
    )
    changed = {name for name, line in lines.items() if json.dumps(line)[1:-1] not in sent}
    report = json.loads(skillsmith("inspect", "--format", "json", cwd=skills).stdout)
    assert {one["name"] for one in report["skills"] if one["hosts"]["claude"]["notes"]} == changed
    assert changed == {"s0", "s2", "s5", "s6", "s8"}
