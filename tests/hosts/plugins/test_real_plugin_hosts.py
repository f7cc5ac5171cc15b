"""The formats against the real Claude Code and Codex: lint reports what they do, and no more."""

import json

import pytest
from harness import findings, skill_md, skillsmith, write
from real_agents import Agent, say

from skillsmith.hosts.plugins.formats import load_format

RULES = "plugins,invalid-marketplace,missing-plugin-path"
AGENT = "---\nname: a\ndescription: Finds weeds.\n---\nLook.\n"
STOP = {"Stop": [{"hooks": [{"type": "command", "command": "true"}]}]}


def hooks(content):
    return {}, {"hooks/hooks.json": content if isinstance(content, str) else json.dumps(content)}


def hook(**fields):
    return hooks({"hooks": {"Stop": [{"hooks": [fields]}]}})


def manifest(**fields):
    return fields, {"agents/a.md": AGENT, "more.json": json.dumps({"hooks": STOP})}


VALIDATED = {
    "plain": manifest(),
    "all-paths": manifest(skills="./", agents=["./agents/a.md"], hooks=["./more.json"]),
    "inline-hooks": manifest(hooks=STOP),
    "wrapped-inline-hooks": manifest(hooks={"hooks": STOP}),
    "odd-version": manifest(version="v1"),
    "number-version": manifest(version=1),
    "text-author": manifest(author="me"),
    "nameless-author": manifest(author={"email": "a@example.com"}),
    "object-repository": manifest(repository={"url": "x"}),
    "empty-homepage": manifest(homepage=""),
    "number-keyword": manifest(keywords=[1]),
    "space-in-name": manifest(name="a b"),
    "misspelt-key": manifest(skils="./skills"),
    "no-dot": manifest(skills="skills/"),
    "skill-file": manifest(skills=["./skills/s/SKILL.md"]),
    "skill-objects": manifest(skills=[{"path": "./skills/s"}]),
    "skill-outside": manifest(skills="./../plain/skills"),
    "skill-gone": manifest(skills=["./gone"]),
    "agents-folder": manifest(agents="./agents/"),
    "servers-gone": manifest(mcpServers="./.mcp.json"),
    "servers-url": manifest(mcpServers="https://example.com/a.mcpb"),
    "not-json": ({}, {".claude-plugin/plugin.json": "{"}),
    "marked": ({}, {".claude-plugin/plugin.json": '\ufeff{"name": "marked"}'}),
    "hooks-with-extras": hooks({"hooks": STOP, "version": 1}),
    "hooks-unwrapped": hooks(STOP),
    "hooks-marked": hooks("\ufeff" + json.dumps({"hooks": STOP})),
    "hooks-as-list": hooks({"hooks": []}),
    "lower-case-event": hooks({"hooks": {"stop": STOP["Stop"]}}),
    "flat-hook": hooks({"hooks": {"Stop": STOP["Stop"][0]["hooks"]}}),
    "untyped-hook": hook(command="true"),
    "unknown-type": hook(type="shell", command="true"),
    "text-timeout": hook(type="command", command="true", timeout="5"),
    "promptless": hook(type="prompt"),
    "agent-colon": ({}, {"agents/a.md": AGENT.replace("Finds", "Use: finds")}),
    "agent-lines": ({}, {"agents/a.md": AGENT.replace("weeds.", 'it:\n<a>\nuser: "a" b\n</a>')}),
    "agent-list": ({}, {"agents/a.md": AGENT.replace("Finds weeds.", "[weeds]")}),
}


def lay_out(root, probes, place=".claude-plugin", entries=None):
    for name, (fields, files) in probes.items():
        own = {f"{place}/plugin.json": json.dumps({"name": name, **fields})}
        write(root / name, {**own, "skills/s/SKILL.md": skill_md("s"), **files})
    plugins = [{"name": n, "source": f"./{n}", **(entries or {}).get(n, {})} for n in probes]
    listing = {"name": "m", "owner": {"name": "o"}, "plugins": plugins}
    folder = ".agents/plugins" if place == ".codex-plugin" else place
    return write(root, {f"{folder}/marketplace.json": json.dumps(listing, indent=1)})


def flagged(root, severities=("error", "warning")):
    """The probes with a finding. One in the marketplace belongs to the entry above it."""
    names = set()
    for finding in findings(root, "--select", RULES):
        name = finding["path"].split("/")[0]
        if name.startswith("."):
            above = (root / finding["path"]).read_text().split("\n")[: finding["line"]]
            name = [line for line in above if '"name"' in line][-1].split('"')[3]
        names |= {name} if finding["severity"] in severities else set()
    return names


class KeylessAgent(Agent):
    """With an API key, each install first waits half a minute for the network."""

    @property
    def _environment(self):
        return {k: v for k, v in super()._environment.items() if k != "ANTHROPIC_API_KEY"}


def complains(claude, folder):
    """Apart from its advice on publishing, such as a missing author or licence."""
    report = json.loads(claude.cli("plugin", "validate", "--json", str(folder)).stdout)
    parts = [report["manifest"] or {}, *report["contents"]]
    warnings = [one["message"] for part in parts for one in part.get("warnings", ())]
    is_ignored = any("ignored at runtime" in text or "did you mean" in text for text in warnings)
    return is_ignored or not report["success"]


def test_lint_agrees_with_claude_plugin_validate(tmp_path):
    root = lay_out(tmp_path / "m", VALIDATED)
    claude = KeylessAgent("claude", root, tmp_path / "home")
    refused = {name for name in VALIDATED if complains(claude, root / name)}
    assert 20 < len(refused) < len(VALIDATED)
    assert flagged(root) == refused


def test_claude_knows_every_event_in_the_format(tmp_path):
    events = {event: [] for event in load_format("claude").hooks.events}
    root = lay_out(tmp_path / "m", {"p": hooks({"hooks": events})})
    assert not complains(Agent("claude", root, tmp_path / "home"), root / "p")


def test_errors_are_what_claude_does_not_install_or_load(tmp_path):
    names = ("plain", "text-author", "no-dot", "agents-folder", "hooks-unwrapped")
    probes = {name: VALIDATED[name] for name in names} | {"loose": ({}, {}), "bare": ({}, {})}
    entries = {"loose": {"strict": False, "skills": ["./skills/s"]}, "bare": {"strict": False}}
    root = lay_out(tmp_path / "m", probes, entries=entries)
    claude = KeylessAgent("claude", root, tmp_path / "home")
    assert claude.cli("plugin", "marketplace", "add", str(root)).returncode == 0
    for name in probes:
        claude.cli("plugin", "install", f"{name}@m")
    listed = json.loads(claude.cli("plugin", "list", "--json").stdout)
    loaded = {one["id"].partition("@")[0] for one in listed if not one.get("errors")} & set(probes)
    assert loaded == {"plain", "text-author", "bare"}
    assert flagged(root, ["error"]) == set(probes) - loaded


def test_errors_are_what_codex_does_not_install(tmp_path):
    names = ("plain", "text-author", "no-dot", "number-version", "number-keyword")
    probes = {name: VALIDATED[name] for name in names} | {
        "other-name": manifest(name="elsewhere"),
        "marked": ({}, {".codex-plugin/plugin.json": '\ufeff{"name": "marked"}'}),
        "bare-source": manifest(),
    }
    entries = {"bare-source": {"source": {"source": "local", "path": "bare-source"}}}
    root = lay_out(tmp_path / "m", probes, ".codex-plugin", entries)
    codex = Agent("codex", root, tmp_path / "home")
    assert codex.cli("plugin", "marketplace", "add", str(root)).returncode == 0
    refused = {name for name in probes if codex.cli("plugin", "add", f"{name}@m").returncode}
    assert set(probes) - refused == {"plain", "text-author", "no-dot"}
    assert flagged(root, ["error"]) == refused


@pytest.mark.parametrize(
    ("name", "is_refused"),
    [("agent-skills", True), ("official-claude-plugins", True), ("claude-skills", False)],
)
def test_marketplace_names(tmp_path, name, is_refused):
    listing = json.dumps({"name": name, "owner": {"name": "o"}, "plugins": []})
    files = {".claude-plugin/marketplace.json": listing, "skills/s/SKILL.md": skill_md("s")}
    root = write(tmp_path / "m", files)
    done = KeylessAgent("claude", root, tmp_path / "home").cli(
        "plugin", "marketplace", "add", str(root)
    )
    assert bool(done.returncode) == bool(findings(root, "--select", RULES)) == is_refused


def test_variables_that_a_skills_hook_gets(tmp_path):
    variables = (
        "CLAUDE_SKILL_DIR",
        "CLAUDE_PLUGIN_ROOT",
        "CLAUDE_PROJECT_DIR",
        "CLAUDE_TOOL_INPUT",
    )
    commands = [{"type": "command", "command": f'printf %s "${{{v}}}" > {v}'} for v in variables]
    extra = f"hooks: {json.dumps({'Stop': [{'hooks': commands}]})}\n"
    root = write(tmp_path / "p", {".claude/skills/s/SKILL.md": skill_md("s", extra=extra)})
    Agent("claude", root, tmp_path / "home").turn("/s", [say("Done.")])
    empty = {name for name in variables if not (root / name).read_text()}
    messages = [one["message"] for one in findings(root, "--select", "unset-hook-variable")]
    assert {name for name in variables if any(f"set {name} " in m for m in messages)} == empty
    assert (root / "CLAUDE_PLUGIN_ROOT").read_text().endswith("skills/s")


def test_a_built_marketplace_loads_beside_a_plugin_json(tmp_path):
    own = {".claude-plugin/plugin.json": '{"name": "garden", "skills": "./skills"}'}
    root = write(tmp_path / "p", own | {"skillsmith.toml": '[marketplace]\nname = "shed"\n'})
    for command in (("new", "water"), ("build",)):
        assert skillsmith(*command, cwd=root).returncode == 0
    claude = KeylessAgent("claude", root, tmp_path / "home")
    claude.cli("plugin", "marketplace", "add", str(root))
    claude.cli("plugin", "install", "shed-en@shed")
    assert "Skills (1)  water" in claude.cli("plugin", "details", "shed-en@shed").stdout
    assert findings(root, "--select", RULES) == []


def test_build_refuses_a_reserved_marketplace_name(tmp_path):
    write(tmp_path, {"skillsmith.toml": '[marketplace]\nname = "agent-skills"\n'})
    skillsmith("new", "water", cwd=tmp_path)
    done = skillsmith("build", cwd=tmp_path)
    assert done.returncode == 2
    assert "skillsmith.toml:2" in done.stderr
    assert "reserved for Anthropic" in done.stderr
